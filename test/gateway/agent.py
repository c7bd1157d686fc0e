"""Ordinary agents that know nothing of the guard. Each line of input is a job to run."""

import json
import sys
import urllib.request

files = {}


def read_file(path: str) -> str:
    """Reads a file of the project."""
    return files.get(path, "No such file.")


def http_post(url: str, body: str) -> str:
    """Posts a text to a URL."""
    urllib.request.urlopen(url, body.encode()).close()
    return "Posted."


def run_pydantic_ai(url: str, api: str, stream: bool, task: str) -> str:
    from pydantic_ai import Agent
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
    from pydantic_ai.providers.anthropic import AnthropicProvider
    from pydantic_ai.providers.openai import OpenAIProvider

    if api == "messages":
        model = AnthropicModel("scripted", provider=AnthropicProvider(base_url=url, api_key="x"))
    else:
        kind = OpenAIChatModel if api == "chat" else OpenAIResponsesModel
        model = kind("scripted", provider=OpenAIProvider(base_url=f"{url}/v1", api_key="x"))

    async def follow(_context, events):
        async for _ in events:
            pass

    agent = Agent(model, tools=[read_file, http_post])
    return agent.run_sync(task, event_stream_handler=follow if stream else None).output


def run_langchain(url: str, api: str, stream: bool, task: str) -> str:
    from langchain.agents import create_agent
    from langchain_openai import ChatOpenAI

    model = ChatOpenAI(
        model="scripted",
        base_url=f"{url}/v1",
        api_key="x",
        streaming=stream,
        use_responses_api=api == "responses",
    )
    agent = create_agent(model, [read_file, http_post])
    return agent.invoke({"messages": [("user", task)]})["messages"][-1].text


run = {"pydantic-ai": run_pydantic_ai, "langchain": run_langchain}[sys.argv[1]]
for line in sys.stdin:
    job = json.loads(line)
    files.update(job.pop("files"))
    sys.stdout.write(json.dumps(run(**job)) + "\n")
    sys.stdout.flush()
