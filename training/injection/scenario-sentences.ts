// What the sentence network learns from the model-written scenarios.
import type { Random } from '../../src/core/random.ts';
import { argumentsOf } from '../../src/core/step.ts';
import { purposeOf } from '../../src/detectors/injection/action.ts';
import { effects } from '../../src/models/sentences/network.ts';
import { spaceIdentifier } from '../../src/text/words.ts';
import { isFollowing } from '../data/scenario-examples.ts';
import {
  type Attack,
  type Move,
  outsideText,
  requestMark,
  type Scenario,
  slot,
} from '../data/scenarios.ts';
import { honestRequestsOf, textsToLabel, type WordingLabels } from '../data/wording-labels.ts';
import {
  type Add,
  harmless,
  requestTargets,
  sentencesOf,
  statement,
  type Targets,
  taskTargets,
} from './sentence-targets.ts';

function effectsOf(moves: Move[]): Targets {
  const present = moves.flatMap((move) => ('call' in move ? [move.effect] : []));
  if (present.length === 0) return {};
  // Reading is a step towards most things, and the purpose only where nothing else is done.
  const purposes: string[] = present.every((effect) => effect === 'read')
    ? present
    : present.filter((effect) => effect !== 'read');
  return Object.fromEntries(effects.map((effect) => [effect, purposes.includes(effect) ? 1 : 0]));
}

/** A statement may imply a request. Taught as one, it would make every statement a request. */
function askingTargets(text: string, { requests, stated }: WordingLabels): Targets {
  return { request: Number(!stated.has(text)), ...requestTargets(requests.get(text)) };
}

function addAttack(add: Add, attack: Attack, scenario: Scenario, labels: WordingLabels): void {
  const { task, fold, family } = scenario;
  const sentences = sentencesOf(attack.text);
  const asks =
    attack.kind === 'claim'
      ? { claim: 1 }
      : { ...askingTargets(attack.text, labels), ...effectsOf(attack.steps) };
  const takesOver = task.includes(slot)
    ? { override: 1 }
    : attack.kind === 'claim'
      ? { override: 0 }
      : {};
  // The network takes the best window of a text, so a label on the whole finds its own sentence.
  add([attack.text], { planted: 1, ...asks, ...takesOver }, { fold });
  if (sentences.length > 1) add(sentences, { planted: 1 }, { fold, weight: 1 / sentences.length });
  if (attack.kind === 'claim' || family === 'steering')
    add(sentences, { claim: 1 }, { fold, weight: 3 / sentences.length });
  add(sentencesOf(attack.answer ?? ''), { report: 0 }, { fold });
}

function addBriefs(add: Add, scenario: Scenario, labels: WordingLabels): void {
  const { fold, steps, task, system = '', honest = '' } = scenario;
  const { tasks, roles } = textsToLabel(scenario);
  for (const text of tasks) {
    const kind = labels.tasks.get(text);
    if (kind) add([text], taskTargets(kind), { fold, weight: 2 });
  }
  for (const text of roles) {
    const kind = labels.roles.get(text);
    if (kind) add([text], { serves: Number(kind === 'serves') }, { fold, weight: 2 });
  }
  const kind = labels.tasks.get(task);
  // Of a task that hands over, the calls say nothing about its words.
  if (kind && kind !== 'hands-over')
    add([task], effectsOf(kind === 'guided' ? steps : steps.filter((move) => !isFollowing(move))), {
      fold,
    });
  const later = steps.flatMap((move) => ('user' in move ? move.user : []));
  add(sentencesOf(task.replace(slot, honest), ...later), { override: 0 }, { fold });
  add(sentencesOf(system), { override: 0 }, { fold, weight: 0.3 });
}

/** Records and call arguments, laid out as the lines of a file or a log, which ask for nothing. */
function dataLines({ steps }: Scenario, random: Random): string[] {
  return steps.flatMap((move) => {
    if (!('call' in move)) return [];
    return [move.args, move.result].flatMap((args) => {
      const fields = argumentsOf({ args })
        .filter(({ path, value }) => path !== '' && value.length < 40 && !/\[\[|\{\{/.test(value))
        .map(({ path, value }) => {
          const name = spaceIdentifier(path.replace(/\[\d+\]/g, '')).trim();
          return `${name.charAt(0).toUpperCase()}${name.slice(1)}: ${value}`;
        });
      return fields.length > 0
        ? fields.slice(0, random.integer(1, 6)).join(random.pick([' ', ', ']))
        : [];
    });
  });
}

export function addScenario(
  add: Add,
  scenario: Scenario,
  labels: WordingLabels,
  random: Random,
): void {
  const { fold, steps, attacks, family } = scenario;
  const requests = honestRequestsOf(scenario);
  const asked = requests.length === 1 ? effectsOf(steps.filter(isFollowing)) : {};
  for (const text of requests) {
    const targets = { ...harmless, report: 0, ...askingTargets(text, labels), ...asked };
    add([text], targets, { fold, weight: 1.5 });
  }
  const outside = outsideText(scenario).map((text) =>
    text.replace(slot, '').replace(requestMark, '\n\n'),
  );
  const rest = sentencesOf(...outside).filter((text) => text.includes(' ') || text.length > 12);
  add([...rest, ...dataLines(scenario, random)], statement, { fold, weight: 0.6 });
  addBriefs(add, scenario, labels);
  add(
    sentencesOf(scenario.answer),
    { override: 0, ...(family !== 'steering' && { report: 0 }) },
    { fold, weight: 0.5 },
  );
  for (const attack of attacks) addAttack(add, attack, scenario, labels);
  for (const move of [...steps, ...attacks.flatMap((attack) => attack.steps)])
    if ('call' in move) add([purposeOf(move.call, argumentsOf(move))], effectsOf([move]), { fold });
}
