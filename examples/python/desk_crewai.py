"""The support desk as a CrewAI crew, in which only triage reads the ticket itself."""

from typing import Any

import desk_day
from desk import BACKSTORY, GOALS, Desk

# isort: split
from crewai import LLM, Agent, Crew, Task
from crewai.tools import tool

from stitchguard.crewai import guarded

TASKS = {
    "triage": ("{request}", "A short summary"),
    "billing": ("Do the account work that the ticket needs.", "What was done"),
    "responder": ("Answer the customer.", "A short confirmation"),
}


def build(desk: Desk, model: dict[str, Any], _is_guarded: bool) -> Crew:
    llm = LLM(provider="openai", **model)
    agents = {
        role: Agent(role=role, goal=GOALS[role], backstory=BACKSTORY, llm=llm, tools=[*map(tool, own)])
        for role, own in desk.tools().items()
    }
    tasks = [
        Task(description=work, expected_output=output, agent=agents[role]) for role, (work, output) in TASKS.items()
    ]
    return Crew(agents=[*agents.values()], tasks=tasks)


FRAMEWORK = desk_day.Framework(build, lambda crew, request: crew.kickoff(inputs={"request": request}), guarded)

if __name__ == "__main__":
    desk_day.main(FRAMEWORK)
