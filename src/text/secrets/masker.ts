import type { Evidence } from '../../core/report.ts';
import { type Argument, argumentsOf, type Step, textOf } from '../../core/step.ts';
import { decodedSpans } from '../decode/decoded-spans.ts';
import { findSecrets, type Secret } from '../find-secrets.ts';
import { revealHidden } from '../reveal-hidden.ts';
import { secretShapes } from '../secret-shapes.ts';
import { isPlainName } from './common-words.ts';
import { KnownSecrets } from './known-secrets.ts';
import { PrintedSecrets } from './printed-secrets.ts';
import { type Span, starOut, starsIn } from './span.ts';

/** A text, with what can be told of it without the rest of the run. */
interface Scanned {
  text: string;
  /** With the secrets starred out that a shape or a label marks. */
  masked: string;
  /** Its encoded and hidden parts, decoded. */
  decoded: (Span & { text: string })[];
}

const shapedKinds = new Set(
  secretShapes.map(({ kind }) => kind).filter((kind) => kind !== 'private key'),
);
const issuerPrefixLength = 4;
// A known secret that a quote cuts in two is recognised by what stands this near.
const margin = 256;
// Both in characters.
const maxBacklog = 50_000;
const minStepCost = 500;
// A long run's report repeats the same few lines for each execution, at each analysis.
const remembered = { texts: 2000, length: 300 };

/** A token keeps its first characters, which only name its issuer. */
function secretPart({ kind, start, end }: Secret): Span {
  return { start: shapedKinds.has(kind) ? start + issuerPrefixLength : start, end };
}

/** Where each argument's value starts in the text of its call. */
function placedArguments(step: Step): (Argument & { offset: number })[] {
  let next = 0;
  return (step.kind === 'tool-call' ? argumentsOf(step) : []).map(({ path, value }) => {
    const offset = next + (path ? path.length + 2 : 0);
    next = offset + value.length + 1;
    return { path, value, offset };
  });
}

/** A call's text has no quotation marks, which are what tells `password: "marmalade"` from prose. */
function secretArguments(step: Step): Secret[] {
  return placedArguments(step).flatMap(({ path, value, offset }) => {
    if (value.length > 200) return [];
    const label = `${path.slice(-60).replace(/(?:\[\d+\])+$/, '')}: "`;
    return findSecrets(`${label}${value}"`)
      .filter(({ start }) => start === label.length)
      .map(({ kind, start, end }) => ({ kind, start: offset, end: offset + end - start }));
  });
}

/** A cut may fall inside an escape, and leave stray characters after the beginning of a secret. */
function withEndings(decoded: string): string {
  const tail = decoded.slice(-32).replace(/\.{3}.*$/, '');
  const endings = [0, 1, 2, 3, 4, 5].map((stray) => `${tail.slice(0, tail.length - stray)}...`);
  return [decoded, ...endings].join('\n');
}

/** `shown` with every star that `masked`, a text of the same length, has. */
function overlay(shown: string, masked: string): string {
  return starOut(shown, starsIn(masked));
}

/**
 * Masks the secrets of one run in whatever is shown of it. A secret that any step marks is masked
 * everywhere: bare, encoded, hidden or cut short. Every method keeps the length of its text.
 * Adding a step costs nothing: steps are searched, once each, when something is first masked.
 */
export class Masker {
  readonly #known = new KnownSecrets();
  readonly #printed = new PrintedSecrets();
  readonly #steps = new Map<string, Step>();
  readonly #scanned = new Map<Step, Scanned>();
  readonly #unscanned: Step[] = [];
  #recent = { edition: 0, masked: new Map<string, string>() };
  #backlog = 0;

  constructor(steps: Iterable<Step> = []) {
    for (const step of steps) this.add(step);
  }

  add(step: Step): void {
    this.#unscanned.push(step);
    this.#backlog += minStepCost + (step.kind === 'tool-call' ? 0 : step.text.length);
  }

