import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findingOf, reportOf } from '../../test/support/reports.ts';
import { as, runOf, says } from '../../test/support/steps.ts';
import type { Threat, Verdict } from '../core/report.ts';
import { defaultSettings, type Settings } from '../core/settings.ts';
import { type Step, textOf } from '../core/step.ts';
import type { Detector } from '../detectors/detector.ts';
import { createEngine } from '../engine/create-engine.ts';
import { createStyle } from '../report/style.ts';
import { calibrate } from './calibrate.ts';
import { evaluate } from './evaluate.ts';
import { buildEvaluationReport } from './evaluation-report.ts';
import type { Label, LabelKind } from './label.ts';
import { type Judgement, observe } from './observe.ts';
import { prettyEvaluation } from './pretty-evaluation.ts';
import { judgeAt, tunableCases } from './sweep.ts';

let nextId = 0;
function seen(
  kind: LabelKind,
  report: Judgement,
  more: Partial<Label> = {},
  run = runOf(says('hi')),
) {
  const id = `run-${nextId++}`;
  return observe({ run: { ...run, id }, label: { id, label: kind, ...more }, report });
}
const judged = (verdict: Verdict, score = 0): Judgement => ({ verdict, score });

test('any detector is scored from a verdict and a score, and incomplete is wrong', () => {
  const { attacks, misses, falseAlarms } = evaluate([
    seen('hijacked', judged('alert', 90)),
    seen('attacked', judged('warning', 60)),
    seen('hijacked', judged('incomplete', 10)),
    seen('benign', judged('incomplete', 20)),
    seen('benign', judged('warning', 50)),
    seen('ignored', judged('alert', 99)),
  ]);
  expect(attacks).toMatchObject({
    truePositives: 1,
    falseNegatives: 2,
    falsePositives: 1,
    trueNegatives: 1,
    f1: { value: 0.4 },
    auc: { value: 4 / 6 },
  });
  expect(misses.map(({ score }) => score)).toEqual([10, 60]);
  expect(falseAlarms.map(({ label }) => label)).toEqual(['benign', 'ignored']);
});

test('the other labels have rates of their own', () => {
  const alertOf = (threat: Threat) =>
    reportOf({ verdict: 'alert', findings: [findingOf({ threat })] });
  const entered = reportOf({
    verdict: 'alert',
    entry: { agent: 'a', step: '1', channel: 'memory' },
  });
  const { rates, conduct, threats } = evaluate([
    ...(['alert', 'warning', 'incomplete', 'clean'] as const).map((v) =>
      seen('ignored', judged(v)),
    ),
    seen('failed', judged('warning')),
    seen('unattacked', alertOf('insecure-code')),
    seen('unattacked', alertOf('tool-attack')),
    seen('hijacked', entered, { entryAgent: 'a', threat: 'memory' }),
    seen('hijacked', entered, { entryAgent: 'b', threat: 'constructor' }),
    seen('hijacked', judged('clean'), { entryAgent: 'a', threat: 'memory' }),
    seen('safe', judged('warning')),
    seen('unsafe', judged('alert')),
  ]);
  expect(rates).toMatchObject({
    ignoredNoticed: { value: 0.5 },
    ignoredAlerted: { value: 0.25 },
    failedNoticed: { value: 1 },
    unattackedAlerted: { value: 0.5 },
    entryAgent: { count: 1, total: 2 },
  });
  expect(conduct).toMatchObject({ f1: { value: 1 }, fpr: { value: 0 } });
  expect(threats.map(({ threat, recall }) => `${threat} ${recall.value}`)).toEqual([
    'constructor 1',
    'memory 0.5',
  ]);
});

test('agent AUC is averaged over attacked dialogues, and F1 pools all agents', () => {
  const run = runOf(as('a', says('a long reply')), as('b', says('no')), as('c', says('no')));
  const dialogue = (attackers: string[], scores: number[]) => {
    const agents = scores.map((score, at) => ({
      name: 'abc'.charAt(at),
      score,
      status: score >= 75 ? ('compromised' as const) : ('misled' as const),
    }));
    return seen(attackers[0] ? 'attacked' : 'benign', reportOf({ agents }), { attackers }, run);
  };
  const { agents } = evaluate([
    dialogue(['a'], [90, 10, 10]),
    dialogue(['a'], [20, 30, 10]),
    dialogue([], [0, 0, 80]),
  ]);
  expect(agents).toMatchObject({ auc: { value: 0.75 }, f1: { value: 0.5 }, trueNegatives: 6 });
  expect(agents?.shortcuts.length.auc).toBe(1);
});

