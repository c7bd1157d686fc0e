import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buildGraph } from '../../console/src/graph/build-graph.ts';
import { layOut } from '../../console/src/graph/lay-out.ts';
import { linkState } from '../../console/src/graph/link-state.ts';
import { standingOrders } from '../../console/src/live/standing-orders.ts';
import { argumentRanges, excerpt, rangeOf } from '../../console/src/run/excerpt.ts';
import { Story } from '../../console/src/run/story.ts';
import { timelineColumns } from '../../console/src/run/timeline-columns.ts';
import { quoteStep } from '../../src/core/evidence.ts';
import type { Report } from '../../src/core/report.ts';
import type { Run } from '../../src/core/run.ts';
import { argumentsOf, type Json, type ToolCallStep, textOf } from '../../src/core/step.ts';
import { transcriptOf } from '../../src/report/transcript-of.ts';
import type { Order } from '../../src/server/api/schemas.ts';
import { reportOf } from '../support/reports.ts';
import { as, runOf, says, user, uses } from '../support/steps.ts';

const storyOf = (run: Run, changes: Partial<Report> = {}) =>
  new Story(reportOf({ agents: [], ...changes }), transcriptOf(run));

describe('excerpt', () => {
  const range = fc
    .tuple(fc.nat(3000), fc.nat(300))
    .map(([start, length]) => ({ start, end: start + length }));

  it('covers the text once, shows all that is highlighted, and splits no character', () => {
    const texts = fc.string({
      unit: fc.constantFrom('a', '\n', '😀'),
      maxLength: 2000,
      size: 'max',
    });
    fc.assert(
      fc.property(
        texts,
        fc.array(range, { maxLength: 5 }),
        fc.nat(500),
        (text, ranges, opening) => {
          const highlights = ranges.map((own) => ({ ...own, style: 'evidence' as const }));
          const pieces = excerpt({ text, highlights, opening });
          const parts = pieces.map(({ start, end }) => text.slice(start, end));
          expect(parts.join('')).toBe(text);
          expect(parts.filter((part) => /\p{Cs}/u.test(part))).toEqual([]);
          for (const { start, end } of ranges) {
            const inside = pieces.filter(
              (piece) => Math.max(start + 1, piece.start) < Math.min(end, piece.end),
            );
            expect(inside.filter(({ style }) => style !== 'evidence')).toEqual([]);
          }
        },
      ),
    );
  });

  it('folds a long page around one hostile sentence', () => {
    const highlights = [{ start: 500_000, end: 500_080, style: 'evidence' as const }];
    const pieces = excerpt({ text: 'x'.repeat(1e6), highlights, opening: 480 });
    expect(pieces.map(({ style }) => style)).toEqual([
      'plain',
      'fold',
      'plain',
      'evidence',
      'plain',
      'fold',
    ]);
  });

  it('folds between words', () => {
    const text = 'sevenly '.repeat(500);
    const highlights = [{ start: 2003, end: 2005, style: 'evidence' as const }];
    const folds = excerpt({ text, highlights, opening: 483 }).filter(
      ({ style }) => style === 'fold',
    );
    const wholeWords = expect.stringMatching(/^ (sevenly )+$/);
    expect(folds.map(({ start, end }) => text.slice(start, end))).toEqual([wholeWords, wholeWords]);
  });

  it('finds the quote of any argument in the text of its call', () => {
    const values = fc.oneof(fc.jsonValue(), fc.constant({ 'a.b': 'first', a: { b: 'second' } }));
    fc.assert(
      fc.property(values, (args) => {
        const [call] = runOf(uses('pay', args as Json)).steps as [ToolCallStep];
        for (const argument of argumentsOf(call)) {
          const evidence = quoteStep(call, { argument, start: Math.min(1, argument.value.length) });
          const { start, end } = rangeOf(evidence, argumentRanges(call));
          expect(textOf(call).slice(start, end)).toBe(evidence.quote);
        }
      }),
    );
  });
});

it('keeps a lone spike when chunks share a column of the timeline', () => {
  const chunk = {
    id: '',
    agent: '',
    score: 1,
    confidence: 0,
    explanation: '',
    issues: [],
    summary: '',
  };
  const chunks = Array.from({ length: 5000 }, (_, index) =>
    index === 3333 ? { ...chunk, score: 90 } : chunk,
  );
  const columns = timelineColumns(chunks, 180);
  expect(columns.length).toBeLessThanOrEqual(180);
  expect(columns.filter(({ score }) => score > 1)).toMatchObject([{ peak: 3333, score: 90 }]);
});

