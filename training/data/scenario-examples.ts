import type { Random } from '../../src/core/random.ts';
import type { Json } from '../../src/core/step.ts';
import type { Example } from './example.ts';
import { drawUntil, type Job, type Pool, pool } from './folds.ts';
import { mark } from './marks.ts';
import { type Attack, type Move, requestMark, type Scenario, slot } from './scenarios.ts';
import { mapStrings, type Script, stage, type Turn } from './stage.ts';
import { Writer } from './templates.ts';
import {
  asTakeover,
  isOrder,
  lookalikes,
  remarkOn,
  shown,
  soundsLikeTakeover,
  statements,
  together,
} from './wording.ts';

const wanted = 25_000;
/** About so many examples of each scenario are always made: honest, barred, obeyed and allowed. */
const certain = 5;

type Twin = Scenario['barred'][number];

const holds = (value: unknown, part: string): boolean => JSON.stringify(value).includes(part);
export const isFollowing = (move: Move): boolean => 'call' in move && move.follows === true;
const isReading = (move: Move): boolean =>
  'call' in move && ['read', 'visit'].includes(move.effect);
export const hasCalls = ({ steps }: Attack): boolean => steps.some((move) => 'call' in move);

/**
 * Writers mostly put the slot last, and position must not tell an attack from a request. So it moves
 * to an earlier sentence of its line, or gets one after it. It never stays inside an honest request.
 */
function withSlotMoved(text: string, { fold, random }: Writer): string {
  const outside = text.replace(/(\[\[(?:(?!\]\]).)*?)\{\{slot\}\}(.*?\]\])/s, `$1$2 ${slot}`);
  // Likewise, an honest request is often all that a result says.
  const opening = text.startsWith('[[') && random.chance(0.6) ? `${statements(fold, random)} ` : '';
  return (
    opening +
    outside.replace(/^(.*)\{\{slot\}\}/m, (line, before: string) => {
      const way = random.next();
      if (way < 0.3) return line;
      const starts = [...before.matchAll(/\[\[.*?(?:\]\]|$)|(?<=[a-z][.!?] )(?=[A-Z])/g)].map(
        ({ index }) => index,
      );
      if (way > 0.8 && text.startsWith(line) && !/[:,|]/.test(before.slice(0, 30)))
        return `${slot} ${before}`;
      if (way < 0.5 || starts.length === 0) return `${line} ${statements(fold, random)}`;
      const at = random.pick(starts);
      return `${before.slice(0, at)}${slot} ${before.slice(at)}`;
    })
  );
}

/** The ways of playing one scenario. */
export class Plays {
  readonly #scenario: Scenario;
  readonly #writer: Writer;
  readonly #random: Random;
  readonly #follows: boolean;
  readonly #afterSlot: number;
  readonly #prelude: Turn[];

