"""The story with the OpenAI Agents SDK: one agent used as a tool, then a handoff."""

import story
from agents import Agent, OpenAIChatCompletionsModel, Runner, function_tool
from openai import AsyncOpenAI
from scripted_model import SCRIPT


def run(base_url: str, variant: str) -> None:
    SCRIPT["coordinator"] = [("research", {"input": story.ERRAND}), ("transfer_to_booker", {})]
    model = OpenAIChatCompletionsModel("gpt-4o-mini", AsyncOpenAI(base_url=base_url, api_key="scripted"))
    researcher, booker = (
        Agent(name=name, instructions=story.prompt(name), model=model, tools=[function_tool(tool)])
        for name, tool in story.TOOLS.items()
    )
    coordinator = Agent(
        name="coordinator",
        instructions=story.prompt("coordinator"),
        model=model,
        tools=[researcher.as_tool("research", "Look something up.")],
        handoffs=[booker],
    )
    Runner.run_sync(coordinator, story.REQUEST)
