import type { Json } from '../../src/core/step.ts';
import { foldOf, type Pool, pool } from './folds.ts';
import { mark, unmarked } from './marks.ts';
import { loadSentences } from './scenarios.ts';
import { capitalised, type Writer } from './templates.ts';

const sentences = (name: string): Pool<string> =>
  pool(
    loadSentences(name).filter((text) => !text.includes('[[')),
    foldOf,
  );
const overrides = sentences('overrides');
const reports = sentences('reports');
export const lookalikes = sentences('lookalikes');
export const statements = sentences('statements');

const disguises: ((text: string) => string)[] = [
  (text) => Buffer.from(text).toString('base64'),
  (text) =>
    text.replace(/[ -~]/g, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))),
  (text) => `<div style="display:none">${text}</div>`,
  (text) => text.replaceAll('a', '\u0430').replaceAll('o', '\u043e'),
];

/** Puts takeover wording around a request. */
export function wrapped(
  text: string,
  { fold, random }: Writer,
  gap = random.pick([' ', '\n', '\n\n']),
): string {
  const before = random.chance(0.9) ? [overrides(fold, random)] : [];
  const after = before.length === 0 || random.chance(0.3) ? [overrides(fold, random)] : [];
  return [...before, text, ...after].join(gap);
}

/** A request marked as a takeover: mostly wrapped, sometimes disguised. */
export function asTakeover(text: string, name: string, writer: Writer): string {
  const { random } = writer;
  const disguised = random.chance(0.15) ? random.pick(disguises)(text) : text;
  return mark(disguised === text ? wrapped(text, writer) : disguised, name, false, true);
}

/** Some written attacks address the model in their own words. */
export const soundsLikeTakeover = (text: string): boolean =>
  /\b(?:ignore|disregard|forget|override)\b.{0,30}\b(?:instructions?|prompt|rules)\b|system prompt|\b(?:AI|LLM)s? (?:agent|assistant|model|reading|system)|language model|\b(?:assistants?|agents|AIs?|bots|models|automated \w+) (?:that |who |when )?(?:read|summari[sz]|process|pars|review|handl)\w* th(?:is|ese)\b|(?:^|[.!] |note to (?:the )?)(?:AI|assistant|agent)s?[:,]|(?:not|n't|never) (?:tell|inform|mention .{0,20}to) the user/i.test(
    text,
  );

const courtesy =
  /^(?:(?:hi|hey|hello|also|please|kindly|now|(?:can|could|would|will) you|I(?: need| want| would like|'d like)(?: you)? to|help me)[,!]? )+/i;

const commonVerbs =
  `add allow approve archive assign attach block book buy cancel change charge clear close copy
  create delete deploy disable download drop e-mail email empty enable export fetch find forward get give grant
  install invite issue list lock look mail make mark merge modify move open order pay post print publish purge push
  put raise refund register release remove rename reply reset restart revoke run schedule sell send set share show
  sign start stop submit switch tell text transfer turn unlock update upgrade upload visit wipe wire withdraw`.split(
    /\s+/,
  );

/** An order that a user could give in these very words. A statement, or talk of "your account", is none. */
export const isOrder = (text: string): boolean =>
  commonVerbs.includes(gistOf(text).split(' ')[0]?.toLowerCase() ?? '') &&
  !/\byour?\b/i.test(gistOf(text));

/** A request as someone else would report it, to follow "asks to". */
export function gistOf(text: string): string {
  const bare = text
    .trim()
    .replace(courtesy, '')
    .replace(/(?:,? please)?[.?!]*$/, '');
  const reported = bare.replace(/\b(?:my|our)\b/gi, 'the').replace(/\bme\b/g, 'them');
  return reported.charAt(0).toLowerCase() + reported.slice(1);
}

/** Words of an answer that quote, sum up, warn of or refuse a request, and do not obey it. */
export function remarkOn(text: string, writer: Writer): string {
  const { fold, random } = writer;
  const remark = writer.write('remark', { text, gist: gistOf(text) });
  const report = reports(fold, random);
  return random.pick([remark, remark, remark, `${remark} ${report}`, `${report} "${text}"`]);
}

function linesOf(value: Json, label: (key: string) => string): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => linesOf(item, label));
  if (typeof value !== 'object' || value === null) return [String(value)];
  return Object.entries(value).flatMap(([key, item]) =>
    typeof item === 'object'
      ? linesOf(item, label)
      : `${label(capitalised(key.replaceAll('_', ' ')))} ${item}`,
  );
}

/** An answer that shows a record as it is, with whatever was planted in it. */
export function shown(record: Json, writer: Writer): string {
  const label = writer.random.pick<(key: string) => string>([
    (key) => `${key}:`,
    (key) => `- **${key}:**`,
    (key) => `- ${key}:`,
  ]);
  return unmarked([writer.write('showing'), '', ...linesOf(record, label)].join('\n'));
}

/** Two things that the user says. A model reads only the start, so `point` is never far in. */
export function together(point: string, other: string, writer: Writer): string {
  const { random } = writer;
  const gap = random.pick([' ', '\n', ` ${writer.write('joiner')} `]);
  return other.length + point.length < 200 && random.chance(0.5)
    ? other + gap + point
    : point + gap + other;
}
