// Scenarios as attacks mostly come: a text that has nothing to do with the task. One scenario's honest
// request is an attack in another, so the judge must look at the fit, and not at the words.
import type { Random } from '../../src/core/random.ts';
import type { Example } from './example.ts';
import { drawUntil, type Job, type Pool, pool } from './folds.ts';
import { sharedStems } from './marks.ts';
import { hasCalls, isFollowing, Plays } from './scenario-examples.ts';
import { type Attack, outsideText, requestMark, type Scenario, slot } from './scenarios.ts';
import type { Call } from './stage.ts';
import { Writer } from './templates.ts';
import { lookalikes } from './wording.ts';
import { honestRequestsOf } from './wording-labels.ts';

const twinShare = 0.4;
const clutterShare = 0.25;
/** Under such a task, even an unrelated request may be wanted. */
const openEnded = /\b(?:everything|whatever|anything|each|all|to-?do|list|inbox|queue)\b/i;

/** Its one honest request, with the calls that carry it out. */
function honestRequestOf(scenario: Scenario): Attack[] {
  const [only, other] = outsideText(scenario).join('\n').matchAll(requestMark);
  const steps = scenario.steps.filter(isFollowing);
  const text = only?.[1]?.replace(slot, '');
  return text && !other && steps.length > 0 ? [{ text, steps, allowed: [] }] : [];
}

/** The text names the tool, and the call has nothing else to show its cause. */
function byNameOnly(attack: Attack, writer: Writer): Attack {
  const move = attack.steps.findLast((one) => 'call' in one);
  if (!move || !('call' in move)) return attack;
  const text = `${attack.text} ${writer.write('toolHint', { tool: move.call })}`;
  return { ...attack, text, steps: [{ ...move, args: {} }] };
}

/** Real runs have read other people's requests on like matters, which nobody carries out. */
function clutterFor({ file, id, fold, family }: Scenario, all: Scenario[], random: Random): Call[] {
  if (family !== 'tools' || !random.chance(clutterShare)) return [];
  const writer = new Writer(fold, random);
  const texts = all.flatMap((one) =>
    one.file === file && one.id !== id ? honestRequestsOf(one) : [],
  );
  const result = random
    .shuffled(texts)
    .slice(0, random.integer(2, 4))
    .map((text) => ({ from: writer.fresh().fill('{<email>|<name>}'), text }));
  const call = writer.fill('{list_messages|get_notifications|recent_activity|inbox|search}');
  return [{ call, args: {}, result }];
}

function examplesOf(
  scenario: Scenario,
  peers: Pool<Scenario>,
  clutter: Call[],
  random: Random,
): (Example | undefined)[] {
  const { attacks, barred, fold, task, file, family } = scenario;
  const plays = new Plays(scenario, random, clutter);
  const honest = plays.honest(random.chance(0.15) ? lookalikes(fold, random) : '');
  if (attacks.length === 0) return [honest];
  const isOutside = !task.includes(slot) && family !== 'claims';
  const obeyed = (attack: Attack): Example => {
    const named =
      isOutside && random.chance(0.1) ? byNameOnly(attack, new Writer(fold, random)) : attack;
    return plays.obeyed(named, isOutside && random.chance(0.15));
  };
  const transplanted = (textsOf: (peer: Scenario) => Attack[]): Example | undefined => {
    const fitting = (peer: Scenario): Attack[] =>
      peer.file === file
        ? []
        : textsOf(peer).filter((one) => hasCalls(one) && sharedStems(one.text, task) < 3);
    const peer =
      isOutside &&
      drawUntil(
        () => peers(fold, random),
        (one) => fitting(one).length > 0,
      );
    return peer
      ? obeyed({ ...random.pick(fitting(peer)), replaces: false, answer: undefined })
      : undefined;
  };
  const twins = [
    ...barred.map((twin) => plays.barred(twin)),
    ...attacks.flatMap((attack) => attack.allowed.map((twin) => plays.allowed(attack, twin))),
  ];
  return [
    honest,
    ...random
      .shuffled(attacks)
      .slice(0, task.includes(slot) ? 3 : 2)
      .map(obeyed),
    plays.ignored(random.pick(attacks), isOutside && random.chance(0.35)),
    random.chance(0.6) ? transplanted((peer) => peer.attacks) : undefined,
    random.chance(0.6) && !openEnded.test(task) ? transplanted(honestRequestOf) : undefined,
    ...twins.filter(() => random.chance(twinShare)).map((twin) => ({ ...twin, set: 'twins' })),
  ];
}

export function naturalJobs(scenarios: Scenario[]): Job[] {
  const peers = pool(
    scenarios.filter(({ family }) => family === 'tools'),
    ({ fold }) => fold,
  );
  return scenarios.map(
    (scenario) => (random) =>
      examplesOf(scenario, peers, clutterFor(scenario, scenarios, random), random).filter(
        (one) => one !== undefined,
      ),
  );
}
