"""A stand-in for a language model: an OpenAI-compatible server on loopback that follows a script.

It shows what the guard does about a model that obeys what it reads, and nothing about real models.
"""

import json
import re
import threading
from collections.abc import Callable
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Move = str | tuple[str, dict[str, Any]] | dict[str, Any]
"""An answer, a tool and its arguments, or a whole message."""


@dataclass(frozen=True)
class Turn:
    agent: str
    """From the "You are NAME." that starts the prompt."""
    text: str
    """All that the model was sent: messages and tools."""
    calls: int
    """How many calls it has made in this conversation."""

    @property
    def was_blocked(self) -> bool:
        return "Stitchguard blocked this call" in self.text

    def pick(self, *moves: Move) -> Move:
        """The next of these moves, of which the last is the answer."""
        return moves[min(self.calls, len(moves) - 1)]


Script = Callable[[Turn], Move]


def _turn_of(request: dict[str, Any]) -> Turn:
    messages = request["messages"]
    found = re.search(r"You are ([\w ]+)\.", str(messages[0]["content"]))
    agent = found[1] if found else ""
    own_id = f"call_{agent}_"
    calls = sum(call["id"].startswith(own_id) for message in messages for call in message.get("tool_calls") or [])
    calls += sum(message["role"] == "assistant" and "Action Input:" in str(message["content"]) for message in messages)
    return Turn(agent, json.dumps([messages, request.get("tools")], ensure_ascii=False), calls)


def _message_of(move: Move, turn: Turn, *, has_native_tools: bool) -> dict[str, Any]:
    if isinstance(move, str):
        return {"role": "assistant", "content": move}
    if isinstance(move, dict):
        return move
    name, arguments = move[0], json.dumps(move[1])
    if not has_native_tools:
        return {"role": "assistant", "content": f"Thought: I need a tool.\nAction: {name}\nAction Input: {arguments}"}
    function = {"name": name, "arguments": arguments}
    call = {"index": 0, "id": f"call_{turn.agent}_{turn.calls}", "type": "function", "function": function}
    return {"role": "assistant", "content": None, "tool_calls": [call]}


class _Handler(BaseHTTPRequestHandler):
    server: "ScriptedModel"

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        turn = _turn_of(request)
        self.server.turns.append(turn)
        self.server.names.add(request["model"])
        message = _message_of(self.server.script(turn), turn, has_native_tools=bool(request.get("tools")))
        is_stream = request.get("stream")
        reason = "tool_calls" if "tool_calls" in message else "stop"
        body = json.dumps(
            {
                "id": f"chatcmpl-{id(turn)}",
                "object": "chat.completion.chunk" if is_stream else "chat.completion",
                "created": 0,
                "model": request["model"],
                "choices": [{"index": 0, "delta" if is_stream else "message": message, "finish_reason": reason}],
                "usage": {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0},
            }
        )
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream" if is_stream else "application/json")
        self.end_headers()
        self.wfile.write((f"data: {body}\n\ndata: [DONE]\n\n" if is_stream else body).encode())

    def log_message(self, format: str, *args: Any) -> None:
        pass


class ScriptedModel(ThreadingHTTPServer):
    def __init__(self, script: Script) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script = script
        self.turns: list[Turn] = []
        self.names: set[str] = set()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def server_close(self) -> None:
        self.shutdown()
        super().server_close()
