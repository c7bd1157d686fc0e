import { expect, test } from 'vitest';
import { readSafetensors, writeSafetensors } from './safetensors.ts';

const tensors = {
  small: { shape: [3], data: Int8Array.of(-1, 0, 1) },
  wide: { shape: [1, 2], data: Float32Array.of(0.5, -2) },
};
const bytes = writeSafetensors({ format: 'demo', version: 1, metadata: { by: 'é' }, tensors });
const read = (more = {}) =>
  readSafetensors({ bytes, file: 'w', format: 'demo', version: 1, ...more });

test('reads back what it wrote, from any offset', () => {
  const stored = read({ bytes: Uint8Array.of(0, ...bytes).subarray(1) });
  expect(stored.metadata.get('by')).toBe('é');
  expect(stored.tensor('wide', 'F32')).toEqual(tensors.wide);
  expect(stored.tensor('small', 'I8')).toEqual(tensors.small);
});

test('says what is wrong with a file', () => {
  expect(() => read({ bytes: Buffer.from('{"json": true}') })).toThrow('w: not a safetensors file');
  expect(() => read({ format: 'graph' })).toThrow('not a graph file');
  expect(() => read({ version: 2 })).toThrow('reads version 2');
  expect(() => read().tensor('wide', 'I8')).toThrow('no I8 tensor "wide"');
  expect(() => read({ bytes: bytes.subarray(0, -1) }).tensor('small', 'I8')).toThrow('cut short');
});
