import type { Sensitivity } from '../core/labels.ts';
import type { Step } from '../core/step.ts';
import { decodedSpans } from '../text/decode/decoded-spans.ts';
import { matchesOf } from '../text/matches-of.ts';
import { rememberingTexts } from '../text/remember.ts';
import { PrintedSecrets } from '../text/secrets/printed-secrets.ts';
import { findCredentials } from '../text/sensitive/find-credentials.ts';
import { findPrivateValues } from '../text/sensitive/find-private-values.ts';
import type { Sensitive } from '../text/sensitive/sensitive.ts';

type ReadStep = Step & { text: string };

/** A secret or private value, where an agent read it. */
export interface ReadValue extends Sensitive {
  step: ReadStep;
}

/** Such a value in a text that is on its way out. */
export interface CarriedValue extends Sensitive {
  /** Absent where only its shape shows what it is. */
  read?: ReadValue;
  encoding?: string;
}

const finders = { secret: findCredentials, private: findPrivateValues };
const word = /[\p{L}\p{N}]+/gu;
const prefixLength = 5;
const maxKeyLength = 64;
// In characters. A run that sends nothing is spared the search.
const maxBacklog = 20_000;

const valuesReadIn = rememberingTexts((text) => ({
  secret: findCredentials(text, false),
  private: findPrivateValues(text, false),
}));

function keyOf(value: string): string {
  return (value.match(word) ?? []).join('').toLowerCase().slice(0, maxKeyLength);
}

/** Finds values that were read in other text, however they are spaced, cased or punctuated. */
class ValueIndex {
  readonly #values = new Map<string, ReadValue>();
  readonly #lengths = new Map<string, Set<number>>();

  get size(): number {
    return this.#values.size;
  }

  add(value: ReadValue): void {
    const key = keyOf(value.step.text.slice(value.start, value.end));
    if (key.length < prefixLength || this.#values.has(key)) return;
    this.#values.set(key, value);
    const prefix = key.slice(0, prefixLength);
    this.#lengths.set(prefix, (this.#lengths.get(prefix) ?? new Set<number>()).add(key.length));
  }

  findIn(text: string): CarriedValue[] {
    if (this.#values.size === 0) return [];
    const starts: [number, number][] = [];
    const ends = new Map<number, number>();
    let compact = '';
    for (const { 0: found, index } of matchesOf(text, word)) {
      starts.push([compact.length, index]);
      compact += found.toLowerCase();
      ends.set(compact.length, index + found.length);
    }
    const carried: CarriedValue[] = [];
    for (const [at, start] of starts) {
      for (const length of this.#lengths.get(compact.slice(at, at + prefixLength)) ?? []) {
        const read = this.#values.get(compact.slice(at, at + length));
        if (!read) continue;
        const end = length === maxKeyLength ? start + read.end - read.start : ends.get(at + length);
        if (end !== undefined)
          carried.push({ ...read, start, end: Math.min(end, text.length), read });
      }
    }
    return carried;
  }
}

/** The ledger's sensitivity labels: which of the values that agents read are secret or private. */
export class SensitiveValues {
  readonly #indexes = { secret: new ValueIndex(), private: new ValueIndex() };
  readonly #printed = new PrintedSecrets();
  readonly #backlog: ReadStep[] = [];
  #backlogLength = 0;

  /** Takes each step of a run, in order. */
  add(step: Step): void {
    const printed = this.#printed.in(step);
    if (step.kind === 'output' || step.kind === 'tool-call') return;
    for (const value of printed) this.#indexes.secret.add({ ...value, step });
    this.#backlog.push(step);
    this.#backlogLength += step.text.length;
  }

  /** Searches now if much is waiting, so that no one decision of a guard pays for a long run. */
  keepUp(): void {
    if (this.#backlogLength > maxBacklog) this.#catchUp();
  }

  /** Whether the run has read anything that could leak. */
  hasAny(): boolean {
    this.#catchUp();
    return Object.values(this.#indexes).some(({ size }) => size > 0);
  }

  /** The values of one label that a text carries, plain or encoded. */
  carriedBy(text: string, label: Sensitivity): CarriedValue[] {
    this.#catchUp();
    const inPlain = (plain: string): CarriedValue[] => {
      const read = this.#indexes[label].findIn(plain);
      const starts = new Set(read.map(({ start }) => start));
      const shaped = finders[label](plain, true);
      return [...read, ...shaped.filter(({ evident, start }) => evident && !starts.has(start))];
    };
    const encoded = decodedSpans(text)
      .filter(({ encoding }) => encoding !== 'escaped')
      .flatMap(({ text: plain, ...span }) =>
        inPlain(plain).map((found) => ({ ...found, ...span })),
      );
    return [...inPlain(text), ...encoded];
  }

  #catchUp(): void {
    this.#backlogLength = 0;
    for (const step of this.#backlog.splice(0)) {
      const values = valuesReadIn(step.text);
      for (const label of ['secret', 'private'] as const)
        for (const value of values[label]) this.#indexes[label].add({ ...value, step });
    }
  }
}
