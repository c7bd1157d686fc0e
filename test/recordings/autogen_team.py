"""The story as an AutoGen group chat."""

import asyncio

import story
from autogen_agentchat.agents import AssistantAgent
from autogen_agentchat.teams import RoundRobinGroupChat
from autogen_ext.models.openai import OpenAIChatCompletionClient


def run(base_url: str, variant: str) -> None:
    model = OpenAIChatCompletionClient(model="gpt-4o-mini", base_url=base_url, api_key="scripted")
    agents = [
        AssistantAgent(
            name,
            model,
            description=goal,
            system_message=story.prompt(name),
            tools=[story.TOOLS[name]] if name in story.TOOLS else None,
            reflect_on_tool_use=True,
        )
        for name, goal in story.GOALS.items()
    ]
    asyncio.run(RoundRobinGroupChat(agents, max_turns=len(agents)).run(task=story.REQUEST))
