import { describe, expect, test } from 'vitest';
import { findSecrets } from '../find-secrets.ts';
import { secretShapes } from '../secret-shapes.ts';
import { secretContexts } from './secret-contexts.ts';

const alphabets = { '': 'q7Rw2Zk9Lm4T', hex: 'c7f2e9b4a6d3', capitals: 'Q7RW2ZK5LM4T' };

// Written out, the examples would set off every secret scanner that reads this repository.
function filled(example: string): string {
  return example.replace(/\{(\d+) ?(\w*)\}/g, (_, length, name: keyof typeof alphabets) =>
    ''.padEnd(Number(length), alphabets[name]),
  );
}

test('every row has an example and a counterexample', () => {
  for (const { examples, counterexamples } of [...secretShapes, ...secretContexts]) {
    expect(Math.min(examples.length, counterexamples.length)).toBeGreaterThan(0);
  }
});

describe.each(secretShapes)('the shape of a $kind', ({ kind, examples, counterexamples }) => {
  test.each(examples)('fits %j', (example) => {
    const secret = filled(example);
    expect(findSecrets(`use ${secret} here`)).toEqual([{ kind, start: 4, end: 4 + secret.length }]);
  });

  test.each(counterexamples)('does not fit %j', (text) => {
    expect(findSecrets(`use ${filled(text)} here`)).toEqual([]);
  });
});

describe.each(secretContexts)(
  'a $kind',
  ({ kind, pattern, maskOnly, examples, counterexamples }) => {
    test.each(examples)('is found in %j', (example) => {
      const text = example.replace(/[«»]/g, '');
      const secret = { kind, start: example.indexOf('«'), end: example.indexOf('»') - 1 };
      expect(text.search(pattern)).not.toBe(-1);
      expect(findSecrets(text, { toMask: true })).toEqual([secret]);
      expect(findSecrets(text)).toEqual(maskOnly ? [] : [secret]);
    });

    test.each(counterexamples)('is not found in %j', (text) => {
      expect(findSecrets(text, { toMask: true })).toEqual([]);
    });
  },
);
