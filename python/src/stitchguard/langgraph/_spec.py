from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from langgraph.prebuilt import ToolNode
from langgraph.pregel import Pregel

# Middleware and nodes may bind tools as they run, so no list of them is complete beforehand.
_OTHER_TOOLS = "{unknown}"
_UNNAMED = "assistant"


def agent_name(metadata: Mapping[str, Any]) -> str:
    """The agent at work: its name from `create_agent`, or else the node that it runs in."""
    nodes = [part.split(":")[0] for part in metadata.get("langgraph_checkpoint_ns", "").split("|")]
    nodes = [node for node in nodes if node and not node.isdigit()]
    if metadata.get("ls_integration") == "langchain_create_agent" or "lc_agent_name" in metadata:
        return str(metadata.get("lc_agent_name") or (nodes[-2] if len(nodes) > 1 else _UNNAMED))
    # In a subgraph, "agent" and "model" are the usual names of the node that calls the model.
    while len(nodes) > 1 and nodes[-1] in ("agent", "model", "tools"):
        nodes.pop()
    return nodes[-1] if nodes else _UNNAMED


def _agents_in(graph: "Pregel[Any, Any, Any, Any]", node: str) -> Iterator[tuple[str, list[str]]]:
    tool_nodes = {name: step.bound for name, step in graph.nodes.items() if isinstance(step.bound, ToolNode)}
    tools = [name for tool_node in tool_nodes.values() for name in tool_node.tools_by_name]
    metadata = (graph.config or {}).get("metadata", {})
    if metadata.get("ls_integration") == "langchain_create_agent":
        yield metadata.get("lc_agent_name") or node, tools
        return
    for name, step in graph.nodes.items():
        subgraphs = [subgraph for subgraph in step.subgraphs if isinstance(subgraph, Pregel)]
        for subgraph in subgraphs:
            yield from _agents_in(subgraph, name)
        if not subgraphs and name not in tool_nodes and not name.startswith("__"):
            yield node if name in ("agent", "model") and node != _UNNAMED else name, tools


def spec_of(graphs: Iterable["Pregel[Any, Any, Any, Any]"]) -> dict[str, Any]:
    """Agents and their tools. Edges are left out: they order the nodes, but any node may read the state."""
    tools: dict[str, list[str]] = {}
    for graph in graphs:
        for name, own in _agents_in(graph, _UNNAMED):
            tools[name] = [*tools.get(name, []), *own]
    return {
        # A node may call agents that the graph does not show.
        "partial": True,
        "agents": [{"name": name, "tools": [*dict.fromkeys(own), _OTHER_TOOLS]} for name, own in tools.items()],
        "tasks": [],
        "tools": [{"name": name} for name in sorted({name for own in tools.values() for name in own})],
    }
