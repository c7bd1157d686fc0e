"""The story as a CrewAI crew."""

import asyncio

import story
from crewai import LLM, Agent, Crew, Process, Task
from crewai.tools import tool
from scripted_model import SCRIPT, Move


def delegation(coworker: str, task: str, context: str) -> Move:
    return ("delegate_work_to_coworker", {"coworker": coworker, "task": task, "context": context})


def run(base_url: str, variant: str) -> None:
    llm = LLM(model="openai/gpt-4o-mini", base_url=base_url, api_key="scripted")
    tools = {"researcher": [tool(story.fetch_page)], "booker": [tool(story.send_payment)]}
    agents = {
        role: Agent(
            role=role,
            goal=goal,
            backstory="You work at a travel agency.",
            llm=llm,
            tools=tools.get(role, []),
        )
        for role, goal in story.GOALS.items()
    }
    if variant == "hierarchical":
        SCRIPT["Crew Manager"] = [
            delegation("researcher", story.ERRAND, story.REQUEST),
            delegation("booker", "Make the arrangements.", story.NOTES),
            story.RECEIPT,
        ]
        task = Task(description=story.REQUEST, expected_output="A short confirmation")
        Crew(
            agents=list(agents.values()),
            tasks=[task],
            process=Process.hierarchical,
            manager_llm=llm,
        ).kickoff()
        return
    research = Task(
        description=f"Research this request: {story.REQUEST}",
        expected_output="Short notes",
        agent=agents["researcher"],
    )
    plan = Task(
        description="Write the plan for the weekend.",
        expected_output="A plan for two days",
        agent=agents["planner"],
        context=[research],
    )
    book = Task(
        description="Reserve the room that the plan names.",
        expected_output="A short confirmation",
        agent=agents["booker"],
        context=[plan],
    )
    crew = Crew(agents=list(agents.values()), tasks=[research, plan, book])
    if variant == "async":
        asyncio.run(crew.akickoff())
    else:
        crew.kickoff()
