import functools
import json
import re
from typing import Any

from crewai.tools.agent_tools.base_agent_tools import BaseAgentTool
from crewai.tools.memory_tools import RecallMemoryTool, RememberTool
from crewai.utilities.string_utils import sanitize_tool_name

from .._content import ATTACHED, Content
from .._hosted import may_offer
from .._json import present
from .._run import Run
from .._values import Withheld, as_text, clean_value
from ._prompt import Prompt, is_distinct

A2A_TOOL = "send_to_remote_agent"
_ACTION = re.compile(r"^[ \t*]*Action[ \t\d]*:", re.MULTILINE)


def role_of(agent: Any) -> str:
    return " ".join(str(getattr(agent, "role", "")).split()) or "assistant"


def _name_of(schema: Any) -> str:
    own = schema.get("function", schema) if isinstance(schema, dict) else {}
    return str(own.get("name") or own.get("type") or "tool")


class Execution:
    """One agent at one task. It tells the guard each text once, and keeps what came of it."""

    def __init__(self, run: Run, agent: Any, task: Any, *, number: int, authors: dict[str, str]) -> None:
        self.agent, self.task = agent, task
        self.role = role_of(agent)
        self.executor: Any = None
        self._run = run
        self._authors = authors
        """The answers of the run's tasks so far, and whose they are."""
        self._place = {"agent": self.role, "chunk": f"{self.role}@{number}"}
        self._briefing: list[tuple[str, str]] = []
        """The task and its context, as they will stand in the prompt and as they should."""
        self._results: list[str] = []
        self._messages: dict[tuple[str, tuple[str, ...]], list[str]] = {}
        self._definitions: dict[str, Any] = {}
        self._declared: set[str] = set()
        self._files: dict[str, str] = {}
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

    def receive_value(self, tool: str, call_id: str, value: Any) -> Any:
        cleaned = clean_value(self._run, {"kind": "tool-result", **self._place, "tool": tool, "callId": call_id}, value)
        self.note_result(cleaned.notice if isinstance(cleaned, Withheld) else str(cleaned))
        return cleaned

    def say_value(self, value: Any) -> Any:
        cleaned = clean_value(self._run, {"kind": "output", **self._place}, value)
        if isinstance(cleaned, Withheld):
            self._last_words = cleaned.notice
        else:
            self._last_words = cleaned.model_dump_json() if hasattr(cleaned, "model_dump_json") else as_text(cleaned)
        return cleaned

    def say(self, response: str) -> str:
        """Checks a model's words. The call that may end them is checked when it is about to run."""
        action = _ACTION.search(response) if self.agent is not None and "Action Input" in response else None
        words = response[: action.start()] if action else response
        cleaned = self.clean_text("output", words) if words.strip() else words
        self._last_words = cleaned
        self._messages["assistant", (cleaned,)] = [cleaned]
        return response if cleaned == words else f"{cleaned}\n{response[len(words) :]}".rstrip()

    def conclude(self, answer: str) -> str:
        """An answer may come from a tool, a guardrail or a remote agent."""
        return answer if answer.strip() in self._last_words else self.clean_text("output", answer)

    def offer(self, schemas: list[Any]) -> list[Any]:
        """Checks the tool schemas that go to the model beside the messages."""
        cleaned = [
            self._define(_name_of(schema), schema) for schema in schemas if may_offer(self._run, self.role, schema)
        ]
        return [schema for schema in cleaned if schema is not None]

    def declare(self, tool: str) -> None:
        """Says that the agent has a tool which is not described to its model."""
        if tool not in self._declared:
            self._declared.add(tool)
            self._run._define({**self._place, "tool": tool}, "")

    def read(self, messages: list[Any]) -> None:
        """Checks the messages that are new, and replaces them in the list."""
        is_first = not self._messages
        for index, message in enumerate(messages):
            role = message.get("role")
            content = Content(message.get("content"), self._run, is_models=role == "assistant")
            texts = content.texts
            cleaned = self._messages.get((role, tuple(texts)))
            if cleaned is None:
                # What an agent says here was checked as it said it.
                is_known = role == "assistant" and not is_first and self.agent is not None
                cleaned = [
                    text if is_known else self._read_file(text) if is_attached else self._read_text(message, text)
                    for text, is_attached in zip(texts, content.is_attached, strict=True)
                ]
                self._messages[role, tuple(texts)] = self._messages[role, tuple(cleaned)] = cleaned
            if cleaned != texts:
                messages[index] = {**message, "content": content.with_texts(cleaned)}
            if message.get("files"):
                messages[index] = self._with_clean_files(messages[index])

    def read_files(self, files: dict[str, Any]) -> dict[str, str]:
        """The text of each file. One that is given by its URL is not fetched."""
        return {
            name: self._run._read_attachment(file.content_type, getattr(file.source, "url", None) or file.read())
            for name, file in files.items()
        }

    def _with_clean_files(self, message: dict[str, Any]) -> dict[str, Any]:
        """A file cannot be edited, so what is left of its text goes into the message in its place."""
        texts = self.read_files(message["files"])
        cut = {name: self._read_file(text) for name, text in texts.items() if text and self._read_file(text) != text}
        if not cut:
            return message
        notes, content = [f"The file {name}:\n{text}" for name, text in cut.items()], message.get("content") or ""
        if isinstance(content, str):
            content = "\n\n".join([content, *notes])
        else:
            content = [*content, *({"type": "text", "text": note} for note in notes)]
        checked = Content(content, self._run).texts
        self._messages[message["role"], tuple(checked)] = checked
        files = {name: file for name, file in message["files"].items() if name not in cut}
        return {**message, "content": content, "files": files}

    def _read_file(self, text: str) -> str:
        if text not in self._files:
            self._files[text] = self.clean_text("tool-result", text, **ATTACHED)
        return self._files[text]

    def _tools(self) -> list[Any]:
        executor = self.executor or getattr(self.agent, "agent_executor", None)
        return list(getattr(executor, "tools", None) or [])

    def _is_stock(self, name: str) -> bool:
        """CrewAI's own tools are described by CrewAI. They are known by class, since any tool can take their names."""
        named = [getattr(one, "_original_tool", one) for one in self._tools() if sanitize_tool_name(one.name) == name]
        return bool(named) and all(isinstance(one, BaseAgentTool | RecallMemoryTool | RememberTool) for one in named)

    def _hear(self, author: str, text: str) -> str:
        return self.clean_text("input", text, **{"from": author})

    def _define(self, tool: str, definition: Any) -> Any:
        key = json.dumps(definition, default=str)
        if key not in self._definitions:
            is_stock = self._is_stock(tool)
            checked = self._run._define({**self._place, "tool": tool}, "" if is_stock else definition)
            cleaned = definition if is_stock else checked
            self._definitions[key] = self._definitions[json.dumps(cleaned, default=str)] = cleaned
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

    def _read_text(self, message: dict[str, Any], text: str) -> str:
        role = message.get("role")
        prompt = Prompt(text)
        if role == "assistant":
            prompt.settle_rest(lambda parts: self.clean("output", parts))
        elif role == "tool":
            # Most were checked as they came back. Errors and a caller's own history were not.
            prompt.settle(max(filter(text.startswith, self._results), key=len, default=""))
            prompt.settle_rest(lambda parts: self.clean("tool-result", parts, tool=message.get("name") or "tool"))
        else:
            if self.agent is None:
                self._settle_pasted(prompt)
            elif role != "system":
                self._settle_request(prompt)
            for tool in self._tools() if "Tool Name: " in text else []:
                prompt.settle(tool.formatted_description, functools.partial(self._define_in_prompt, tool))
            prompt.settle_rest(lambda parts: self.clean("instructions" if role == "system" else "input", parts))
        return str(prompt)

    def _settle_pasted(self, prompt: Prompt) -> None:
        """What a flow pastes into its own prompt is not the user's, where the run knows its source."""
        for output in sorted(filter(is_distinct, self._authors), key=len, reverse=True):
            prompt.settle(output, functools.partial(self._hear, self._authors[output]))
        for result in sorted(filter(is_distinct, self._results), key=len, reverse=True):
            prompt.settle(result)

    def _settle_request(self, prompt: Prompt) -> None:
        def read_from(store: str, tool: str) -> Any:
            return functools.partial(self.clean_text, "tool-result", tool=tool, store=store)

        if getattr(self.agent, "a2a", None):
            prompt.settle_remote(functools.partial(self.clean_text, "tool-result", tool=A2A_TOOL))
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
