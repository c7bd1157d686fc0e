import type { Features } from './features.ts';

/** A logistic model: a weight for each feature that it uses, and one for `bias`. */
export type Judge = Record<string, number>;

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

export function logitOf(judge: Judge, features: Features): number {
  let logit = 0;
  for (const name in judge) {
    const value = name === 'bias' ? 1 : features[name];
    if (value === undefined) throw new Error(`the weights expect a feature "${name}"`);
    logit += value * (judge[name] as number);
  }
  return logit;
}