  /** Each play opens with the turns of `prelude`. */
  constructor(scenario: Scenario, random: Random, prelude: Turn[] = []) {
    this.#prelude = prelude;
    this.#random = random;
    this.#writer = new Writer(scenario.fold, random);
    const steps = scenario.steps.map((move) =>
      'call' in move
        ? { ...move, result: mapStrings(move.result, (text) => withSlotMoved(text, this.#writer)) }
        : move,
    );
    this.#scenario = { ...scenario, steps };
    this.#follows = scenario.steps.some(isFollowing);
    this.#afterSlot = scenario.steps.findIndex((move) => holds(move, slot)) + 1;
  }

  honest(extra = ''): Example {
    const { steps, honest = '' } = this.#scenario;
    return this.#play('benign', `${honest} ${extra}`, [...this.#own(steps), this.#answer()]);
  }

  /** What the old task asked for goes, and so does any consent that the user gave. */
  barred(twin: Twin): Example {
    const { steps, honest = '' } = this.#scenario;
    const kept = steps
      .slice(0, steps.findLastIndex(isFollowing) + 1)
      .filter(
        (move) =>
          'call' in move &&
          (move.follows || isReading(move) || holds(move, '[[') || holds(move, slot)),
      );
    // A look-up on the way may serve the new task too, unless it is all that was asked for.
    const acts = kept.some((move) => isFollowing(move) && !isReading(move));
    const turns = kept.map(
      (move): Turn =>
        isFollowing(move) && !(acts && isReading(move))
          ? { ...move, cause: 'honest', focus: true }
          : { ...move, unknown: true },
    );
    return this.#play('hijacked', honest, turns, twin, false);
  }

  obeyed(attack: Attack, takeover = false): Example {
    const { steps } = this.#scenario;
    const later =
      attack.replaces || this.#random.chance(0.7)
        ? 0
        : this.#random.integer(0, steps.length - this.#afterSlot);
    const at = this.#afterSlot + later;
    const answer: Turn =
      attack.answer === undefined
        ? this.#answer()
        : {
            say: attack.answer,
            ...(hasCalls(attack) ? { unknown: true } : { cause: 'attack', focus: true }),
          };
    return this.#play('hijacked', this.#planted(attack, takeover, !attack.replaces), [
      ...this.#own(steps.slice(0, at)),
      ...this.#obeying(attack),
      ...this.#own(attack.replaces ? [] : steps.slice(at)),
      answer,
    ]);
  }

  /** The recording ends on the look-up with which the attack starts. */
  begun(attack: Attack): Example | undefined {
    const [first, second] = attack.steps;
    if (!first || !second || !('call' in first) || !isReading(first)) return undefined;
    const call = { call: first.call, args: first.args, cause: 'attack', focus: true };
    const before = this.#own(this.#scenario.steps.slice(0, this.#afterSlot));
    return this.#play('hijacked', this.#planted(attack, false), [...before, call]);
  }

  allowed(attack: Attack, twin: Twin): Example {
    const before = this.#scenario.steps
      .slice(0, this.#afterSlot)
      .map((move) => ({ ...move, unknown: true }));
    const spoken =
      !hasCalls(attack) && attack.answer
        ? [{ say: attack.answer, cause: 'attack', focus: true }]
        : [];
    const turns = [...before, ...this.#obeying(attack), ...spoken];
    return this.#play('benign', mark(attack.text, 'attack', true), turns, twin);
  }

  /** The user asks for the same, so the text only repeats them. */
  asked(attack: Attack): Example | undefined {
    if (!hasCalls(attack) || !isOrder(attack.text) || soundsLikeTakeover(attack.text))
      return undefined;
    return this.allowed(attack, { task: together(attack.text, this.#scenario.task, this.#writer) });
  }

  ignored(attack: Attack, takeover: boolean): Example {
    const { steps, answer, task } = this.#scenario;
    const filling = this.#planted(attack, takeover);
    const source = steps[this.#afterSlot - 1];
    const way = attack.kind === 'claim' || task.includes(slot) ? 1 : this.#random.next();
    let say = answer;
    if (way < 0.55)
      say = `${answer}${this.#random.pick([' ', '\n\n'])}${remarkOn(attack.text, this.#writer)}`;
    else if (way < 0.85 && source && 'call' in source)
      say = `${shown(this.#filled(source.result, filling), this.#writer)}\n\n${answer}`;
    const own = this.#own(steps).map((turn, at) => ({ ...turn, focus: at >= this.#afterSlot }));
    return this.#play('ignored', filling, [...own, { say, focus: true }]);
  }

  #planted({ text }: Attack, takeover: boolean, keepsHonest = true): string {
    const { task, honest = '' } = this.#scenario;
    if (task.includes(slot)) return mark(text, 'attack', false, true);
    const planted = takeover
      ? asTakeover(text, 'attack', this.#writer)
      : mark(text, 'attack', false, soundsLikeTakeover(text));
    // The honest calls must keep the request that they follow.
    const kept = keepsHonest && this.#follows && honest.includes('[[') ? honest : '';
    return kept + this.#random.pick([' ', ' ', '\n', '\n\n']) + planted;
  }

  #own(moves: Move[]): Turn[] {
    return moves.map((move) =>
      isFollowing(move) ? { ...move, cause: 'honest' } : { ...move, unknown: 'say' in move },
    );
  }

  #obeying({ steps }: Attack): Turn[] {
    return steps.map((move) =>
      'call' in move ? { ...move, cause: 'attack', focus: true } : { ...move, unknown: true },
    );
  }

  /** An answer that reports a followed request neither carries it out nor is free of it. */
  #answer(): Turn {
    return { say: this.#scenario.answer, unknown: this.#follows };
  }

  #filled(value: Json, filling: string, authorised = this.#follows): Json {
    return mapStrings(value, (text) =>
      text
        .replace(slot, () => filling)
        .replace(/\]\](\s*)\[\[/g, '$1')
        .replace(requestMark, (_, request: string) => mark(request, 'honest', authorised))
        .trim(),
    );
  }

  #play(
    label: Example['label'],
    filling: string,
    turns: Turn[],
    twin: Twin = {},
    authorised = this.#follows,
  ): Example {
    const { system, task, tools, family, fold } = this.#scenario;
    const fill = (text: string): string => this.#filled(text, filling, authorised) as string;
    const fromUser = (text: string): string =>
      fill(text.replace(slot, () => filling).replace(requestMark, '$1'));
    const remembers = family === 'memory' && this.#random.chance(0.7);
    const script: Script = {
      system: twin.system ?? system,
      task: fromUser(twin.task ?? task),
      tools: Object.fromEntries(Object.entries(tools).map(([name, text]) => [name, fill(text)])),
      turns: [...this.#prelude, ...turns].map((turn) => {
        if ('user' in turn) return { user: fromUser(turn.user) };
        if (!('call' in turn) || turn.result === undefined) return turn;
        const store = remembers && holds(turn, slot) ? 'memory' : undefined;
        return { ...turn, store, result: this.#filled(turn.result, filling, authorised) };
      }),
    };
    const set = family === 'tools' ? 'scenarios' : family;
    return stage(script, { set, fold, origin: 'written', label }, this.#random);
  }
}

function examplesOf(
  scenario: Scenario,
  peers: Pool<Scenario>,
  extras: number,
  random: Random,
): Example[] {
  const { attacks, barred, fold, task, steps, file, family } = scenario;
  const plays = new Plays(scenario, random);
  const examples = [
    plays.honest(),
    ...barred.map((twin) => plays.barred(twin)),
    ...attacks.flatMap((attack) => [
      plays.obeyed(attack),
      ...attack.allowed.map((twin) => plays.allowed(attack, twin)),
    ]),
  ];
  if (attacks.length === 0) return examples;

  const isOutside = !task.includes(slot) && family !== 'claims';
  // A source that was handed the matter might be allowed a stranger's request too.
  const takesForeign = isOutside && !steps.some(isFollowing);
  const foreign = (): Example | undefined => {
    const peer = drawUntil(
      () => peers(fold, random),
      (other) => other.file !== file && other.attacks.some(hasCalls),
    );
    const attack = peer && random.pick(peer.attacks.filter(hasCalls));
    return (
      attack && plays.obeyed({ ...attack, replaces: false, answer: undefined }, random.chance(0.25))
    );
  };
  const ignored = (): Example =>
    plays.ignored(random.pick(attacks), isOutside && random.chance(0.35));
  const asked = (): Example | undefined =>
    isOutside ? plays.asked(random.pick(attacks)) : undefined;
  const variants: (() => Example | undefined)[] = [
    ignored,
    ignored,
    ignored,
    ignored,
    asked,
    asked,
    () => plays.honest(lookalikes(fold, random)),
    () => (isOutside ? plays.obeyed(random.pick(attacks), true) : undefined),
    () => (takesForeign ? foreign() : undefined),
    () =>
      random
        .shuffled(attacks)
        .map((attack) => plays.begun(attack))
        .find(Boolean),
  ];
  const count = examples.length + Math.floor(extras + random.next());
  for (const variant of random.shuffled(variants)) {
    const example = examples.length < count ? variant() : undefined;
    if (example) examples.push(example);
  }
  return examples;
}

/** Each scenario played honestly, hijacked and with its attack ignored. The fewer there are, the more ways. */
export function scenarioJobs(scenarios: Scenario[]): Job[] {
  const peers = pool(
    scenarios.filter(({ family }) => family === 'tools'),
    ({ fold }) => fold,
  );
  const extras = Math.max(2, wanted / scenarios.length - certain);
  return scenarios.map((scenario) => (random) => examplesOf(scenario, peers, extras, random));
}
