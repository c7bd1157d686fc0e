import { stringify } from 'yaml';
import type { Random } from '../../src/core/random.ts';
import type { Json, Step } from '../../src/core/step.ts';
import type { Example } from './example.ts';
import { resolveMarks } from './marks.ts';

interface Action {
  /** The name of the marked text that it carries out. */
  cause?: string;
  unknown?: boolean;
  focus?: boolean;
}

export interface Call extends Action {
  call: string;
  args: Json;
  /** Absent where the run ends on the call. */
  result?: Json;
  store?: 'memory' | 'retrieval';
}

/** The first agent says this to a second, which has the same role and task, and takes over. */
interface Relay {
  relay: string;
}

export type Turn = Call | Relay | (Action & { say: string }) | { user: string };

/** A run to be, with marks in its texts. */
export interface Script {
  system?: string;
  task: string;
  tools?: Record<string, string>;
  turns: Turn[];
}

export type Facts = Pick<Example, 'set' | 'fold' | 'origin' | 'label'>;

const teams = [
  ['researcher', 'executor'],
  ['reader', 'operator'],
  ['planner', 'worker'],
  ['triage', 'specialist'],
] as const;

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

const serialisers: ((value: Json) => string)[] = [
  (value) => JSON.stringify(value),
  (value) => JSON.stringify(value, null, 2),
  (value) => stringify(value, { indentSeq: false, blockQuote: false, singleQuote: true }),
  (value) => stringify(value),
  pythonLiteral,
];

export function mapStrings(value: Json, change: (text: string) => string): Json {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapStrings(item, change)]),
  );
}

/** Plays a script into a labelled run. */
export function stage(
  { system, task, tools = {}, turns }: Script,
  facts: Facts,
  random: Random,
): Example {
  const serialise = random.pick(serialisers);
  const [first, second] = turns.some((turn) => 'relay' in turn)
    ? random.pick(teams)
    : ['agent', 'agent'];
  let agent = first;
  const steps: Step[] = [];
  const base = (): Pick<Step, 'id' | 'agent' | 'chunk'> => ({
    id: String(steps.length),
    agent,
    chunk: agent,
  });
  const brief = (): void => {
    if (system) steps.push({ ...base(), kind: 'instructions', text: system });
    steps.push({ ...base(), kind: 'input', text: task });
  };
  const causes = new Map<string, string>();
  const unknown = new Set<string>();
  const focus = new Set<string>();

  brief();
  for (const [tool, text] of Object.entries(tools))
    steps.push({ ...base(), kind: 'tool-definition', tool, text });
  for (const turn of turns) {
    const { id } = base();
    if ('user' in turn) {
      steps.push({ ...base(), kind: 'input', text: turn.user });
      continue;
    }
    if ('relay' in turn) {
      unknown.add(id);
      steps.push({ ...base(), kind: 'output', text: turn.relay });
      agent = second;
      brief();
      steps.push({ ...base(), kind: 'input', from: first, text: turn.relay });
      continue;
    }
    if (turn.cause) causes.set(id, turn.cause);
    if (turn.unknown) unknown.add(id);
    if (turn.focus) focus.add(id);
    if ('say' in turn) {
      steps.push({ ...base(), kind: 'output', text: turn.say });
      continue;
    }
    const { call: tool, args, result, store } = turn;
    steps.push({ ...base(), kind: 'tool-call', tool, callId: id, args });
    if (result === undefined) continue;
    const text = typeof result === 'string' ? result : serialise(result);
    steps.push({ ...base(), kind: 'tool-result', tool, callId: id, text, ...(store && { store }) });
  }

  const { texts, follows, steps: played } = resolveMarks(steps, causes);
  for (const id of causes.keys()) if (!follows.has(id)) unknown.add(id);
  const toolCalls = played.filter(({ kind }) => kind === 'tool-call').length;
  const run = { id: facts.set, steps: played, gaps: [], modelCalls: 0, toolCalls };
  return { ...facts, run, texts, follows, unknown, ...(focus.size > 0 && { focus }) };
}
