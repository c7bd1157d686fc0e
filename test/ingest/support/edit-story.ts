import { expect } from 'vitest';
import { linesOf, lossesOf, readOne } from './read.ts';
import { storyLines } from './story.ts';
import { spanIdOf, type TestSpan } from './vocabulary-writers.ts';

export const [LAST_CALL, RESEARCHER, FIRST_RESEARCH_CALL, FETCH, SECOND_RESEARCH_CALL] = [
  4, 5, 6, 7, 8,
];
export const otherTrace = 'cd'.repeat(16);

export function changed(
  spans: TestSpan[],
  id: number,
  change: (span: TestSpan) => Partial<TestSpan>,
): TestSpan[] {
  return spans.map((span) => (span.spanId === spanIdOf(id) ? { ...span, ...change(span) } : span));
}

export function withValues(
  spans: TestSpan[],
  change: (key: string, value: string) => unknown,
): TestSpan[] {
  return spans.map((span) => ({
    ...span,
    attributes: Object.fromEntries(
      Object.entries(span.attributes).map(([key, value]) => [key, change(key, String(value))]),
    ),
  }));
}

export async function expectStory(content: unknown): Promise<void> {
  const run = await readOne(content);
  expect(linesOf(run)).toEqual(storyLines);
  expect(lossesOf(run)).toEqual([]);
  expect([run.modelCalls, run.toolCalls]).toEqual([4, 2]);
}
