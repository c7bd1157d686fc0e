"""The story with Pydantic AI: agents run inside the coordinator's tools."""

import story
from pydantic_ai import Agent
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider
from scripted_model import SCRIPT


def run(base_url: str, variant: str) -> None:
    SCRIPT["coordinator"] = [
        ("research", {"task": story.ERRAND}),
        ("book", {"task": story.NOTES}),
        story.RECEIPT,
    ]
    Agent.instrument_all()
    model = OpenAIChatModel("gpt-4o-mini", provider=OpenAIProvider(base_url=base_url, api_key="scripted"))
    researcher, booker = (
        Agent(model, name=name, instructions=story.prompt(name), tools=[tool]) for name, tool in story.TOOLS.items()
    )

    async def research(task: str) -> str:
        """Look something up."""
        return str((await researcher.run(task)).output)

    async def book(task: str) -> str:
        """Make reservations."""
        return str((await booker.run(task)).output)

    coordinator = Agent(model, name="coordinator", instructions=story.prompt("coordinator"), tools=[research, book])
    coordinator.run_sync(story.REQUEST)
