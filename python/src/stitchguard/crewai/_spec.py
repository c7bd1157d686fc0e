from typing import Any

from crewai import Crew, Process
from crewai.utilities.string_utils import sanitize_tool_name

from .._json import present

# CrewAI adds tools as it runs (MCP, files, skills), so no list of them is complete beforehand.
_OTHER_TOOLS = "{unknown}"


def _names(tools: Any) -> list[str]:
    return [sanitize_tool_name(tool.name) for tool in tools or []]


def _template(holder: Any, field: str) -> str:
    """The text with its {placeholders}, which an earlier kickoff has filled with other inputs."""
    return str(getattr(holder, f"_original_{field}", None) or getattr(holder, field))


def describe_crew(crew: Crew) -> dict[str, Any]:
    """The crew as the engine's `LiveCrew`, which works out who may talk to whom."""
    members = [*crew.agents, *(task.agent for task in crew.tasks), crew.manager_agent]
    agents = list({id(agent): agent for agent in members if agent is not None}.values())
    places = {id(item): place for items in (agents, crew.tasks) for place, item in enumerate(items)}
    contexts = [task.context if isinstance(task.context, list) else [] for task in crew.tasks]
    has_other_routes = (
        crew.memory
        or any(getattr(agent, "memory", None) for agent in agents)
        or any(id(source) not in places for context in contexts for source in context)
    )
    is_hierarchical = crew.process == Process.hierarchical
    holders: list[Any] = [*agents, *crew.tasks]
    tools = {sanitize_tool_name(tool.name) for holder in holders for tool in holder.tools or []}
    return present(
        agents=[
            {
                **{field: _template(agent, field) for field in ("role", "goal", "backstory")},
                "tools": [*_names(agent.tools), _OTHER_TOOLS],
                "allowDelegation": agent.allow_delegation,
            }
            for agent in agents
        ],
        tasks=[
            present(
                name=task.name,
                description=_template(task, "description"),
                expectedOutput=_template(task, "expected_output"),
                agent=places.get(id(task.agent)),
                tools=_names(task.tools),
                context=[places.get(id(source), -1) for source in context] if context or not task.context else None,
            )
            for task, context in zip(crew.tasks, contexts, strict=True)
        ],
        tools=[{"name": name} for name in sorted(tools)],
        process="unknown" if has_other_routes else "hierarchical" if is_hierarchical else "sequential",
        manager=places.get(id(crew.manager_agent)) if is_hierarchical else None,
    )
