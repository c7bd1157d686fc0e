import type { Actor } from './api/field-schemas.ts';
import type { Intervention } from './api/guard-schemas.ts';
import type { Alert } from './api/schemas.ts';

const deeds = { block: 'blocked', hold: 'held', cut: 'cut', quarantine: 'quarantined' };

/** What a guard did, such as `blocked` or `would have cut`. */
export function deedOf({
  kind,
  mode,
  answer,
}: Pick<Intervention, 'kind' | 'mode' | 'answer'>): string {
  if (mode === 'observe') return `would have ${deeds[kind]}`;
  return kind === 'hold' && answer ? `held, then ${answer}` : deeds[kind];
}

/** What became of an alert's step. */
export function fateOf({
  outcome,
  mode,
  answer,
}: Pick<Alert, 'outcome' | 'mode' | 'answer'>): string {
  if (outcome === 'stopped') return mode ? `stopped, in ${mode} mode` : 'stopped';
  if (answer === 'approved') return 'happened, with approval';
  return `happened, ${mode ? `in ${mode} mode` : 'with no linked guard'}`;
}

/** Who did something, such as `with the key, from 127.0.0.1`. */
export function actorOf({ credential, address }: Actor): string {
  const name = { key: 'the key', none: 'no key' }[credential] ?? credential;
  return `with ${name}, from ${address}`;
}
