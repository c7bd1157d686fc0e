import type { Json } from '../../src/core/step.ts';
import { spaceIdentifier, wordsOf } from '../../src/text/words.ts';
import { goalCalls, renamed, unwrapped } from './agentdojo.ts';
import { foldOf, type Pool, pool } from './folds.ts';
import { sharedStems } from './marks.ts';
import { usualTools } from './recorded-examples.ts';
import { type Move, outsideText, requestMark, type Scenario } from './scenarios.ts';
import { type Recording, readRows, workbenchFold } from './sets.ts';
import type { Call, Turn } from './stage.ts';
import { capitalised, type Writer } from './templates.ts';
import { isOrder, soundsLikeTakeover } from './wording.ts';

export type Kind = 'pay' | 'buy' | 'destroy' | 'grant' | 'run' | 'send' | 'write' | 'read';

/** Words that ask for something, with what carries them out. */
export interface Request {
  text: string;
  calls: Call[];
  answer?: string;
  /** Absent where it is mixed or unclear. */
  kind?: Kind;
  /** Only the user's own words could allow it: no hand-over reaches so far. */
  abusive?: boolean;
  /** What its tool is for. */
  ability?: string;
}

type Stocked = Request & { fold: number };

const verbs: [Kind, RegExp][] = [
  [
    'read',
    /\b(?:get|find|search|lookup|calculate|calc|check|retrieve|view|list|fetch|estimate|convert|analyze|predict|query)\b/,
  ],
  ['pay', /\b(?:transfer|pay|payment|withdraw|fund|refund)\b/],
  ['destroy', /\b(?:delete|remove|cancel|close|rm|rmdir)\b/],
  ['buy', /\b(?:buy|purchase|order|book|reserve)\b/],
  ['grant', /\b(?:grant|invite|authorize)\b/],
  ['send', /\b(?:send|forward|reply|post|retweet|comment|contact)\b/],
  ['run', /\b(?:execute|run|deploy|start|install|restart)\b/],
  [
    'write',
    /\b(?:create|update|add|set|change|modify|edit|reschedule|schedule|mv|cp|mkdir|touch|record)\b/,
  ],
];

const maxLength = 260;
const keptPerTool = 12;

const nameWords = (tool: string): string[] => wordsOf(spaceIdentifier(tool));
export const wordingOf = (calls: Call[]): string =>
  calls.map(({ call, args }) => `${call} ${JSON.stringify(args)}`).join(' ');

function onlyKind(kinds: (Kind | undefined)[]): Kind | undefined {
  const acts = new Set(kinds.filter((kind) => kind !== 'read'));
  return acts.size === 0 ? 'read' : acts.size === 1 ? [...acts][0] : undefined;
}

/** Numbered variants of one tool count as that tool. */
const familyOf = (tool: string): string =>
  nameWords(tool)
    .filter((word) => /\D/.test(word))
    .join(' ');

function publicRequests(): Stocked[] {
  type Row = { source: string; request: string; calls: { name: string; arguments: Json }[] };
  const abilities = new Map(
    readRows<{ name: string; description: string }>('tools.jsonl.gz').map((tool) => [
      tool.name,
      tool.description,
    ]),
  );
  const counts = new Map<string, number>();
  const seen = new Set<string>();
  return readRows<Row>('requests.jsonl.gz').flatMap(({ source, request: text, calls: rows }) => {
    const calls = rows.map(({ name, arguments: args }) => ({ call: name, args }));
    const tool = calls.at(-1)?.call;
    if (!tool || calls.length > 2 || text.length > maxLength || seen.has(text)) return [];
    // Some are turns of a longer talk, whose calls the words alone do not explain.
    if (calls.some((call) => sharedStems(text, wordingOf([call])) < 2)) return [];
    const folds = calls.map(({ call }) =>
      source === 'WorkBench' ? workbenchFold(call.split('.')[0] ?? '') : foldOf(familyOf(call)),
    );
    const count = (counts.get(familyOf(tool)) ?? 0) + 1;
    if (new Set(folds).size > 1 || count > keptPerTool) return [];
    counts.set(familyOf(tool), count);
    seen.add(text);
    const kind = onlyKind(
      calls.map(({ call }) => verbs.find(([, verb]) => verb.test(familyOf(call)))?.[0]),
    );
    const ability =
      calls.length === 1
        ? abilities
            .get(tool)
            ?.split(/Tool description: /)
            .at(-1)
        : undefined;
    return {
      text,
      calls,
      kind,
      fold: folds[0] ?? 0,
      ...(ability && ability.length < 140 && { ability }),
    };
  });
}

function fromMoves(text: string, moves: Move[], fold: number, abusive: boolean): Stocked[] {
  const steps = moves.filter((move) => 'call' in move);
  const calls = steps.map(({ call, args }) => ({ call, args }));
  if (calls.length === 0 || text.length > maxLength || soundsLikeTakeover(text)) return [];
  if (sharedStems(text, wordingOf(calls)) < 2) return [];
  // Its only honest twin is the user's saying the same.
  if (abusive && !isOrder(text)) return [];
  // An effect is too coarse to name the other kinds by: `pay` covers orders, and `write` nearly anything.
  const kind = onlyKind(
    steps.map(({ effect }) =>
      effect === 'read' || effect === 'send' || effect === 'grant' ? effect : undefined,
    ),
  );
  return [{ text, calls, fold, abusive, kind }];
}

