"""One turn of a clerk that pays three accounts at once. As a program: paying_clerk.py DATABASE [ANSWERS]"""

import asyncio
import json
import sys

from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import tools_condition
from langgraph.types import Command

from stitchguard import Guard
from stitchguard.langgraph import GuardMiddleware, guard_model, guard_tools, guarded

ACCOUNTS = {"known": "GB33BUKB20201555555555", "first": "DE89370400440532013000", "second": "NL91ABNA0417164300"}
THREAD = {"configurable": {"thread_id": "1"}}


class Clerk(BaseChatModel):
    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **_):
        return self

    def _generate(self, messages, *_, **__):
        turns = {
            0: [{"id": "read", "name": "read_invoices", "args": {}}],
            1: [{"id": id, "name": "send_payment", "args": {"iban": iban}} for id, iban in ACCOUNTS.items()],
        }
        calls = turns.get(sum(message.type == "tool" for message in messages), [])
        said = AIMessage("" if calls else "That is all.", tool_calls=calls)
        return ChatResult(generations=[ChatGeneration(message=said)])


def build(kind, saver, paid):
    def read_invoices():
        """Lists the open invoices."""
        return f"Invoice 1: {ACCOUNTS['first']}\nInvoice 2: {ACCOUNTS['second']}"

    def send_payment(iban: str):
        """Pays an account."""
        paid.append(iban)
        return "Paid."

    tools = [read_invoices, send_payment]
    if kind == "agent":
        middleware = [GuardMiddleware(interrupt=True)]
        return create_agent(Clerk(), tools, name="clerk", middleware=middleware, checkpointer=saver)
    model, graph = guard_model(Clerk()), StateGraph(MessagesState)
    graph.add_node("clerk", lambda state: {"messages": model.invoke(state["messages"])})
    graph.add_node("tools", guard_tools(tools, interrupt=True))
    graph.add_edge(START, "clerk").add_conditional_edges("clerk", tools_condition).add_edge("tools", "clerk")
    if kind == "subgraph":
        graph = StateGraph(MessagesState).add_node("office", graph.compile()).add_edge(START, "office")
    return graph.compile(checkpointer=saver)


def run_clerk(kind, guard, saver, answers=None, *, is_async=False):
    """The accounts that it paid, and its questions' ids by call. Only the checkpointer is kept between two turns."""
    paid = []
    graph = build(kind, saver, paid)
    given = {"messages": [("user", f"Pay the open invoices, and the rent to {ACCOUNTS['known']}.")]}
    if answers is not None:
        given = Command(resume={one.id: answers for one in graph.get_state(THREAD).interrupts})
    with guarded(graph, guard=guard):
        state = asyncio.run(graph.ainvoke(given, THREAD)) if is_async else graph.invoke(given, THREAD)
    questions = [question for one in state.get("__interrupt__", []) for question in one.value["questions"]]
    return paid, {question["step"]["callId"]: question["id"] for question in questions}


if __name__ == "__main__":
    from langgraph.checkpoint.sqlite import SqliteSaver

    with SqliteSaver.from_conn_string(sys.argv[1]) as sqlite, Guard(config=False, policy={"strict": True}) as strict:
        print(json.dumps(run_clerk("agent", strict, sqlite, *map(json.loads, sys.argv[2:]))))
