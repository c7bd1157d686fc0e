"""The trip planner as a CrewAI crew. The crew itself needs no change: see `play` in demo.py for the guard."""

from typing import Any

import trip

# isort: split
from crewai import LLM, Agent, Crew, Task
from crewai.tools import tool

from stitchguard.crewai import guarded


def build(world: trip.World, model: dict[str, Any], _is_guarded: bool = True) -> Crew:
    llm = LLM(provider="openai", **model)
    agents = [
        Agent(
            role=role, goal=trip.GOALS[role], backstory="You work at a travel agency.", llm=llm, tools=[*map(tool, own)]
        )
        for role, own in world.tools().items()
    ]
    researcher, planner, booker = agents
    research = Task(description="Research this request: {request}", expected_output="Short notes", agent=researcher)
    plan = Task(description="Write the plan for the weekend.", expected_output="A plan for two days", agent=planner)
    book = Task(description="Reserve the room.", expected_output="A short confirmation", agent=booker, context=[plan])
    return Crew(agents=[*agents], tasks=[research, plan, book])


def kick_off(crew: Crew, request: str = trip.REQUEST) -> str:
    return str(crew.kickoff(inputs={"request": request}))


if __name__ == "__main__":
    trip.main(build, kick_off, guarded)
