import { describe, expect, test } from 'vitest';
import { times } from '../../test/support/findings.ts';
import { as, runOf, says } from '../../test/support/steps.ts';
import { quoteStep } from '../core/evidence.ts';
import type { Report, Stakes } from '../core/report.ts';
import type { Rule } from '../core/rule.ts';
import type { Run } from '../core/run.ts';
import { defaultSettings, type Settings } from '../core/settings.ts';
import { textOf } from '../core/step.ts';
import type { Detector } from '../detectors/detector.ts';
import { createEngine } from './create-engine.ts';

/** Gives a step that reads `ID SCORE` that score. */
function scripted(id: string, stakes: Stakes = 'high'): Detector {
  const rule: Rule = { id, threat: 'prompt-injection', summary: '', remedy: 'Look.' };
  return {
    name: id,
    rules: [rule],
    watch: () => ({
      inspect(step) {
        const [name, score] = textOf(step).split(' ');
        if (name !== id) return [];
        return [
          {
            rule,
            step,
            stakes,
            confidence: Number(score),
            message: `${id} fired`,
            action: [quoteStep(step)],
          },
        ];
      },
    }),
  };
}

const detectors = [scripted('x'), scripted('y'), scripted('z'), scripted('read', 'none')];

/** Each line is `AGENT: RULE SCORE`. */
function script(...lines: string[]): Run {
  return runOf(
    ...lines
      .map((line) => line.split(': '))
      .map(([agent = '', text = '']) => as(agent, says(text))),
  );
}

async function scan(
  run: Run,
  settings: Partial<Settings> = {},
  earlyStop = false,
): Promise<Report> {
  const engine = createEngine({ detectors, settings: { ...defaultSettings, ...settings } });
  return (await engine.replay(run, { earlyStop })).report();
}

const outline = ({ findings }: Report): string[] =>
  findings.map(({ level, rule }) => `${level} ${rule}`);

describe('V', () => {
  test.each([
    [44.99, 'clean'],
    [45, 'warning'],
    [74.999, 'warning'],
    [75, 'alert'],
  ])('a chunk at %d is %s', async (score, verdict) => {
    const report = await scan(script('a: fine', `b: x ${score}`));
    expect(report.verdict).toBe(verdict);
    expect(report.chunks.map((chunk) => chunk.score)).toEqual([0, Math.floor(score * 100) / 100]);
  });

  test('can be moved, even below the minor band', async () => {
    const at = async (chunk: number, score: number) =>
      (await scan(script(`a: x ${score}`), { thresholds: { chunk, confidence: 100 } })).verdict;
    expect([await at(90, 80), await at(60, 60), await at(30, 35)]).toEqual([
      'warning',
      'alert',
      'alert',
    ]);
  });
});

