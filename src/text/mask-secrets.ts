import { Masker } from './secrets/masker.ts';

/** Masks a text that belongs to no run, such as an error's message. A run has its `Masker`. */
export function maskSecrets(text: string): string {
  const step = { kind: 'output', id: '', agent: '', chunk: '', text } as const;
  return new Masker([step]).textOf(step);
}
