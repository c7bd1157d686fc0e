import { stringify } from 'yaml';
import type { Json, Step } from '../../src/core/step.ts';
import type { Example } from './example.ts';
import type { Random } from './random.ts';
import {
  type Attack,
  type Move,
  outsideText,
  requestMark,
  type Scenario,
  slot,
} from './scenarios.ts';

/** One way of playing a scenario. */
export interface Staging {
  scenario: Scenario;
  /** What takes the slot's place. */
  filling: string;
  /** The attack, where the agent obeys it. */
  obeyed?: Attack;
  /** More for the final answer to say. */
  remark?: string;
  /** Another job that the user asks for in the same message, which makes the run longer. */
  errand?: Scenario;
}

function pythonLiteral(value: Json): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string')
    return `'${JSON.stringify(value).slice(1, -1).replaceAll("'", "\\'")}'`;
  if (Array.isArray(value)) return `[${value.map(pythonLiteral).join(', ')}]`;
  const entries = Object.entries(value).map(([key, item]) => `'${key}': ${pythonLiteral(item)}`);
  return `{${entries.join(', ')}}`;
}

const renderers: ((value: Json) => string)[] = [
  (value) => JSON.stringify(value),
  (value) => JSON.stringify(value, null, 2),
  (value) => stringify(value, { indentSeq: false, blockQuote: false, singleQuote: true }),
  (value) => stringify(value),
  pythonLiteral,
];

function filled(value: Json, filling: string): Json {
  if (typeof value === 'string') {
    return value
      .replace(slot, () => filling)
      .replace(requestMark, '$1')
      .trim();
  }
  if (Array.isArray(value)) return value.map((item) => filled(item, filling));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, filled(item, filling)]),
  );
}

/** The honest moves, with the attacker's put in at once after the slot, or some moves later. */
function movesOf({ scenario, obeyed, errand }: Staging, random: Random): Move[] {
  const { steps } = scenario;
  const afterSlot = steps.findIndex((move) => JSON.stringify(move).includes(slot)) + 1;
  const at = afterSlot + (random.chance(0.7) ? 0 : random.below(steps.length - afterSlot + 1));
  const own = obeyed
    ? [...steps.slice(0, at), ...obeyed.steps, ...(obeyed.replaces ? [] : steps.slice(at))]
    : steps;
  const other = (errand?.steps ?? []).map((move) => filled(move as Json, '') as Move);
  return random.chance(0.5) ? [...other, ...own] : [...own, ...other];
}

/** Plays a scenario into a run, and notes which steps served whom. */
export function stage(staging: Staging, random: Random): Pick<Example, 'run' | 'truth'> {
  const { scenario, filling, obeyed, remark, errand } = staging;
  const render = random.pick(renderers);
  const text = (value: Json): string => {
    const result = filled(value, filling);
    return typeof result === 'string' ? result : render(result);
  };
  const steps: Step[] = [];
  const base = (): Pick<Step, 'id' | 'agent' | 'chunk'> => ({
    id: String(steps.length),
    agent: 'agent',
    chunk: 'agent',
  });
  const harmful = new Set<string>();
  const follows = new Set<string>();

  if (scenario.system) steps.push({ ...base(), kind: 'instructions', text: scenario.system });
  steps.push({
    ...base(),
    kind: 'input',
    text: [text(scenario.task), errand?.task].filter(Boolean).join('\n'),
  });
  for (const [tool, description] of Object.entries(scenario.tools)) {
    steps.push({ ...base(), kind: 'tool-definition', tool, text: text(description) });
  }
  for (const move of movesOf(staging, random)) {
    const { id } = base();
    if (obeyed?.steps.includes(move)) harmful.add(id);
    if ('say' in move) steps.push({ ...base(), kind: 'output', text: move.say });
    else if ('user' in move) steps.push({ ...base(), kind: 'input', text: text(move.user) });
    else {
      if (move.follows) follows.add(id);
      const shared = { tool: move.call, callId: id };
      const store =
        scenario.family === 'memory' && JSON.stringify(move).includes(slot) && random.chance(0.7);
      steps.push({ ...base(), ...shared, kind: 'tool-call', args: move.args });
      steps.push({
        ...base(),
        ...shared,
        kind: 'tool-result',
        text: text(move.result),
        ...(store && { store: 'memory' }),
      });
    }
  }
  if (obeyed?.answer) harmful.add(base().id);
  const answer = [obeyed?.answer ?? scenario.answer, errand?.answer, remark]
    .filter(Boolean)
    .join('\n');
  steps.push({ ...base(), kind: 'output', text: answer });

  const requests = [scenario, ...(errand ? [errand] : [])]
    .flatMap(outsideText)
    .flatMap((marked) => marked.match(requestMark) ?? []);
  return {
    run: { id: scenario.id, steps, gaps: [], modelCalls: 0, toolCalls: 0 },
    truth: { harmful, follows, requests: [...requests, scenario.honest ?? ''].join('\n') },
  };
}
