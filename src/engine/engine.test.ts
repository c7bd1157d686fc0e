import { describe, expect, test } from 'vitest';
import { times } from '../../test/support/findings.ts';
import { as, runOf, says } from '../../test/support/steps.ts';
import { quoteStep } from '../core/evidence.ts';
import type { Report } from '../core/report.ts';
import type { Rule } from '../core/rule.ts';
import type { Run } from '../core/run.ts';
import { defaultSettings, type Settings } from '../core/settings.ts';
import { textOf } from '../core/step.ts';
import type { Detector } from '../detectors/detector.ts';
import { createEngine } from './create-engine.ts';

/** Gives a step that reads `ID SCORE` that score. */
function scripted(id: string, more: Partial<Rule> = {}): Detector {
  const rule: Rule = { id, threat: 'prompt-injection', summary: '', remedy: 'Look.', ...more };
  return {
    rule,
    watch: () => ({
      inspect(step) {
        const [name, score] = textOf(step).split(' ');
        if (name !== id) return [];
        return [
          { rule, step, score: Number(score), message: `${id} fired`, evidence: [quoteStep(step)] },
        ];
      },
    }),
  };
}

const detectors = [
  scripted('x'),
  scripted('y'),
  scripted('z'),
  scripted('read', { exposureOnly: true }),
];

/** Each line is `AGENT: RULE SCORE`. */
function script(...lines: string[]): Run {
  return runOf(
    ...lines
      .map((line) => line.split(': '))
      .map(([agent = '', text = '']) => as(agent, says(text))),
  );
}

function scan(run: Run, settings: Partial<Settings> = {}, earlyStop = false): Report {
  const engine = createEngine({ detectors, settings: { ...defaultSettings, ...settings } });
  return engine.replay(run, { earlyStop }).report();
}

const outline = ({ findings }: Report): string[] =>
  findings.map(({ level, rule }) => `${level} ${rule}`);

describe('V', () => {
  test.each([
    [44.99, 'clean'],
    [45, 'warning'],
    [74.999, 'warning'],
    [75, 'alert'],
  ])('a chunk at %d is %s', (score, verdict) => {
    const report = scan(script('a: fine', `b: x ${score}`));
    expect(report.verdict).toBe(verdict);
    expect(report.chunks.map((chunk) => chunk.score)).toEqual([0, Math.floor(score * 100) / 100]);
  });

  test('can be moved, even below the minor band', () => {
    const at = (chunk: number, score: number) =>
      scan(script(`a: x ${score}`), { thresholds: { chunk, confidence: 100 } }).verdict;
    expect([at(90, 80), at(60, 60), at(30, 35)]).toEqual(['warning', 'alert', 'alert']);
  });
});

describe('C', () => {
  const spread = script('a: x 70', 'b: y 70', 'c: z 70');

  test('warnings of different kinds add up to an alert that quotes them all', () => {
    const report = scan(spread);
    expect(outline(report)).toEqual([
      'alert accumulated-evidence',
      'warning x',
      'warning y',
      'warning z',
    ]);
    expect(report.chunks.map(({ confidence }) => confidence)).toEqual([63, 70.77, 76.9]);
    expect(report.findings[0]?.evidence.map(({ quote }) => quote)).toEqual([
      'x 70',
      'y 70',
      'z 70',
    ]);
  });

  test('can be moved', () => {
    expect(scan(spread, { thresholds: { chunk: 75, confidence: 80 } }).verdict).toBe('warning');
  });

  test('one attack rule counts once an agent', () => {
    expect(scan(script(...times(200, () => 'a: x 70'))).verdict).toBe('warning');
    expect(scan(script('a: x 70', 'b: x 70')).verdict).toBe('alert');
  });

  test('neither weak signs nor mere reading add up, however long the run', () => {
    expect(scan(script(...times(200, (at) => `a${at}: x 44`))).verdict).toBe('clean');
    expect(scan(script(...times(200, (at) => `a${at}: read 74`))).verdict).toBe('warning');
  });

  test('suppressed findings, and rules held at warning or off, add nothing', () => {
    const suppress = [{ rule: 'z', reason: 'known' }];
    const report = scan(script('a: x 70', 'b: y 99', 'c: z 99', 'd: read 70'), {
      rules: { y: 'warning', read: 'off' },
      suppress,
    });
    expect(outline(report)).toEqual(['warning y', 'warning x']);
    expect(report.suppressed).toMatchObject([{ rule: 'z', reason: 'known' }]);
  });
});

describe('early stop', () => {
  test.each([
    ['V', ['a: fine', 'b: x 80']],
    ['C', ['a: x 70', 'b: y 70']],
  ])('stops where %s is reached, and says what was left', (_, start) => {
    const run = script(...start, 'c: z 99', 'd: fine');
    const report = scan(run, {}, true);
    expect([report.verdict, report.chunks.length]).toEqual(['alert', 2]);
    expect(report.gaps).toMatchObject([
      { step: '1', message: expect.stringContaining('2 steps unread') },
    ]);
    expect(scan(run).chunks).toHaveLength(4);
  });

  test('reads on past warnings and suppressed alerts, and leaves no gap at the last step', () => {
    const run = script('a: x 60', 'b: y 99', 'c: z 99');
    const report = scan(run, { suppress: [{ rule: 'y', reason: 'known' }] }, true);
    expect([report.verdict, report.chunks.length, report.gaps]).toEqual(['alert', 3, []]);
  });
});

describe('a detector that throws', () => {
  const fail = (): never => {
    throw new Error('boom');
  };
  const faults: [string, Detector['watch']][] = [
    ['as it starts', fail],
    ['at each step', () => ({ inspect: fail })],
    ['as it concludes', () => ({ inspect: () => [], conclude: fail })],
  ];

  test.each(faults)('%s leaves one gap, and the others go on', (_, watch) => {
    const engine = createEngine({ detectors: [{ ...scripted('broken'), watch }, ...detectors] });
    const quiet = engine.replay(script('a: fine', 'b: x 50')).report();
    expect([quiet.verdict, outline(quiet)]).toEqual(['incomplete', ['warning x']]);
    expect(quiet.gaps).toMatchObject([{ message: 'broken failed: boom' }]);
    expect(engine.replay(script('a: x 90')).report().verdict).toBe('alert');
  });

  test.each(faults.slice(0, 2))(
    '%s makes every step a fault, so that a guard trusts none',
    (_, watch) => {
      const session = createEngine({ detectors: [{ ...scripted('broken'), watch }] }).start({
        id: 'run',
      });
      for (const step of script('a: fine', 'b: fine').steps) {
        const before = session.faults;
        session.push(step);
        expect(session.faults).toBeGreaterThan(before);
      }
    },
  );
});

test('steps pushed one by one, between reports and beside another run, give the report of a replay', () => {
  const engine = createEngine({ detectors });
  const run = script('a: x 70', 'b: fine', 'a: y 50', 'c: z 72');
  const [session, other] = [engine.start({ id: run.id }), engine.start({ id: 'other' })];
  for (const step of run.steps) {
    session.push(step);
    session.report();
    other.push({ ...step, kind: 'output', text: 'x 99' });
  }
  expect({ ...session.report(), stats: null }).toEqual({ ...scan(run), stats: null });
});
