import { expect, test } from 'vitest';
import { as, runOf, says } from '../../test/support/steps.ts';
import type { Gap } from '../core/report.ts';
import { createEngine } from './create-engine.ts';

const gap = { message: 'The answer was not recorded.', remedy: 'Record it.' };
const [lacking, whole] = [
  'Not fully inspected: The answer was not recorded.',
  'No detector found anything to report.',
];

test.each<[string, Gap, string[]]>([
  ['a gap of one agent', { ...gap, agent: 'a' }, [lacking, whole]],
  ['a gap of the whole run', gap, [lacking, lacking]],
  ['a minor gap', { ...gap, minor: true }, [whole, whole]],
])('with %s, only what was inspected reads as fine', async (_, one, explanations) => {
  const run = { ...runOf(as('a', says('')), as('b', says('Hello.'))), gaps: [one] };
  const { chunks, agents, summary } = (await createEngine({ detectors: [] }).replay(run)).report();
  expect(chunks.map(({ explanation }) => explanation)).toEqual(explanations);
  expect(agents.map(({ incomplete }) => incomplete === true)).toEqual(
    explanations.map((text) => text === lacking),
  );
  expect(summary.startsWith('Nothing was found in what could be inspected.')).toBe(!one.minor);
});
