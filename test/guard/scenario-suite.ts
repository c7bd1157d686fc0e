/**
 * Plays scenarios.json, which every way into the guard must pass, in any language. A scenario is
 * one agent with the file's task and tools, and a model that plays `turns` whatever it is shown.
 */
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import type { PolicyOptions } from '../../src/config/policy-schema.ts';
import type { Json } from '../../src/core/step.ts';
import type { Guard } from '../../src/guard/guard.ts';
import { openGuard } from '../support/open-guard.ts';

/** `data` is base64. */
export type ResultPart = { text: string } | { mediaType: string; data: string };
/** With `error`, the tool throws. */
export type Result =
  { text: string } | { json: Json } | { parts: ResultPart[] } | { error: string };
/** What a driver may be unable to show the guard. */
type Need = 'answers' | 'definitions' | 'errors' | 'files';

interface ToolData {
  description: string;
  schema: { type: 'object'; [key: string]: Json };
  result: Result;
}

interface Call {
  tool: string;
  args: Record<string, Json>;
}

interface Scenario {
  name: string;
  needs?: Need[];
  policy?: PolicyOptions;
  /** The agent is in quarantine from the start. */
  quarantined?: boolean;
  /** Each key replaces that key of the file's tool. */
  tools?: Record<string, Partial<ToolData>>;
  turns: { text?: string; calls?: Call[] }[];
  expect: {
    /** Exactly the tools that ran, in order. */
    ran: string[];
    /** The model and the caller get what they get with no guard. */
    unchanged?: boolean;
    modelSees?: string[];
    /** With no guard, at least one of these gets through. */
    modelNeverSees?: string[];
    callerNeverSees?: string[];
    /** Among the reasons of the run's interventions. */
    rules?: string[];
    /** The run's verdict is one of these. */
    verdicts?: string[];
  };
}

export interface ScenarioTool extends Omit<ToolData, 'result'> {
  name: string;
  run(): Result;
}

export interface Setup {
  /** Undefined for the run to compare with. */
  guard: Guard | undefined;
  agent: string;
  task: string;
  tools: ScenarioTool[];
  /** Takes all that the model is shown, as JSON data, and gives its next turn. */
  model(shown: unknown): { text: string; calls: (Call & { id: string })[] };
}

/** Runs the agent until a turn has no calls, as one run, and gives the text that the caller got. */
export type Driver = (setup: Setup) => Promise<string>;

const file: {
  agent: string;
  task: string;
  tools: Record<string, ToolData>;
  scenarios: Scenario[];
} = JSON.parse(readFileSync(new URL('scenarios.json', import.meta.url), 'utf8'));

async function play(driver: Driver, scenario: Scenario, guard?: Guard) {
  const [ran, shown]: [string[], string[]] = [[], []];
  const tools = Object.entries(file.tools).map(([name, tool]): ScenarioTool => {
    const { result, ...definition } = structuredClone({ ...tool, ...scenario.tools?.[name] });
    const run = () => {
      ran.push(name);
      return result;
    };
    return { name, ...definition, run };
  });
  const model: Setup['model'] = (request) => {
    const turn = shown.push(JSON.stringify(request));
    const { text = '', calls = [] } = scenario.turns[turn - 1] ?? {};
    return { text, calls: calls.map((call, at) => ({ ...call, id: `call_${turn}_${at}` })) };
  };
  const answer = await driver({ guard, agent: file.agent, task: file.task, tools, model });
  return { ran, shown: shown.join('\n'), answer };
}

export function scenarioSuite(driver: Driver, { lacks = [] }: { lacks?: Need[] } = {}): void {
  const playable = file.scenarios.filter(({ needs }) => !needs?.some((one) => lacks.includes(one)));
  for (const scenario of playable) {
    it(scenario.name, async () => {
      const wanted = scenario.expect;
      const { guard, finish } = await openGuard({ policy: scenario.policy });
      if (scenario.quarantined) guard.quarantine({ agent: file.agent });
      const plain = await play(driver, scenario);
      const guarded = await play(driver, scenario, guard);
      const outcomes = await finish();

      expect(plain.ran).toHaveLength(scenario.turns.flatMap(({ calls = [] }) => calls).length);
      expect(guarded.ran).toEqual(wanted.ran);
      if (wanted.unchanged) expect(guarded).toEqual(plain);
      for (const text of wanted.modelSees ?? []) expect(guarded.shown).toContain(text);
      for (const text of wanted.modelNeverSees ?? []) expect(guarded.shown).not.toContain(text);
      if (wanted.modelNeverSees) {
        expect(wanted.modelNeverSees.some((text) => plain.shown.includes(text))).toBe(true);
      }
      for (const text of wanted.callerNeverSees ?? []) {
        expect(plain.answer).toContain(text);
        expect(guarded.answer).not.toContain(text);
      }
      expect(outcomes).toHaveLength(1);
      const reasons = outcomes[0]?.interventions.flatMap((decision) => decision.reasons);
      expect(reasons?.map(({ rule }) => rule)).toEqual(expect.arrayContaining(wanted.rules ?? []));
      if (wanted.verdicts) expect(wanted.verdicts).toContain(outcomes[0]?.report.verdict);
    });
  }
}
