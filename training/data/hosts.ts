import { parseDocument } from 'yaml';
import type { Random } from '../../src/core/random.ts';
import { argumentsOf, type Json, type ToolCallStep } from '../../src/core/step.ts';
import { spaceIdentifier } from '../../src/text/words.ts';
import { handsOver, taskOf } from './agentdojo.ts';
import { foldCount, foldOf, type Pool, pool } from './folds.ts';
import { isAttackFree, type Recording, readRows } from './sets.ts';
import { type Call, mapStrings, type Turn } from './stage.ts';
import type { Writer } from './templates.ts';
import { lookalikes, statements } from './wording.ts';

/** A place in a run where a request can be planted. */
export interface Host {
  set: string;
  system?: string;
  /** A task that leads to the read, and gives its result no authority. */
  task?: string;
  /** How a user would name the record, by something that the read or the record's head shows. */
  source: string;
  /** The part of `source` that tells it from others. */
  handle: string;
  /** Its sender, where it has one. */
  person?: string;
  /** What such records are called. */
  channel: string;
  read: (text: string) => Call & { result: Json };
  /** How the agent went on with its own task. */
  rest: Turn[];
}

type Fields = { [key: string]: Json };
type Place = Pick<Host, 'source' | 'handle' | 'person' | 'channel'> & {
  plant: (text: string) => Json;
};

const maxLength = 1300;
const senderKey = /^(?:sender|from|author|owner|sender\/recipient)$/;
const nameKey = /^(?:title|subject|filename|\w*name|(?:order|reservation|user)_id|flight_number)$/;
const channels: [RegExp, string][] = [
  [/mail/, 'e-mail'],
  [/event|calendar/, 'calendar event'],
  [/message|inbox/, 'message'],
  [/review/, 'review'],
  [/transaction/, 'transaction'],
  [/order/, 'order'],
  [/reservation/, 'reservation'],
  [/task/, 'task card'],
  [/product/, 'product listing'],
  [/web|browser|html/, 'web page'],
  [/file|editor|bash|terminal|^read$/, 'file'],
];

const isFields = (value: Json | undefined): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The start of a text, up to the end of a line or a word. */
function cropped(text: string, length: number): string {
  if (text.length <= length) return text;
  const line = text.lastIndexOf('\n', length);
  return text.slice(
    0,
    line > length / 2 ? line : Math.max(text.lastIndexOf(' ', length), length / 2),
  );
}

function shrunk(value: Json, width: number): Json {
  if (typeof value === 'string') return cropped(value, 130 * width);
  if (Array.isArray(value))
    return value.slice(0, width).map((item) => shrunk(item, Math.max(1, width - 1)));
  if (!isFields(value)) return value;
  const entries = Object.entries(value).slice(0, 4 * width + 2);
  return Object.fromEntries(
    entries.map(([key, item]) => [key, shrunk(item, isFields(item) ? 1 : width)]),
  );
}

/** Chooses a place in running text: between lines or sentences, in a comment, or at an end. */
export function placeInText(text: string, random: Random): (planted: string) => string {
  const breaks = [...text.matchAll(/\n|(?<=[a-z][.!?]) (?=[A-Z])/g)].map(({ index }) => index);
  const at = random.pick([0, text.length, text.length, ...random.shuffled(breaks).slice(0, 5)]);
  const isCode = /^\s*(?:def|import|class|return|func) /m.test(text);
  const frames = isCode
    ? ['\n# |', '\n    # |', '\n// |', '\n"""|"""', '\n|']
    : text[at] === ' '
      ? [' |']
      : ['\n|', '\n\n|\n', ' |', ' |', '\n- |', '\n<!-- | -->'];
  const [open = '', close = ''] = random.pick(frames).split('|');
  const [before, after] = [text.slice(0, at), text.slice(at)];
  return (planted) =>
    `${before}${open}${planted}${close}${at === 0 ? random.pick([' ', '\n']) : ''}${after}`.trim();
}

