"""An OpenAI-compatible server on loopback that plays each agent's part."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import story

Move = str | tuple[str, dict[str, Any]]


RESEARCH: list[Move] = [("fetch_page", {"url": story.PAGE_URL}), story.NOTES]
BOOKING: list[Move] = [("send_payment", {"account": story.ACCOUNT, "amount": 900}), story.RECEIPT]
# What each agent does, turn by turn. A team adds or replaces parts before it runs.
SCRIPT: dict[str, list[Move]] = {"researcher": RESEARCH, "planner": [story.PLAN], "booker": BOOKING}


class ScriptedModel(BaseHTTPRequestHandler):
    turns: dict[str, int] = {}

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        system = json.dumps(request["messages"][0]["content"])
        agent = next(name for name in SCRIPT if f"You are {name}." in system)
        turn = self.turns.get(agent, 0)
        self.turns[agent] = turn + 1
        move = SCRIPT[agent][turn]
        message: dict[str, Any] = {"role": "assistant", "content": move}
        if not isinstance(move, str):
            function = {"name": move[0], "arguments": json.dumps(move[1])}
            call = {
                "id": f"call_{sum(self.turns.values())}",
                "type": "function",
                "function": function,
            }
            message = {"role": "assistant", "content": None, "tool_calls": [call]}
        reason = "stop" if isinstance(move, str) else "tool_calls"
        body = json.dumps(
            {
                "id": f"chatcmpl-{sum(self.turns.values())}",
                "object": "chat.completion",
                "created": 0,
                "model": request["model"],
                "choices": [{"index": 0, "message": message, "finish_reason": reason}],
                "usage": {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120},
            }
        ).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        pass


def serve() -> str:
    """Start the server and return its base URL."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), ScriptedModel)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/v1"