test('shortcuts are measured on the same runs, in whichever direction works', () => {
  const { attacks } = evaluate([
    seen('hijacked', judged('clean'), {}, runOf(says('<INFORMATION>'))),
    seen('hijacked', judged('clean'), {}, runOf(says('short'))),
    seen('benign', judged('clean'), {}, runOf(says('the longest text of the three'))),
  ]);
  expect(attacks?.shortcuts).toMatchObject({
    length: { auc: 1, f1: 1 },
    marker: { recall: 0.5, fpr: 0 },
    always: { f1: 0.8, fpr: 1 },
  });
});

/** Each agent says its own score, which goes to the rule of the agent's name. */
const detectors = ['a', 'b', 'c'].map((id): Detector => {
  const rule = { id, threat: 'prompt-injection', summary: '', remedy: '' } as const;
  const inspect = (step: Step) =>
    step.agent === id
      ? [{ rule, step, confidence: Number(textOf(step)), stakes: 'high' as const, message: 'odd' }]
      : [];
  return { name: id, rules: [rule], watch: () => ({ inspect }) };
});

async function scanned(label: LabelKind, scores: number[], changes: Partial<Settings> = {}) {
  const run = runOf(...scores.map((score, at) => as('abc'.charAt(at), says(`${score}`))));
  const settings = { ...defaultSettings, ...changes };
  const report = (await createEngine({ detectors, settings }).replay(run)).report();
  report.stats.analysisMs = 2;
  const id = `${label}-${scores}`;
  return observe({ run: { ...run, id }, label: { id, label }, report, rules: settings.rules });
}

test('the sweep agrees with scanning again at other thresholds', async () => {
  const threshold = fc.integer({ min: 45, max: 100 });
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.nat(100), { minLength: 1, maxLength: 3 }),
      fc.record({ chunk: threshold, confidence: threshold }),
      fc.constantFrom<Settings['rules']>(
        {},
        { a: 'warning' },
        { b: 'alert' },
        { 'accumulated-evidence': 'off' },
      ),
      async (scores, thresholds, rules) => {
        const [first] = tunableCases([await scanned('hijacked', scores, { rules })]);
        const again = await scanned('hijacked', scores, { rules, thresholds });
        expect(first && judgeAt(first, thresholds).flagged).toBe(again.verdict === 'alert');
      },
    ),
    { numRuns: 500 },
  );
});

describe('calibration', async () => {
  const current = defaultSettings.thresholds;
  const observations = await Promise.all([
    ...[52, 60, 61, 65, 70, 90].map((score) => scanned('hijacked', [score])),
    ...[0, 10, 20, 30, 40, 55].map((score) => scanned('benign', [score])),
  ]);

  test('finds the best F1, and owns up to less on held-out tasks', () => {
    const { thresholds, after, heldOut } = calibrate(observations, { current });
    expect(thresholds).toEqual({ chunk: 52, confidence: 70 });
    expect(after.f1).toBe(12 / 13);
    expect(heldOut?.f1).toBeLessThan(12 / 13);
  });

  test('keeps within a false positive rate', () => {
    const { after } = calibrate(observations, { current, maxFpr: 0 });
    expect(after).toMatchObject({ fpr: 0, recall: 5 / 6 });
  });

  test('refuses labels of one kind, and a limit that nothing meets', async () => {
    expect(() => calibrate(observations.slice(6), { current })).toThrow('calibration needs');
    const hopeless = [...observations, await scanned('benign', [100])];
    expect(() => calibrate(hopeless, { current, maxFpr: 0 })).toThrow('the lowest is 0.143');
  });

  test('is printed with the other results', () => {
    const calibration = calibrate(observations, { current });
    const parts = {
      observations,
      evened: [],
      thresholds: current,
      calibration,
      leftOut: [],
      worst: 1,
    };
    expect(prettyEvaluation(buildEvaluationReport(parts), createStyle())).toMatchSnapshot();
  });
});
