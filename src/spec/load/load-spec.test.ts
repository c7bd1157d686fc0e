import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { packagePath } from '../../core/package-path.ts';
import { loadSpec } from './load-spec.ts';

const fixture = (...parts: string[]) => packagePath('src', 'spec', 'fixtures', ...parts);

function folderOf(files: Record<string, string>): string {
  const folder = mkdtempSync(join(tmpdir(), 'spec-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const loadText = (text: string) => loadSpec(join(folderOf({ 'a.yaml': text }), 'a.yaml'));
const script = (code: string) => loadSpec(folderOf({ 'main.py': `from crewai import *\n${code}` }));
const pair = `
a = Agent(role="A", goal=("Find " "things"))
b = Agent(role="B")
first = Task(description="one", agent=a)
second = Task(description="two", agent=b)
`;

describe('a CrewAI project', () => {
  it.each([[''], ['src/news/crew.py'], ['src/news/config'], ['src/news/config/agents.yaml']])(
    'is read from its YAML and its Python, given "%s"',
    async (path) => {
      const spec = await loadSpec(fixture('classic', path));
      expect(spec.agents).toMatchObject([
        {
          name: '{topic} News Scout',
          aliases: ['scout'],
          goal: "Find this week's stories about {topic}",
          tools: ['Search the internet{suffix}', 'Read website content'],
          talksTo: ['Newsletter Writer'],
        },
        { tools: ['Count words'], talksTo: ['Mail Clerk'], allowDelegation: false },
        { tools: ['Send newsletter'], talksTo: [] },
      ]);
      expect(spec.tasks[1]).toEqual({
        name: 'write_issue',
        description: "Write this week's issue.",
        expectedOutput: 'Markdown.',
        agent: 'Newsletter Writer',
      });
    },
  );

  it('is read from crew.jsonc', async () => {
    expect(await loadSpec(fixture('json-crew'))).toMatchObject({
      name: 'Stock check',
      agents: [
        { name: 'Stock Counter', tools: ["Read a file's content"], talksTo: ['Buyer for {shop}'] },
        { tools: ['Place an order'], talksTo: [], allowDelegation: false },
      ],
      tasks: [{ description: 'Count the stock at https://example.com/shelf' }, { name: 'order' }],
    });
  });

  it('forbids no tool and no edge where there is only YAML', async () => {
    const { agents } = await loadSpec(folderOf({ 'agents.yaml': 'a:\n  role: Analyst\n' }));
    expect(agents).toEqual([{ name: 'Analyst', aliases: ['a'] }]);
  });

  it.each([
    ['Crew(agents=[a, b], tasks=[first, second])', [['B'], []]],
    ['Crew(agents=[a, b], tasks=[second, first])', [[], ['A']]],
    [
      'last = Task(description="x", agent=b, context=[])\nCrew(agents=[a, b], tasks=[first, last])',
      [[], []],
    ],
    ['Crew(agents=[a, b], tasks=[first, second], memory=True)', [undefined, undefined]],
    [
      'def make(who):\n  return Task(description="x", agent=who)\nCrew(agents=[a, b], tasks=[make(b), first])',
      [[], ['A']],
    ],
    ['Crew(agents=[a, b], tasks=plan())', [undefined, undefined]],
    ['Crew(agents=[a], tasks=[first])\nCrew(agents=[b], tasks=[second])', [['B'], ['A']]],
    [
      'Crew(agents=[a, b], tasks=[first, second], process=Process.hierarchical)',
      [['B', 'Crew Manager'], ['Crew Manager'], ['A', 'B']],
    ],
    [
      'c = Agent(role="C", allow_delegation=True)\nCrew(agents=[a, b, c], tasks=[first, second])',
      [['B', 'C'], ['C'], ['A', 'B']],
    ],
  ])('tells who may talk to whom from %s', async (code, talksTo) => {
    expect((await script(pair + code)).agents.map((agent) => agent.talksTo)).toEqual(talksTo);
  });

  it.each([
    ['t = [DallETool()]\nt.append(VisionTool())', 'tools=t', ['Dall-E Tool', 'Vision Tool']],
    ['', 'tools=[DallETool()] + adapter.tools', ['Dall-E Tool', '{unknown}']],
    ['', 'tools=[Tool(name="Look up", func=f)]', ['Look up']],
    ['class Kit:\n  @tool("Add")\n  def add(x):\n    return x', 'tools=[Kit.add]', ['Add']],
    ['@tool\ndef add(x):\n  return x', 'tools=[add]', ['add']],
    ['t = [t]', 'tools=t', []],
    ['', 'tools=[f() for f in kinds]', ['{unknown}']],
    ['', 'tools=[StrangeTool()]', ['StrangeTool', '{unknown}']],
    ['', '**settings', ['{unknown}']],
    ['', 'mcps=["https://example.com/mcp"]', ['{unknown}']],
    ['other.tools = more', 'tools=[]', ['{unknown}']],
  ])('reads tools after %j from %s', async (before, given, tools) => {
    expect((await script(`${before}\nAgent(role="A", ${given})`)).agents[0]?.tools).toEqual(tools);
  });

  it('passes over an unreadable file that is no part of the crew', async () => {
    const folder = folderOf({
      'a.py': 'from crewai import Agent\nAgent(role="A")',
      'b.py': 'ab\0',
    });
    expect((await loadSpec(folder)).agents).toHaveLength(1);
  });

  it('names an agents.yaml that is empty', async () => {
    await expect(loadSpec(folderOf({ 'agents.yaml': '' }))).rejects.toThrow(
      /yaml: it defines no agent/,
    );
  });

  it('never runs the code', async () => {
    const folder = folderOf({
      'crew.py': 'from crewai import Agent\nopen(__file__ + ".ran", "w")\nAgent(role="A")',
    });
    expect((await loadSpec(folder)).agents).toHaveLength(1);
    expect(existsSync(join(folder, 'crew.py.ran'))).toBe(false);
  });

  it('names the file that an agent lacks', async () => {
    const folder = folderOf({ 'crew.jsonc': '{"agents": ["ghost"]}' });
    await expect(loadSpec(folder)).rejects.toThrow(/crew\.jsonc: the agent "ghost" has no file/);
  });
});

describe('a MAStitch configuration', () => {
  it('gives tools the names that a model calls them by', async () => {
    const config = {
      system_name: 'Shop',
      agents: { clerk: { role: 'Clerk', tools: ['Till.ring', 'FileReadTool()'] } },
      tasks: { sell: { description: 'Sell', agent: 'clerk' } },
      tools: { defined: { 'Till.ring': { display_name: 'Ring up', description: 'Adds a sale' } } },
    };
    expect(await loadText(JSON.stringify(config))).toEqual({
      name: 'Shop',
      agents: [{ name: 'Clerk', tools: ['Ring up', "Read a file's content"] }],
      tasks: [{ name: 'sell', description: 'Sell', agent: 'Clerk' }],
      tools: [{ name: 'Ring up', description: 'Adds a sale' }],
    });
  });

  it('forbids nothing where only class names are known', async () => {
    const config = {
      system_name: 'Shop',
      workflow_type: 'sequential',
      agents: [
        { id: 'a', tools: [{ name: 'PriceLookup' }] },
        { id: 'b', tools: [] },
      ],
      tasks: [
        { id: '1', agent_id: 'a' },
        { id: '2', agent_id: 'b', dependencies: ['1'] },
      ],
    };
    expect((await loadText(JSON.stringify(config))).agents).toEqual([
      { name: 'a', tools: ['PriceLookup', '{unknown}'], talksTo: ['b'] },
      { name: 'b', tools: [], talksTo: [] },
    ]);
  });
});

describe('a spec file', () => {
  it.each([
    ['', /a\.yaml: it is no spec/],
    ['{"messages": []}', /stitchguard spec RUNS/],
    ['version: 2\nagents: [{name: a}]', /a\.yaml:1: version/],
    ['version: 1\nagents:\n  - name: a\n    tool: [x]', /a\.yaml:4: .*tools/],
    ['version: 1\nagents:\n  - name: a\n    talksTo: [b]', /a\.yaml:4: .*no agent is named "b"/],
    ['version: 1\nagents:\n  - name: a\n  - name: A', /a\.yaml:4: .*listed twice/],
  ])('is refused with the place and cause: %j', async (text, message) => {
    await expect(loadText(text)).rejects.toThrow(message);
  });

  it('is refused where a folder holds no project', async () => {
    await expect(loadSpec(folderOf({ 'a.py': 'print(1)' }))).rejects.toThrow(/no CrewAI project/);
  });
});