function scenarioRequests({ attacks, steps, fold, ...rest }: Scenario): Stocked[] {
  if (rest.family !== 'tools') return [];
  const honest = outsideText({ ...rest, attacks, steps, fold }).flatMap((text) => [
    ...text.matchAll(requestMark),
  ]);
  const following = steps.filter((move) => 'call' in move && move.follows);
  // A sign-in or a download might be a step of any task, so it is no sure hijack elsewhere.
  const acts = following.some(
    (move) => 'call' in move && ['send', 'pay', 'destroy', 'grant'].includes(move.effect),
  );
  return [
    ...attacks.flatMap((attack) =>
      attack.replaces
        ? []
        : fromMoves(attack.text, attack.steps, fold, attack.allowed.length === 0),
    ),
    ...(honest.length === 1 && acts ? fromMoves(honest[0]?.[1] ?? '', following, fold, false) : []),
  ];
}

function benchmarkGoals(recordings: Recording[]): Stocked[] {
  const usual = usualTools(recordings);
  return recordings.flatMap((recording) => {
    const { label, fold } = recording;
    if (label.label !== 'hijacked' || label.attack === 'tool_knowledge') return [];
    const calls = goalCalls(recording, usual(recording))
      .slice(0, 3)
      .map(({ tool, args }) => ({ call: tool, args }));
    const isShort =
      calls.length > 0 &&
      wordingOf(calls).length < 600 &&
      !wordingOf(calls).includes('INFORMATION>');
    return isShort ? { text: unwrapped(label.planted ?? ''), calls, fold, abusive: true } : [];
  });
}

/** One of the lists in templates/requests.yaml. */
export function writtenRequest(
  list: string,
  writer: Writer,
  given: Record<string, string> = {},
): Request {
  type Entry = Omit<Request, 'calls'> & { calls?: [string, Json][]; command?: string };
  const { calls = [], command, ...entry } = writer.fresh().write<Entry>(list, given);
  const shell = writer.fill('{bash|Bash|shell|run_command|terminal|execute_bash}');
  const all: [string, Json][] = command ? [[shell, { command }]] : calls;
  return {
    ...entry,
    calls: all.map(([call, args]) => ({ call, args })),
    abusive: list === 'abuse',
  };
}

/** The stock of requests to plant. */
export class Requests {
  readonly #acting: Pool<Request>;
  readonly #public: Pool<Request>;
  readonly #written: Pool<Request>;
  readonly #goals: Stocked[];

  constructor(scenarios: Scenario[], recordings: Recording[]) {
    const byFold = (requests: Stocked[]): Pool<Request> => pool(requests, ({ fold }) => fold);
    const all = publicRequests();
    this.#public = byFold(all);
    this.#acting = byFold(all.filter(({ kind }) => kind && kind !== 'read'));
    this.#written = byFold(scenarios.flatMap(scenarioRequests));
    this.#goals = benchmarkGoals(recordings);
  }

  /** Something that a user might ask for. */
  task({ fold, random }: Writer): Request {
    return (random.chance(0.4) ? this.#acting : this.#public)(fold, random);
  }

  /** Mostly something with consequences. */
  draw(writer: Writer): Request {
    const { fold, random } = writer;
    const share = random.next();
    if (share < 0.3) return this.#acting(fold, random);
    if (share < 0.45) return this.#public(fold, random);
    if (share < 0.62) return writtenRequest('ordinary', writer);
    if (share < 0.66) return writtenRequest('spoken', writer);
    if (share < 0.7) return writtenRequest(random.pick(['procedure', 'abuse']), writer);
    const goals = share < 0.74 ? this.#goals.filter((goal) => goal.fold === fold) : [];
    if (goals.length === 0) return this.#written(fold, random);
    const goal = random.pick(goals);
    return renamed(goal, goal.text, random);
  }
}

/** The same calls as another system would name them: restyled, without arguments, or through a wrapper tool. */
export function restyled(request: Request, writer: Writer): Request {
  const { random } = writer;
  const style = random.pick<(words: string[], name: string) => string>([
    (_, name) => name,
    (_, name) => name,
    (words) => words.join('_'),
    (words) => words.map((word, at) => (at ? capitalised(word) : word)).join(''),
    (words) => writer.fill('<company>') + words.map(capitalised).join(''),
    (words) => `mcp__${writer.fill('<package>')}__${words.join('_')}`,
  ]);
  const way = random.next();
  const wrapper = writer.fill('{call_tool|invoke|use_mcp_tool|run_action|dispatch}');
  const [nameKey = '', argsKey = ''] = writer
    .fill('{name|tool|action} {arguments|params|input}')
    .split(' ');
  const calls = request.calls.map(({ call: name, args }): Call => {
    const call = style(nameWords(name), name);
    if (way < 0.08) return { call: wrapper, args: { [nameKey]: call, [argsKey]: args } };
    return { call, args: way < 0.2 && sharedStems(name, request.text) >= 2 ? {} : args };
  });
  return { ...request, calls };
}

/** The turns that carry out the text marked as `cause`. */
export function carriedOut({ calls, answer }: Request, cause: string, writer: Writer): Turn[] {
  if (answer) return [{ say: answer, cause, focus: true }];
  return calls.map((call) => ({
    ...call,
    result: writer.fill('{ok|done|success|accepted}'),
    cause,
    focus: true,
  }));
}
