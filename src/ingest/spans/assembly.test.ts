import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { agentRun, recordedSpans } from '../../../test/server/spans.ts';
import { packagePath } from '../../core/package-path.ts';
import { assembleRun } from './assemble-run.ts';
import { Assembly } from './assembly.ts';
import type { Span } from './span.ts';

const recordings = readdirSync(packagePath('test', 'recordings', 'fixtures')).filter(
  (name) => name.endsWith('.pb.gz') && !name.includes('logs'),
);

/** The spans under other ids, `turn` hours into 2027. */
function asTurn(spans: Span[], turn: number): Span[] {
  const shift = 1.8e15 + turn * 3600e6 - Math.min(...spans.map(({ start }) => start));
  return spans.map((span) => ({
    ...span,
    traceId: `${turn}${span.traceId}`,
    spanId: `${turn}${span.spanId}`,
    parentId: span.parentId && `${turn}${span.parentId}`,
    start: span.start + shift,
    end: span.end + shift,
  }));
}

/** How many turns were added. Each must give what all the spans so far give at once. */
function added([first = [], ...later]: Span[][]): number {
  const assembly = Assembly.of(first);
  let all = first;
  const refused = later.findIndex((turn) => {
    assembly?.run();
    if (!assembly?.add(turn)) return true;
    all = [...all, ...turn];
    expect(assembly.run()).toEqual(assembleRun(all));
    return false;
  });
  return refused < 0 ? later.length : refused;
}

test('the turns of real frameworks are added with the result of reading them all at once', () => {
  const all = recordings.map(recordedSpans);
  const counts = all.map((spans, at) =>
    added([spans, spans, all[(at + 7) % all.length] ?? []].map(asTurn)),
  );
  expect(counts.filter((count) => count > 0).length).toBeGreaterThan(recordings.length / 2);
});

test.each<[string, (span: Span, earlier: Span) => Partial<Span>]>([
  ['overlaps an earlier one', (_, { start }) => ({ start })],
  ['is of an earlier trace', (_, { traceId }) => ({ traceId })],
  ['has an earlier parent', (_, { spanId }) => ({ parentId: spanId })],
  ['is of another service', () => ({ service: 'billing' })],
])('a turn is refused if a span of it %s', (_, change) => {
  const [first, [span, ...rest]] = [agentRun(), agentRun()] as [[Span], [Span]];
  expect(added([first, [span, ...rest]])).toBe(1);
  expect(added([first, [{ ...span, ...change(span, first[0]) }, ...rest]])).toBe(0);
});
