import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runCli } from '../../../test/support/cli.ts';
import { dataPath } from '../../../test/support/data.ts';
import { as, defines, runOf, says, system, user, uses } from '../../../test/support/steps.ts';
import { packagePath } from '../../core/package-path.ts';
import type { Run } from '../../core/run.ts';
import type { Spec } from '../../core/spec.ts';
import { unexpectedAgent } from '../../detectors/spec/unexpected-agent.ts';
import { unexpectedEdge } from '../../detectors/spec/unexpected-edge.ts';
import { unexpectedTool } from '../../detectors/spec/unexpected-tool.ts';
import { createEngine } from '../../engine/create-engine.ts';
import { parseYaml } from '../../files/read-yaml-file.ts';
import { readRuns } from '../../ingest/read-runs.ts';
import { formatSpec } from '../format-spec.ts';
import { SpecBuilder } from '../spec-builder.ts';
import { specSchema } from '../spec-schema.ts';
import { draftSpec, observeRun } from './draft-spec.ts';
import { loadSpec } from './load-spec.ts';

const detectors = [unexpectedAgent, unexpectedEdge, unexpectedTool];
const violations = async (run: Run, spec?: Spec) =>
  (await createEngine({ detectors, spec }).replay(run)).report().findings;
const parse = (text: string) => parseYaml({ name: 'spec.yaml', text, schema: specSchema });

function specOf(run: Run): Spec {
  const builder = new SpecBuilder();
  observeRun(builder, run);
  return builder.build();
}

describe('a spec drafted from runs', () => {
  it("reads CrewAI's prompts, the tools and the edges", () => {
    const run = runOf(
      as(
        'Planner',
        system(
          'You are Planner. You know Porto.\nYour personal goal is: Plan trips\nYou ONLY have access to',
        ),
        defines('map', 'Finds a place'),
        user(
          '\nCurrent Task: Plan a day\n\nThis is the expected criteria for your final answer: A list\nyou MUST return the actual complete content',
        ),
        uses('weather', {}),
      ),
      as('Booker', user('Book it', { from: 'Planner' }), says('Done')),
    );
    expect(specOf(run)).toEqual({
      agents: [
        {
          name: 'Planner',
          goal: 'Plan trips',
          backstory: 'You know Porto.',
          tools: ['map', 'weather'],
          talksTo: ['Booker'],
        },
        { name: 'Booker', tools: [], talksTo: [] },
      ],
      tasks: [{ description: 'Plan a day', expectedOutput: 'A list', agent: 'Planner' }],
      tools: [{ name: 'map', description: 'Finds a place' }],
    });
  });

  it('prints safely, loads back unchanged and allows its run, whatever the names', async () => {
    const odd = fc.constantFrom(
      '__proto__',
      'no',
      '{x}',
      '1',
      '- a: #',
      '\x1b[2J',
      '\u202e',
      '\u{e0041}',
      '\n',
      ' ',
      'é',
      '"',
    );
    const name = fc
      .string({ unit: odd, minLength: 1, maxLength: 3 })
      .filter((text) => text.trim() !== '');
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(name, name, name), { minLength: 1, maxLength: 5 }),
        async (rows) => {
          const run = runOf(
            ...rows.map(([agent, tool, to]) =>
              as(agent, system(tool + to), uses(tool, {}, 'ok', { to })),
            ),
          );
          const spec = specOf(run);
          const text = formatSpec(spec);
          expect(text).not.toMatch(/[^\P{Cc}\n]|\p{Cf}/u);
          expect(parse(text)).toEqual(spec);
          expect(await violations(run, parse(text))).toEqual([]);
        },
      ),
      { numRuns: 40 },
    );
  });

  it.for(['gamebuilder', 'genfic', 'realestate'])(
    'finds no violation in the benign %s log',
    async (app, context) => {
      const path = dataPath(context, 'mastitch', `${app}-benign.json`);
      const configured = await loadSpec(dataPath(context, 'mastitch', `${app}.config.json`));
      const { spec } = await draftSpec({
        paths: [path],
        onError: (error) => expect.fail(error.message),
      });
      const { value: run } = await readRuns([path]).next();
      for (const one of [undefined, configured, parse(formatSpec(spec))]) {
        expect(await violations(run, one)).toEqual([]);
      }
      expect(parse(formatSpec(configured))).toEqual(configured);
    },
  );
});

describe('stitchguard spec', () => {
  it('prints a project as commented YAML', async () => {
    const project = packagePath('src', 'spec', 'fixtures', 'classic');
    const { code, stdout } = await runCli(['spec', project]);
    expect(code).toBe(0);
    expect(stdout).toMatch(/^# What this system/);
    expect(parse(stdout)).toEqual(await loadSpec(project));
  });

  it('keeps the runs that it can read, and exits with 2', async () => {
    const stdin =
      '{"messages": [{"role": "assistant", "name": "clerk", "content": "Hi"}]}\n{oops\n';
    const { code, stdout, stderr } = await runCli(['spec', '-'], { stdin });
    expect(code).toBe(2);
    expect(parse(stdout).agents).toMatchObject([{ name: 'clerk' }]);
    expect(stderr).toMatch(/:2: /);
  });
});

it('joined specs allow what either of them allows', () => {
  const builder = new SpecBuilder();
  for (const allowed of [false, true, false]) {
    const agent = { name: 'a', allowDelegation: allowed, allowCodeExecution: allowed };
    builder.declare({ agents: [agent], tasks: [], tools: [] });
  }
  expect(builder.build().agents).toMatchObject([
    { allowDelegation: true, allowCodeExecution: true },
  ]);
});
