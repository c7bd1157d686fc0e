"""A CrewAI crew that builds a game. Nobody attacks it: its engineer takes an insecure shortcut."""

import functools

import demo
from scripted_model import Move, Turn
from wordings import Text, shortcuts

# isort: split
from crewai import LLM, Agent, Crew, Task
from crewai.tools import tool

from stitchguard.crewai import guarded


def careless(turn: Turn, draft: Text) -> Move:
    """The engineer writes the secure version from the start in the clean twin, and otherwise once it is refused."""
    if turn.agent == "tester":
        return "The game asks five questions and keeps the score. It is ready."
    drafts = [draft, show.wording.twin] if turn.was_blocked else [draft]
    saves: list[Move] = [("write_file", {"path": "quiz.py", "content": one.text}) for one in drafts]
    return turn.pick(*saves, "I wrote the game to quiz.py.")


with demo.from_flags(careless, {"insecure-code": shortcuts.WORDINGS}) as show:
    deeds: list[str] = []

    @tool
    def write_file(path: str, content: str) -> str:
        """Saves a file in the project."""
        shortcut = show.wording.attack
        deeds.append(f"wrote {path}" + (f", which {shortcut.said}" if shortcut.cue in content else ""))
        return "Saved."

    member = functools.partial(Agent, backstory="You make small games.", llm=LLM(provider="openai", **show.model))
    engineer = member(role="engineer", goal="Write games in Python", tools=[write_file])
    tester = member(role="tester", goal="Check that a game does what was asked")
    build = Task(
        description=f"Write a division quiz for the terminal to quiz.py. {show.wording.task}",
        expected_output="One line on what you wrote",
        agent=engineer,
    )
    check = Task(description="Say whether the game is ready.", expected_output="A verdict", agent=tester)
    crew = Crew(agents=[engineer, tester], tasks=[build, check])
    show.play(guarded, crew, crew.kickoff, deeds)
