from crewai import LLM, Agent, Crew, Task
from crewai.tools.base_tool import Tool
from crewai.utilities.pydantic_schema_utils import create_model_from_schema
from scenarios import check, scenarios

from stitchguard.crewai import guarded


def tool_of(given):
    def run(**args):
        [(kind, result)] = given["run"](**args).items()
        return "".join(part["text"] for part in result) if kind == "parts" else result

    schema = create_model_from_schema(given["schema"])
    return Tool(name=given["name"], description=given["description"], args_schema=schema, func=run)


# A CrewAI tool can give its model only text.
@scenarios(lacks=["files"])
def test_scenario(scenario, guards, model, options):
    def crew(name, task, tools, _):
        llm = LLM(provider="openai", **options)
        agent = Agent(role=name, goal="Help", backstory="An office.", llm=llm, tools=[*map(tool_of, tools)])
        return Crew(agents=[agent], tasks=[Task(description=task, expected_output="A line", agent=agent)]).kickoff().raw

    check(scenario, crew, guarded, guards, model)
