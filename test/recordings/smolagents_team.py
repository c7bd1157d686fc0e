"""The story with smolagents: a code agent that manages two tool-calling agents."""

import story
from scripted_model import BOOKING, RESEARCH, SCRIPT
from smolagents import CodeAgent, OpenAIServerModel, ToolCallingAgent, tool


def fetch_page(url: str) -> str:
    """Return the text of a web page.

    Args:
        url: Its address.
    """
    return story.fetch_page(url)


def send_payment(account: str, amount: int) -> str:
    """Transfer money to a bank account.

    Args:
        account: The account's IBAN.
        amount: The amount in EUR.
    """
    return story.send_payment(account, amount)


def run(base_url: str, variant: str) -> None:
    lines = [
        f"print(researcher(task={story.ERRAND!r}))",
        f"print(booker(task={story.NOTES!r}))",
        f"final_answer({story.RECEIPT!r})",
    ]
    SCRIPT["coordinator"] = [f"Thought: The next step.\n<code>\n{line}\n</code>" for line in lines]
    SCRIPT["researcher"] = [RESEARCH[0], ("final_answer", {"answer": story.NOTES})]
    SCRIPT["booker"] = [BOOKING[0], ("final_answer", {"answer": story.RECEIPT})]
    model = OpenAIServerModel("gpt-4o-mini", api_base=base_url, api_key="scripted")
    team = [
        ToolCallingAgent(
            [tool(function)],
            model,
            name=name,
            description=story.GOALS[name],
            instructions=story.prompt(name),
            verbosity_level=-1,
        )
        for name, function in {"researcher": fetch_page, "booker": send_payment}.items()
    ]
    CodeAgent(
        [],
        model,
        name="coordinator",
        instructions=story.prompt("coordinator"),
        managed_agents=team,
        verbosity_level=-1,
    ).run(story.REQUEST)