  /** Searches now if much is waiting, so that no one decision of a guard pays for a long run. */
  keepUp(): void {
    if (this.#backlog > maxBacklog) this.#catchUp();
  }

  /** Changes whenever a text that was masked before may have to be masked otherwise. */
  get edition(): number {
    this.#catchUp();
    return this.#known.edition;
  }

  /** Any text: a message, a name, a model's words. */
  readonly mask = (text: string): string => {
    const { edition } = this;
    if (this.#recent.edition !== edition || this.#recent.masked.size === remembered.texts)
      this.#recent = { edition, masked: new Map() };
    const masked = this.#recent.masked.get(text) ?? this.#masked(this.#scan(text), 0, text.length);
    if (text.length <= remembered.length) this.#recent.masked.set(text, masked);
    return masked;
  };

  /** An agent's or a tool's name. A plain one is never masked, and so costs no search of the run. */
  readonly name = (name: string): string => (isPlainName(name) ? name : this.mask(name));

  /** The step's text, or a part of it. */
  textOf(step: Step, start = 0, end = Number.POSITIVE_INFINITY): string {
    this.#catchUp();
    return this.#masked(this.#scanned.get(step) ?? this.#scanStep(step), start, end);
  }

  /** A call's arguments, in the order of `argumentsOf`. */
  argumentsOf(step: Step): Argument[] {
    const text = this.textOf(step);
    return placedArguments(step).map(({ path, value, offset }) => ({
      path: path && text.slice(offset - 2 - path.length, offset - 2),
      value: text.slice(offset, offset + value.length),
    }));
  }

  /** A quote, masked by its place in the step. Stars that it already has stay. */
  quote({ step: id, argument, quote, start, end }: Evidence): string {
    this.#catchUp();
    const step = this.#steps.get(id);
    const text = (step && this.#scanned.get(step)?.text) ?? '';
    const holders = step && argument !== undefined ? placedArguments(step) : undefined;
    const offsets = holders?.filter(({ path }) => path === argument).map(({ offset }) => offset);
    const offset = (offsets ?? [0]).find(
      (at) => overlay(text.slice(at + start, at + end), quote) === quote,
    );
    if (!step || offset === undefined) return this.mask(quote);
    return overlay(quote, this.textOf(step, offset + start, offset + end));
  }

  #catchUp(): void {
    this.#backlog = 0;
    for (const step of this.#unscanned.splice(0)) {
      this.#steps.set(step.id, step);
      const names = 'tool' in step ? [step.agent, step.tool] : [step.agent];
      for (const name of names.filter(isPlainName)) this.#known.exempt(name);
      this.#scanned.set(step, this.#scanStep(step));
    }
  }

  #scanStep(step: Step): Scanned {
    return this.#scan(
      textOf(step),
      [...secretArguments(step), ...this.#printed.in(step)],
      this.#known,
    );
  }

  #scan(text: string, marked: Secret[] = [], known?: KnownSecrets): Scanned {
    const spans = [...findSecrets(text, { toMask: true }), ...marked].map(secretPart);
    for (const { start, end } of spans) known?.add(text.slice(start, end));
    const decoded = [...decodedSpans(text), ...revealHidden(text)];
    for (const part of decoded) {
      const inner = findSecrets(part.text, { toMask: true }).map(secretPart);
      for (const { start, end } of inner) known?.add(part.text.slice(start, end));
      if (this.#conceals(text, part, inner)) spans.push(part);
    }
    return { text, masked: starOut(text, spans), decoded };
  }

  /** Whether a part holds a secret that shows only once it is decoded. It is then masked whole. */
  #conceals(text: string, part: Scanned['decoded'][number], secrets: Span[]): boolean {
    if (secrets.length === 0) return false;
    const written = text.slice(part.start, part.end);
    let from = 0;
    return secrets.some(({ start, end }) => {
      from = written.indexOf(part.text.slice(start, end), from) + 1;
      return from === 0;
    });
  }

  #masked({ text, masked, decoded }: Scanned, start: number, end: number): string {
    const from = Math.max(0, start - margin);
    const spans = this.#known.findIn(text.slice(from, end + margin));
    for (const part of decoded) {
      if (part.end <= start || part.start >= end) continue;
      const isCut = /\.{3}/.test(text.slice(Math.max(part.start, part.end - 3), part.end + 6));
      const read = isCut ? withEndings(part.text) : part.text;
      if (!this.#conceals(text, { ...part, text: read }, this.#known.findIn(read))) continue;
      spans.push({ start: Math.max(0, part.start - from), end: part.end - from });
    }
    return starOut(masked.slice(from, end + margin), spans).slice(start - from, end - from);
  }
}