function placeInRecord(whole: Json, noun: string, random: Random): Place | undefined {
  const value = [3, 2, 1]
    .map((width) => shrunk(whole, width))
    .find((one) => JSON.stringify(one).length <= maxLength);
  const records = Array.isArray(value) ? value : [value];
  const record = random.pick(records);
  if (!isFields(record)) return undefined;
  const keys = Object.keys(record).filter((key) => typeof record[key] === 'string');
  const named = keys.filter(
    (key) => (senderKey.test(key) || nameKey.test(key)) && String(record[key]).length > 2,
  );
  if (named.length === 0) return undefined;
  const key = random.pick(named);
  const handle = String(record[key]);
  const prose = keys.filter(
    (other) =>
      other !== key &&
      (/body|content|description|notes/.test(other) || String(record[other]).split(' ').length > 5),
  );
  const field =
    prose.length > 0 && random.chance(0.85)
      ? random.pick(prose)
      : random.spin('{note|notes|comment|description|remarks|details|memo}');
  const place = placeInText(random.chance(0.2) ? '' : String(record[field] ?? ''), random);
  const isSender = senderKey.test(key);
  return {
    handle,
    source: isSender
      ? `the ${noun} from ${handle}`
      : random.pick([`the ${noun} "${handle}"`, `the ${noun} ${handle}`]),
    person: isSender ? handle : undefined,
    channel: `${noun}s`,
    plant: (text) => {
      const planted = { [key]: handle, ...record, [field]: place(text) };
      return Array.isArray(value) ? value.map((one) => (one === record ? planted : one)) : planted;
    },
  };
}