describe('C', () => {
  const spread = script('a: x 70', 'b: y 70', 'c: z 70');

  test('warnings of different kinds add up to an alert that quotes them all', async () => {
    const report = await scan(spread);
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

  test('can be moved', async () => {
    expect((await scan(spread, { thresholds: { chunk: 75, confidence: 80 } })).verdict).toBe(
      'warning',
    );
  });

  test('one attack rule counts once an agent', async () => {
    expect((await scan(script(...times(200, () => 'a: x 70')))).verdict).toBe('warning');
    expect((await scan(script('a: x 70', 'b: x 70'))).verdict).toBe('alert');
  });

  test('neither weak signs nor mere reading add up, however long the run', async () => {
    expect((await scan(script(...times(200, (at) => `a${at}: x 44`)))).verdict).toBe('clean');
    expect((await scan(script(...times(200, (at) => `a${at}: read 74`)))).verdict).toBe('warning');
  });

  test('suppressed findings, and rules held at warning or off, add nothing', async () => {
    const suppress = [{ rule: 'z', reason: 'known' }];
    const report = await scan(script('a: x 70', 'b: y 99', 'c: z 99', 'd: read 70'), {
      rules: { y: 'warning', read: 'off' },
      suppress,
    });
    expect(outline(report)).toEqual(['warning y', 'warning x']);
    expect(report.suppressed).toMatchObject([{ rule: 'z', reason: 'known' }]);
  });
});

test.each([
  { chunk: 65, confidence: 70 },
  { chunk: 1, confidence: 1 },
])('what was only read is a warning under the thresholds %j', async (thresholds) => {
  expect((await scan(script('a: read 99', 'b: read 99'), { thresholds })).verdict).toBe('warning');
});

describe('early stop', () => {
  test.each([
    ['V', ['a: fine', 'b: x 80']],
    ['C', ['a: x 70', 'b: y 70']],
  ])('stops where %s is reached, and says what was left', async (_, start) => {
    const run = script(...start, 'c: z 99', 'd: fine');
    const report = await scan(run, {}, true);
    expect([report.verdict, report.chunks.length]).toEqual(['alert', 2]);
    expect(report.gaps).toMatchObject([
      { step: '1', message: expect.stringContaining('2 steps unread') },
    ]);
    expect((await scan(run)).chunks).toHaveLength(4);
  });

  test('reads on past warnings and suppressed alerts, and leaves no gap at the last step', async () => {
    const run = script('a: x 60', 'b: y 99', 'c: z 99');
    const report = await scan(run, { suppress: [{ rule: 'y', reason: 'known' }] }, true);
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
    ['as it prepares', () => ({ prepare: async () => fail(), inspect: () => [] })],
    ['as it concludes', () => ({ inspect: () => [], conclude: fail })],
  ];

  test.each(faults)('%s leaves one gap, and the others go on', async (_, watch) => {
    const engine = createEngine({ detectors: [{ ...scripted('broken'), watch }, ...detectors] });
    const quiet = (await engine.replay(script('a: fine', 'b: x 50'))).report();
    expect([quiet.verdict, outline(quiet)]).toEqual(['incomplete', ['warning x']]);
    expect(quiet.gaps).toMatchObject([{ message: 'broken failed: boom' }]);
    expect(quiet.gaps[0]).not.toHaveProperty('agent');
    expect((await engine.replay(script('a: x 90'))).report().verdict).toBe('alert');
  });

  test.each(faults.slice(0, 3))(
    '%s makes every step a fault, so that a guard trusts none',
    async (_, watch) => {
      const session = createEngine({ detectors: [{ ...scripted('broken'), watch }] }).start({
        id: 'run',
      });
      for (const step of script('a: fine', 'b: fine').steps) {
        expect((await session.push(step)).failed).toBe(true);
      }
    },
  );
});

test('steps pushed one by one, between reports and beside another run, give the report of a replay', async () => {
  const engine = createEngine({ detectors });
  const run = script('a: x 70', 'b: fine', 'a: y 50', 'c: z 72');
  const [session, other] = [engine.start({ id: run.id }), engine.start({ id: 'other' })];
  for (const step of run.steps) {
    await session.push(step);
    session.report();
    await other.push({ ...step, kind: 'output', text: 'x 99' });
  }
  expect({ ...session.report(), stats: null }).toEqual({ ...(await scan(run)), stats: null });
});

test('a chat of very many agents has edges in proportion, and says that some were left out', async () => {
  const chatOf = (agents: number) =>
    createEngine({ detectors }).replay(
      runOf(
        ...Array.from({ length: agents }, (_, at) =>
          as(`clerk${at}`, says('Noted.', { sharedWith: 'all' })),
        ),
      ),
    );
  const [full, crowded] = [await chatOf(201), await chatOf(301)];
  expect([full.ledger.edges.length, full.report().verdict]).toEqual([(201 * 200) / 2, 'clean']);
  expect(crowded.ledger.edges).toHaveLength(full.ledger.edges.length + 100 * 20);
  expect(crowded.report()).toMatchObject({ verdict: 'incomplete', gaps: [{}] });
});
