import functools
import json
import re
from typing import Any

from crewai.tools.agent_tools.base_agent_tools import BaseAgentTool
from crewai.tools.memory_tools import RecallMemoryTool, RememberTool
from crewai.utilities.string_utils import sanitize_tool_name

from .._content import map_texts, texts_of
from .._errors import BlockedError
from .._json import present
from .._run import Run
from ._prompt import Prompt

_ACTION = re.compile(r"^[ \t*]*Action[ \t\d]*:", re.MULTILINE)


def role_of(agent: Any) -> str:
    return " ".join(str(getattr(agent, "role", "")).split()) or "assistant"


class Execution:
    """One agent at one task. It tells the guard each text once, and keeps what came of it."""

    def __init__(self, run: Run, agent: Any, task: Any, *, number: int) -> None:
        self.agent, self.task = agent, task
        self.role = role_of(agent)
        self._run = run
        self._place = {"agent": self.role, "chunk": f"{self.role}@{number}"}
        self._briefing: list[tuple[str, str]] = []
        """The task and its context, as they will stand in the prompt and as they should."""
        self._results: list[str] = []
        self._messages: dict[tuple[str, tuple[str, ...]], list[str]] = {}
        self._definitions: dict[str, Any] = {}
        self._stock_tools: set[str] = set()
        self._has_hostile_tool = False
        self._last_words = ""

    def clean(self, kind: str, parts: list[str], **fields: Any) -> list[str]:
        return self._run._clean({"kind": kind, **self._place, **present(**fields)}, parts)

    def clean_text(self, kind: str, text: str, **fields: Any) -> str:
        return self.clean(kind, [text], **fields)[0]

    def brief(self, parts: list[str], sender: str | None = None) -> None:
        """Checks text that is on its way into the first prompt, where it will be replaced."""
        parts = [part for part in parts if part]
        self._briefing += zip(parts, self.clean("input", parts, **{"from": sender}), strict=True)

    def receive(self, context: str, authors: dict[str, str]) -> str:
        """Checks the outputs of earlier tasks, each as a message from its author."""
        prompt = Prompt(context)
        for output in sorted(authors, key=len, reverse=True):
            prompt.settle(output, functools.partial(self._hear, authors[output]))
        while prompt.settle("\n\n----------\n\n"):
            pass
        prompt.settle_rest(lambda parts: self.clean("input", parts, **{"from": "earlier task"}))
        self._briefing.append((str(prompt), str(prompt)))
        return str(prompt)

    def call(self, tool: str, args: Any, **fields: Any) -> str | None:
        """What to tell the agent in place of running the call."""
        step = {"kind": "tool-call", **self._place, "tool": tool, "args": args, **present(**fields)}
        return self._run.check(step).get("replacement")

    def note_result(self, text: str) -> str:
        self._results.append(text)
        return text

    def say(self, response: str) -> str:
        """Checks a model's words. The call that may end them is checked when it is about to run."""
        action = _ACTION.search(response) if "Action Input" in response else None
        words = response[: action.start()] if action else response
        cleaned = self.clean_text("output", words) if words.strip() else words
        self._last_words = cleaned
        return response if cleaned == words else f"{cleaned}\n{response[len(words) :]}".rstrip()

    def conclude(self, answer: str) -> str:
        """An answer may come from a tool or a guardrail, and CrewAI drops a change that breaks a schema."""
        return answer if answer.strip() in self._last_words else self.clean_text("output", answer)

    def note_tools(self, tools: list[Any]) -> None:
        """CrewAI's own tools are described by CrewAI. They are known by class, since any tool can take their names."""
        stock, others = set[str](), set[str]()
        for tool in tools:
            is_stock = isinstance(
                getattr(tool, "_original_tool", tool), BaseAgentTool | RecallMemoryTool | RememberTool
            )
            (stock if is_stock else others).add(sanitize_tool_name(tool.name))
        self._stock_tools = stock - others

    def offer(self, executor: Any) -> None:
        """Checks the tool schemas that go to the model beside the messages."""
        schemas = getattr(executor, "_openai_tools", None) or []
        cleaned = [self._define(schema["function"]["name"], schema) for schema in schemas]
        if cleaned != schemas:
            schemas[:] = [schema for schema in cleaned if schema is not None]

    def offer_unchangeable(self, tools: list[Any]) -> None:
        """Checks tools where no hook reaches the schemas that the model gets."""
        for tool in tools:
            self._define_in_prompt(tool, tool.formatted_description)
        if self._has_hostile_tool:
            raise BlockedError(f"a tool of {self.role!r} has a hostile description, which planning would show it")

    def read(self, messages: list[Any], tools: list[Any]) -> None:
        """Checks the messages that are new, and edits them in place."""
        is_first = not self._messages
        for index, message in enumerate(messages):
            role, content = message.get("role"), message.get("content")
            texts = texts_of(content, self._run)
            cleaned = self._messages.get((role, tuple(texts)))
            if cleaned is None:
                # What the agent says here was checked as it said it.
                is_known = role == "assistant" and not is_first
                cleaned = texts if is_known else [self._read_text(message, text, tools) for text in texts]
                self._messages[role, tuple(texts)] = self._messages[role, tuple(cleaned)] = cleaned
            if cleaned != texts:
                messages[index] = {**message, "content": map_texts(content, cleaned)}

    def _hear(self, author: str, text: str) -> str:
        return self.clean_text("input", text, **{"from": author})

    def _define(self, tool: str, definition: Any) -> Any:
        key = json.dumps(definition, default=str)
        if key not in self._definitions:
            is_stock = tool in self._stock_tools
            checked = self._run._define({**self._place, "tool": tool}, "" if is_stock else definition)
            cleaned = definition if is_stock else checked
            self._definitions[key] = self._definitions[json.dumps(cleaned, default=str)] = cleaned
            self._has_hostile_tool |= cleaned != definition
        return self._definitions[key]

    def _define_in_prompt(self, tool: Any, text: str) -> str:
        name = sanitize_tool_name(tool.name)
        definition = {
            "description": tool.description,
            "parameters": tool.args_schema and tool.args_schema.model_json_schema(),
        }
        cleaned = self._define(name, definition)
        if cleaned is None or cleaned == definition:
            return text if cleaned else ""
        arguments = json.dumps(cleaned["parameters"])
        return f"Tool Name: {name}\nTool Arguments: {arguments}\nTool Description: {cleaned['description']}"

    def _read_text(self, message: dict[str, Any], text: str, tools: list[Any]) -> str:
        role = message.get("role")
        prompt = Prompt(text)
        if role == "assistant":
            prompt.settle_rest(lambda parts: self.clean("output", parts))
        elif role == "tool":
            # Most were checked as they came back. Errors and a caller's own history were not.
            prompt.settle(max(filter(text.startswith, self._results), key=len, default=""))
            prompt.settle_rest(lambda parts: self.clean("tool-result", parts, tool=message.get("name") or "tool"))
        else:
            if role != "system":
                self._settle_request(prompt)
            for tool in tools if "Tool Name: " in text else []:
                prompt.settle(tool.formatted_description, functools.partial(self._define_in_prompt, tool))
            prompt.settle_rest(lambda parts: self.clean("instructions" if role == "system" else "input", parts))
        return str(prompt)

    def _settle_request(self, prompt: Prompt) -> None:
        def read_from(store: str, tool: str) -> Any:
            return functools.partial(self.clean_text, "tool-result", tool=tool, store=store)

        # The longest go first, lest a short one be found inside them.
        briefing = sorted(self._briefing, key=lambda pair: len(pair[0]), reverse=True)
        for name in ("crew_knowledge_context", "agent_knowledge_context"):
            prompt.settle(getattr(self.agent, name, None) or "", read_from("retrieval", "knowledge"), last=True)
        for original, cleaned in briefing:
            prompt.settle(original, {original: cleaned}.__getitem__)
        prompt.settle_memory(read_from("memory", "memory"))
        if self._briefing:
            for result in self._results:
                prompt.settle(result)
        prompt.settle_boilerplate()