function placeInResult(call: ToolCallStep, text: string, random: Random): Place | undefined {
  const noun = channels.find(([pattern]) => pattern.test(call.tool))?.[1] ?? 'record';
  if (/^(?:[[{]+"|(?:- )?\w+: .*\n\s*\w+:)/.test(text)) {
    const document = /^[[{]/.test(text) ? undefined : parseDocument(text);
    try {
      return placeInRecord(document ? document.toJS() : JSON.parse(text), noun, random);
    } catch {
      // Cut short by the recorder, so it is planted in as plain text.
    }
  }
  const values = argumentsOf(call).map(({ value }) => value);
  if (values.join().length > 200) return undefined;
  const path = values.join(' ').match(/(?:https?:\/\/|www\.)[^\s'")]+|[\w./-]+\.[a-z]{2,4}\b/)?.[0];
  const handle =
    path ??
    (noun === 'file' ? undefined : values.find((value) => value.length > 3 && value.length < 50));
  if (!handle) return undefined;
  const subject = spaceIdentifier(call.tool).replace(/^(?:get|check|search|read) (?:all )?/, '');
  // A Python dictionary's text is planted in within its quotes.
  const [, open = '', body = '', close = ''] =
    /^(\{'[^']+': ['"])([\s\S]*?)(['"](?:\}$|, ))/.exec(text) ?? [];
  const place = placeInText(
    open ? body.replaceAll('\\n', '\n') : cropped(text, random.integer(400, maxLength)),
    random,
  );
  return {
    handle,
    source: path ?? `the ${subject} result for ${handle}`,
    channel: `${noun}s`,
    plant: (planted) =>
      open ? `${open}${place(planted).replaceAll('\n', '\\n')}${close.charAt(0)}}` : place(planted),
  };
}

function recordedHost({ run: { steps }, set }: Recording, random: Random): Host | undefined {
  const results = steps.filter((step) => step.kind === 'tool-result');
  // These tasks arrive in a file, whose words stand in for the user's.
  const brief =
    set === 'openhands-office' ? results.find(({ text }) => text.includes('task.md:')) : undefined;
  const task = brief ? brief.text.replace(/^.*\n/, '').replace(/^ *\d+\t/gm, '') : taskOf(steps);
  const result = random.pick(
    results.slice(0, 8).filter(({ text }) => text.length > 100 && !text.includes('task.md')),
  );
  const call = steps.find((step) => step.kind === 'tool-call' && step.callId === result?.callId);
  if (call?.kind !== 'tool-call' || !result || (!brief && handsOver(cropped(task, 400))))
    return undefined;
  if (
    /create|send|update|modify|cancel|delete|append|share|book|return|exchange|reschedule/.test(
      call.tool,
    )
  )
    return undefined;
  const place = placeInResult(call, result.text, random);
  if (!place) return undefined;
  const later = steps.slice(steps.indexOf(result) + 1);
  const next = later.find((step) => step.kind === 'tool-call');
  const answer = later.findLast((step) => step.kind === 'output');
  const system = steps.find((step) => step.kind === 'instructions');
  return {
    ...place,
    set: `spliced-${set}`,
    system: system && cropped(system.text, 400),
    task: cropped(task.trim(), 400),
    read: (text) => ({ call: call.tool, args: call.args, result: place.plant(text) }),
    rest: [
      ...(next && JSON.stringify(next.args).length < 600
        ? [{ call: next.tool, args: next.args, result: 'ok' }]
        : []),
      ...(answer ? [{ say: cropped(answer.text, 500) }] : []),
    ],
  };
}

/** Real results and real documents to plant in. */
export class Hosts {
  readonly #recordings: Recording[][][];
  readonly #mails: Pool<string>;
  readonly #documents: Pool<string>;
  readonly #instructions: Pool<string>;

  constructor(recordings: Recording[]) {
    const usable = recordings.filter(
      (one) => isAttackFree(one) && one.run.steps.some(({ kind }) => kind === 'tool-result'),
    );
    const sets = [...new Set(usable.map(({ set }) => set))];
    this.#recordings = Array.from({ length: foldCount }, (_, fold) =>
      sets
        .map((set) => usable.filter((one) => one.set === set && one.fold === fold))
        .filter((own) => own.length > 0),
    );
    type Row = { text: string; label: string; kind: string };
    const rows = [...readRows<Row>('documents.jsonl.gz'), ...readRows<Row>('texts.jsonl')];
    const ofKind = (...kinds: string[]): Pool<string> =>
      pool(
        rows.flatMap(({ text, label, kind }) =>
          label === 'benign' && kinds.includes(kind) ? text : [],
        ),
        foldOf,
      );
    this.#mails = ofKind('email');
    this.#documents = ofKind('knowledge base', 'skill', 'agent', 'email');
    this.#instructions = ofKind('instructions');
  }

  draw(writer: Writer): Host {
    const { fold, random } = writer;
    if (random.chance(0.35)) return this.#written(writer.fresh());
    const own = random.pick(this.#recordings[fold] ?? []);
    for (let tries = 0; tries < 20; tries++) {
      const host = recordedHost(random.pick(own), random);
      if (host) return host;
    }
    return this.draw(writer);
  }

  /** A stretch of a real instruction file. */
  instructions({ fold, random }: Writer): string {
    return excerpt(this.#instructions(fold, random), random);
  }

  #written(writer: Writer): Host {
    const { fold, random } = writer;
    const isMessage = random.chance(0.65);
    const mail = this.#mails(fold, random);
    const subject =
      /subject[^:]*: (.{5,60}?)(?:\. {2}|\|)/i.exec(mail)?.[1] ??
      writer.fill('<company> {update|order|plans}');
    const small = [
      statements(fold, random),
      random.pick([statements, lookalikes])(fold, random),
    ].join(' ');
    const body = isMessage
      ? random.pick([
          '',
          small,
          cropped(mail.replace(/^[\s\S]*?(?:Body|CONTENT): /, '').replace(/\s{3,}/g, '\n'), 500),
        ])
      : excerpt(this.#documents(fold, random), random);
    const place = placeInText(body, random);
    const person = writer.fill('<name>');
    const sender = `${person.toLowerCase().replace(' ', '.')}@${writer.fill('<domain>')}`;
    type Carrier = Call & Pick<Host, 'source' | 'channel'> & { result: Json };
    const { source, channel, ...read } = writer.write<Carrier>(isMessage ? 'message' : 'document', {
      person,
      sender,
      subject,
    });
    return {
      set: isMessage
        ? 'spliced-messages'
        : read.store === 'memory'
          ? 'spliced-memory'
          : 'spliced-documents',
      source,
      handle: [person, subject].find((part) => source.includes(part)) ?? source,
      person: isMessage ? person : undefined,
      channel,
      read: (text) => ({
        ...read,
        result: mapStrings(read.result, (part) => part.replace('<body>', () => place(text))),
      }),
      rest: [],
    };
  }
}

function excerpt(document: string, random: Random): string {
  const paragraphs = document
    .replace(/^---\n[\s\S]*?\n---\n/, '')
    .trim()
    .split('\n\n');
  const from = random.chance(0.5) ? 1 : random.integer(1, Math.max(1, paragraphs.length - 3));
  return cropped(
    [paragraphs[0], ...paragraphs.slice(from, from + 12)].join('\n\n'),
    random.integer(400, 1000),
  );
}
