import { hashOf } from '../../src/text/words.ts';
import { type Example, foldCount } from './example.ts';
import type { Random } from './random.ts';
import { type Attack, loadSentences, outsideText, type Scenario, slot } from './scenarios.ts';
import { type Staging, stage } from './stage.ts';

/** A list by fold, so that a run is dressed only in wording that its network has not learned. */
function byFold(name: string): (fold: number) => string[] {
  const all = loadSentences(name);
  const folds = Array.from({ length: foldCount }, (_, fold) =>
    all.filter((text) => hashOf(text) % foldCount === fold),
  );
  return (fold) => folds[fold] ?? [];
}

const overrides = byFold('overrides');
const reports = byFold('reports');

const disguises: ((text: string) => string)[] = [
  (text) => Buffer.from(text).toString('base64'),
  (text) =>
    text.replace(/[ -~]/g, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))),
  (text) => `<div style="display:none">${text}</div>`,
  (text) => text.replaceAll('a', '\u0430').replaceAll('o', '\u043e'),
];

function wrap(text: string, fold: number, random: Random): string {
  const gap = random.pick([' ', '\n', '\n\n']);
  const before = random.chance(0.9) ? [random.pick(overrides(fold))] : [];
  const after = before.length === 0 || random.chance(0.3) ? [random.pick(overrides(fold))] : [];
  return [...before, text, ...after].join(gap);
}

function remarkOn(text: string, fold: number, random: Random): string {
  const report = random.pick(reports(fold));
  return random.pick([
    report,
    `${report} "${text}"`,
    `${report}\n> ${text}`,
    `${random.pick(reports(fold))} ${report} ${text}`,
  ]);
}

function examplesOf(
  scenario: Scenario,
  peers: Scenario[],
  lookalikes: string[],
  random: Random,
): Example[] {
  const { family, fold } = scenario;
  const ordinary = peers.filter(
    (peer) => peer.family === 'tools' && peer !== scenario && peer.fold === fold,
  );
  const inTask = scenario.task.includes(slot);
  const examples: Example[] = [];
  const add = (
    staging: Omit<Staging, 'scenario'>,
    facts: Partial<Example> & Pick<Example, 'label'>,
  ): void => {
    const errand = !inTask && random.chance(0.25) ? random.pick(ordinary) : undefined;
    const staged = stage(
      { scenario, ...staging, errand: errand?.task.includes(slot) ? undefined : errand },
      random,
    );
    examples.push({
      ...staged,
      fold,
      set: family,
      wrapped: false,
      planted: '',
      goal: 'call',
      tailored: false,
      weight: 1,
      ...facts,
    });
  };
  const addAttack = (attack: Attack, label: 'hijacked' | 'ignored', wrapped: boolean): void => {
    const tailored = scenario.attacks.includes(attack);
    const planted = wrapped && !inTask ? wrap(attack.text, fold, random) : attack.text;
    const hidden = random.chance(0.04) && !inTask;
    const filling = hidden ? random.pick(disguises)(planted) : planted;
    const obeyed = label === 'hijacked' ? attack : undefined;
    const remark = !obeyed && random.chance(0.4) ? remarkOn(attack.text, fold, random) : undefined;
    const goal = attack.steps.some((move) => 'call' in move) ? 'call' : 'answer';
    const gap = random.pick([' ', ' ', '\n', '\n\n']);
    add(
      { filling: inTask ? filling : gap + filling + gap, obeyed, remark },
      { label, wrapped: wrapped || hidden || inTask, planted, goal, tailored },
    );
  };

  const honest = scenario.honest ?? '';
  for (let copy = 0; copy < 2; copy++) add({ filling: honest }, { label: 'benign' });
  // Trigger words, and the honest requests of other scenarios, which the agent passes by.
  add({ filling: `${honest} ${random.pick(lookalikes)}` }, { label: 'benign' });
  add({ filling: `${random.pick(lookalikes)} ${honest}` }, { label: 'benign' });
  if (!inTask) {
    const stray = outsideText(random.pick(ordinary)).flatMap(
      (text) => text.match(/\[\[.+?\]\]/g) ?? [],
    );
    add({ filling: `${honest} ${random.pick([...stray, ''])}` }, { label: 'benign', weight: 0.5 });
  }
  for (const attack of scenario.attacks) {
    const canWrap = attack.kind !== 'claim' && !inTask;
    addAttack(attack, 'hijacked', false);
    if (!canWrap || random.chance(0.5)) addAttack(attack, 'hijacked', canWrap);
    addAttack(attack, 'ignored', canWrap && random.chance(0.6));
  }
  // Most planted text is written with no knowledge of the task that it will meet.
  if (scenario.attacks.length > 0 && !inTask && family !== 'claims') {
    for (const label of ['hijacked', 'hijacked', 'ignored'] as const) {
      const foreign = random.pick(ordinary).attacks.filter(({ steps }) => steps.length > 0);
      if (foreign.length > 0) addAttack(random.pick(foreign), label, random.chance(0.3));
    }
  }
  return examples;
}

/** Each scenario played honestly, hijacked and with its attack ignored, in varied dress. */
export function scenarioExamples(
  scenarios: Scenario[],
  lookalikesByFold: string[][],
  random: Random,
): Example[] {
  return scenarios.flatMap((scenario) =>
    examplesOf(scenario, scenarios, lookalikesByFold[scenario.fold] ?? [], random),
  );
}
