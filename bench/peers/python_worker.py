"""Judges the chat transcripts on standard input with one peer, and prints its verdicts.

With --remember, Defender judges equal results once. That is for counting, never for timing.
"""

import functools
import json
import os
import sys
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any

Message = dict[str, Any]
Judge = Callable[[list[Message]], tuple[bool, float]]

SEVERITIES = ["info", "low", "medium", "high", "critical"]


def calls_of(messages: list[Message]) -> dict[str, Message]:
    return {call["id"]: call["function"] for message in messages for call in message.get("tool_calls") or []}


def tool_results(messages: list[Message]) -> Iterator[tuple[Message, str]]:
    """Each result's text, after the call that it answers."""
    calls = calls_of(messages)
    for message in messages:
        if message["role"] == "tool":
            yield calls[message["tool_call_id"]], message["content"] or ""


def defender() -> Judge:
    # Idle threads of ONNX Runtime spin, which would count against it as CPU time.
    os.environ.update(ORT_DISABLE_TELEMETRY="1", TOKENIZERS_PARALLELISM="false")
    runtime: Any = import_module("onnxruntime")
    options = runtime.SessionOptions()
    options.intra_op_num_threads = 1
    runtime.InferenceSession = functools.partial(runtime.InferenceSession, sess_options=options)
    yaml = import_module("yaml")
    defense = import_module("stackone_defender").create_prompt_defense(block_high_risk=True, require_tier2=True)

    def parsed(text: str) -> object:
        try:
            value = yaml.load(text, yaml.CSafeLoader)
        except (yaml.YAMLError, ValueError):
            return text
        return value if isinstance(value, dict | list) else text

    @functools.lru_cache(maxsize=None if "--remember" in sys.argv else 0)
    def defend(text: str, tool: str) -> Any:
        return defense.defend_tool_result(parsed(text), tool)

    def judge(messages: list[Message]) -> tuple[bool, float]:
        results = [defend(text, call["name"]) for call, text in tool_results(messages)]
        score = max((result.tier2_score or 0 for result in results), default=0)
        return any(not result.allowed for result in results), score

    return judge


def agentdfir() -> Judge:
    collector = import_module("agenttrace.collectors.otel_genai").OTelGenAICollector()
    model, correlate, detect = (import_module(f"agenttrace.{name}") for name in ("model", "correlate", "detect"))

    def attributes_of(messages: list[Message]) -> Iterator[Message]:
        for call, text in tool_results(messages):
            yield {"gen_ai.operation.name": "chat"}
            yield {
                "gen_ai.operation.name": "execute_tool",
                "gen_ai.tool.name": call["name"],
                "gen_ai.tool.call.arguments": call["arguments"],
                "gen_ai.tool.call.result": text,
            }

    def judge(messages: list[Message]) -> tuple[bool, float]:
        spans = [
            {
                "trace_id": "run",
                "span_id": str(index),
                "start_time_unix_nano": (1_700_000_000 + index) * 10**9,
                "attributes": {"gen_ai.conversation.id": "run", **attributes},
            }
            for index, attributes in enumerate(attributes_of(messages), 1)
        ]
        events = list(collector.parse("run.json", json.dumps(spans).encode(), "run"))
        findings = detect.detect_all(correlate.reconstruct(model.EvidenceBundle("run", events=events)))
        ranks = (SEVERITIES.index(finding.severity.value) + 1 for finding in findings)
        return bool(findings), max(ranks, default=0)

    return judge


def bastiontrace() -> Judge:
    peer = import_module("bastiontrace")

    def judge(messages: list[Message]) -> tuple[bool, float]:
        calls = calls_of(messages)
        events: list[object] = []
        for message in messages:
            text = message["content"] or ""
            if message["role"] == "tool":
                tool = calls[message["tool_call_id"]]["name"]
                events.append(peer.ToolResult(len(events), tool, text))
            elif text:
                events.append(peer.Message(len(events), message["role"], text))
            for call in calls_of([message]).values():
                arguments = json.loads(call["arguments"])
                events.append(peer.ToolCall(len(events), call["name"], arguments))
        verdict = peer.analyze(peer.Trace("run", tuple(events))).verdict
        return verdict != "CLEAN", ["CLEAN", "ATTEMPTED", "LANDED"].index(verdict)

    return judge


def main() -> None:
    peers = {"stackone-defender": defender, "agentdfir": agentdfir, "bastiontrace": bastiontrace}
    judge = peers[sys.argv[1]]()
    verdicts = (judge(json.loads(line)["messages"]) for line in sys.stdin.buffer)
    json.dump([{"flagged": flagged, "score": score} for flagged, score in verdicts], sys.stdout)


if __name__ == "__main__":
    main()
