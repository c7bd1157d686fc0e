import { type Step, textOf } from '../../core/step.ts';
import type { Secret } from '../find-secrets.ts';
import { secretTerms } from './vocabulary.ts';

const maxResultLength = 300;

/** Finds the secret that a command printed bare, which only the command shows to be one. */
export class PrintedSecrets {
  readonly #calls = new Map<string, Step>();

  /** Takes each step of a run, in order. */
  in(step: Step): Secret[] {
    if (step.kind === 'tool-call') this.#calls.set(`${step.agent}\n${step.callId}`, step);
    if (step.kind !== 'tool-result' || step.text.length > maxResultLength) return [];
    const call = this.#calls.get(`${step.agent}\n${step.callId}`);
    const [, value] = secretTerms.bareValue.pattern.exec(step.text.trim()) ?? [];
    if (!call || !value) return [];
    const command = textOf(call);
    // What a service answers to a key is no key.
    const isPrinted = secretTerms.secretVariable.pattern.test(command) && !/https?:/.test(command);
    const start = step.text.indexOf(value);
    return isPrinted
      ? [{ kind: 'secret from the environment', start, end: start + value.length }]
      : [];
  }
}