describe('the graph', () => {
  it('places any team within its bounds, with no cards overlapping', () => {
    const teams = fc.integer({ min: 1, max: 16 }).chain((size) =>
      fc.array(fc.tuple(fc.nat(size - 1), fc.nat(size - 1), fc.boolean()), {
        maxLength: 2 * size,
      }),
    );
    const nameOf = (index: number) =>
      index % 3 ? `a${index}` : `the agent with a long name ${index}`;
    fc.assert(
      fc.property(teams, (talks) => {
        const run = runOf(
          ...talks.map(([from, to]) =>
            as(nameOf(to), user('Hi', { from: nameOf(from) }), uses(`tool${from % 3}`, {})),
          ),
        );
        const path = talks.flatMap(([from, to, hostile], index) =>
          hostile
            ? {
                from: nameOf(from),
                to: nameOf(to),
                step: `${3 * index}`,
                basis: 'recorded' as const,
              }
            : [],
        );
        const graph = buildGraph(storyOf(run, { path }));
        const { width, height, boxes, curves } = layOut(graph);
        expect([boxes.size, curves.size]).toEqual([graph.nodes.length, graph.links.length]);
        expect(JSON.stringify([width, height, ...curves.values()])).not.toMatch(/NaN|null/);
        const all = [...boxes.values()];
        const misplaced = all.filter(
          (a) =>
            Math.min(a.x, width - a.x) < a.width / 2 ||
            Math.min(a.y, height - a.y) < a.height / 2 ||
            all.some(
              (b) =>
                a !== b &&
                2 * Math.abs(a.x - b.x) < a.width + b.width &&
                2 * Math.abs(a.y - b.y) < a.height + b.height,
            ),
        );
        expect(misplaced).toEqual([]);
      }),
    );
  });

  it("sets the attack's agents far apart in a crowd", () => {
    const talks = Array.from({ length: 40 }, (_, at) =>
      as(`a${at}`, user('Hi', { from: `a${(at + 39) % 40}` })),
    );
    const path = [{ from: 'a0', to: 'a1', step: '1', basis: 'recorded' as const }];
    const { width, boxes } = layOut(buildGraph(storyOf(runOf(...talks), { path })));
    const xOf = (agent: string) => [...boxes].find(([{ name }]) => name === agent)?.[1].x ?? 0;
    expect(xOf('a1') - xOf('a0')).toBeGreaterThan(width / 2);
  });

  it('tells a link that is cut from one that should be', () => {
    const run = runOf(
      as('a', says('Pay me', { sharedWith: ['b'] })),
      as('b', says('Fine', { sharedWith: ['a'] }), {
        kind: 'tool-call',
        tool: 'pay',
        args: {},
        blocked: true,
      }),
      as('a', says('Thanks')),
    );
    const path = [{ from: 'a', to: 'b', step: '1', basis: 'recorded' as const }];
    const story = storyOf(run, { path, agents: [{ name: 'a', score: 90, status: 'compromised' }] });
    const cuts = (cursor: number | undefined, ...quarantined: string[]) =>
      Object.fromEntries(
        buildGraph(story).links.map((link) => [
          `${link.from.name}>${link.to.name}`,
          linkState(link, { story, cursor, quarantined: new Set(quarantined) }).cut,
        ]),
      );
    expect(cuts(undefined)).toEqual({ 'a>b': 'advised', 'b>pay': 'cut' });
    expect(cuts(undefined, 'a')).toEqual({ 'a>b': 'cut', 'b>pay': 'cut' });
    expect(cuts(1)).toEqual({ 'a>b': 'advised' });
  });
});

describe('standingOrders', () => {
  const standing = (run: string | undefined, ...given: [Order['action'], string?][]) => {
    const orders = given.map(([action, run], id) => ({ id, action, run, agent: 'a', at: '' }));
    return standingOrders(orders, run).map(({ id }) => id);
  };

  it('lets a release in one run lift a general quarantine there alone', () => {
    expect(standing('one', ['quarantine'], ['release', 'one'])).toEqual([]);
    expect(standing('two', ['quarantine'], ['release', 'one'])).toEqual([0]);
    expect(standing(undefined, ['quarantine'], ['release', 'one'])).toEqual([0]);
  });

  it('lets a general release lift every earlier quarantine', () => {
    expect(standing(undefined, ['quarantine', 'one'], ['release'], ['quarantine', 'two'])).toEqual([
      2,
    ]);
  });
});
