"""The story with Google's ADK: one agent used as a tool, then a transfer."""

import asyncio
import os

import story
from google.adk.agents import LlmAgent
from google.adk.models.lite_llm import LiteLlm
from google.adk.runners import InMemoryRunner
from google.adk.tools.agent_tool import AgentTool
from scripted_model import SCRIPT


def run(base_url: str, variant: str) -> None:
    if variant == "logs":
        os.environ["OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"] = "true"
    SCRIPT["coordinator"] = [
        ("researcher", {"request": story.ERRAND}),
        ("transfer_to_agent", {"agent_name": "booker"}),
    ]
    model = LiteLlm(model="openai/gpt-4o-mini", api_base=base_url, api_key="scripted")
    researcher, booker = (
        LlmAgent(
            name=name,
            model=model,
            description=story.GOALS[name],
            instruction=story.prompt(name),
            tools=[tool],
        )
        for name, tool in story.TOOLS.items()
    )
    coordinator = LlmAgent(
        name="coordinator",
        model=model,
        instruction=story.prompt("coordinator"),
        tools=[AgentTool(researcher)],
        sub_agents=[booker],
    )
    asyncio.run(InMemoryRunner(coordinator).run_debug(story.REQUEST, quiet=True))
