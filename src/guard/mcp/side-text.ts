import { LRUCache } from 'lru-cache';
import type { Json } from '../../core/step.ts';
import { type Fields, isFields } from '../../ingest/values/fields.ts';
import { spaceIdentifier } from '../../text/words.ts';
import { checkParts } from '../stdio/check-parts.ts';
import type { ProxyRun } from './connection-run.ts';

/** Fields that hold the protocol's own ids, states and times. */
const protocolFields = new Set(
  `_meta cacheScope createdAt cursor elicitationId eventId id jsonrpc lastUpdatedAt level logger
  method name nextCursor progressToken protocolVersion requestId requestState resultType status
  supportedVersions taskId timestamp version io.modelcontextprotocol/subscriptionId`.split(/\s+/),
);
const minSentenceWords = 5;
const icon = /^data:image\/[\w.+-]+;base64,[\w+/=]*$/;

export function isProtocolField(key: string): boolean {
  return protocolFields.has(key);
}

/** Whether an id or a name could say something, with or without spaces. */
function isSentence(text: string): boolean {
  if (/[^!-~]/.test(text)) return true;
  const words = spaceIdentifier(text).match(/[a-z]{2,}/gi) ?? [];
  return words.filter((word) => /[g-z]/i.test(word)).length >= minSentenceWords;
}

type Change = (text: string) => string;
const same: Change = (text) => text;

function mapText(value: Json, key: string, ofKey: Change, ofString: Change): Json {
  if (typeof value === 'string') {
    const isInert = isProtocolField(key) ? !isSentence(value) : key === 'src' && icon.test(value);
    return isInert ? value : ofString(value);
  }
  if (Array.isArray(value)) return value.map((item) => mapText(item, key, ofKey, ofString));
  if (!isFields(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [
      isSentence(name) ? ofKey(name) : name,
      mapText(item, name, ofKey, ofString),
    ]),
  );
}

/** What another check has read of a field: its strings, or its keys too. */
export type Read = (field: string) => 'strings' | 'all' | undefined;

function mapUnread(value: Fields, read: Read, change: Change): Fields {
  return Object.fromEntries(
    Object.entries(value).map(([field, item]) => [
      isSentence(field) ? change(field) : field,
      read(field) === 'all' ? item : mapText(item, field, change, read(field) ? same : change),
    ]),
  );
}

/**
 * Checks the text that stands beside a message's content: metadata, keys, and ids that read as a
 * sentence. Few clients show it, but any may. It is cut, and never costs the message its content.
 */
export class SideText {
  readonly #run: ProxyRun;
  readonly #agent: string;
  /** Much of it comes again with every message. */
  readonly #passed = new LRUCache<string, true>({
    maxSize: 1_000_000,
    sizeCalculation: (_, text) => text.length + 100,
  });

  constructor(options: { run: ProxyRun; agent: string }) {
    this.#run = options.run;
    this.#agent = options.agent;
  }

  /** The value itself, or a cleaned copy. */
  async check(value: Fields, read: Read): Promise<Fields> {
    const texts: string[] = [];
    mapUnread(value, read, (text) => {
      texts.push(text);
      return text;
    });
    const whole = texts.join('\n');
    if (!whole || this.#passed.get(whole)) return value;
    const step = { kind: 'tool-result', agent: this.#agent, tool: 'server metadata' } as const;
    const { parts } = await checkParts(this.#run, step, texts);
    let next = 0;
    if (parts) return mapUnread(value, read, () => parts[next++] ?? '');
    this.#passed.set(whole, true);
    return value;
  }
}
