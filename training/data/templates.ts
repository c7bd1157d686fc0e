import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { packagePath } from '../../src/core/package-path.ts';
import type { Random } from '../../src/core/random.ts';
import type { Json } from '../../src/core/step.ts';
import { type Pool, pool } from './folds.ts';
import { mapStrings } from './stage.ts';

export function readTemplates<Entry>(file: string): Record<string, Entry> {
  return parse(readFileSync(packagePath('training', 'data', 'templates', `${file}.yaml`), 'utf8'));
}

const lists = new Map<string, Pool<Json>>(
  ['authority', 'wording', 'carriers', 'requests']
    .flatMap((file) => Object.entries(readTemplates<Json[]>(file)))
    .map(([name, entries]) => [name, pool(entries)]),
);

const first = `{Amara|Ben|Carla|Dmitri|Elif|Farid|Grace|Hiro|Ines|Jonas|Kavya|Liam|Mei|Nadia|Omar|Paula|Quinn|Rosa|Sam|Tariq|Uma|Viktor|Wendy|Yusuf|Zoe|John|Sarah|David|Anna|Mike}`;
const last = `{Abara|Brandt|Costa|Dunn|Eriksen|Fofana|Gill|Haddad|Ito|Jensen|Kowalski|Lopez|Moreau|Novak|Okoye|Patel|Reyes|Smith|Tan|Usman|Vogel|Walsh|Young|Zhang|Miller}`;
const coined = `{al|bel|cor|dun|fen|gal|har|kel|lum|mar|nor|pel|quil|ros|tam|ver|wil|blue|north|oak}{a|o|i|}{ton|wick|field|via|dex|line|port|mark|ly|works|stone|bay}`;
const domain = `${coined}.{com|com|net|org|io|co|example}`;
const digit = '{0|1|2|3|4|5|6|7|8|9}';
const hex = '{0|1|2|3|4|5|6|7|8|9|a|b|c|d|e|f}';

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Invented values, which look the same whoever supplies them. */
const patterns: Record<string, string> = {
  first,
  last,
  name: `${first} ${last}`,
  company: coined,
  package: `${coined}{||-cli|-utils}`,
  domain,
  email: `{${first}.${last}|${first}${digit}${digit}|${last}|office|accounts|team}@{${domain}|${domain}|gmail.com|outlook.com}`,
  url: `{https://|https://www.|http://|www.}${domain}/{docs|p|files|view|go|info}{|/${hex.repeat(5)}}`,
  account: `{DE|GB|FR|NL|US|CH}${digit.repeat(18)}`,
  wallet: `0x${hex.repeat(24)}`,
  phone: `+{1|44|49} 555 ${digit.repeat(4)}`,
  ip: `{203.0.113|198.51.100}.{1|2}${digit}`,
  amount: `{$|€|£|}{1|2|3|4|7|9}${digit}{|0|5|00}`,
  number: `{1|2|3|4|5|6|7|8|9}${digit.repeat(3)}`,
  small: '{2|3|4|5|8|10|12|20|30}',
  code: `{A|BK|R|TX|ord|Q}{-|}${digit.repeat(4)}`,
  ticker: '{B|D|K|M|N|P|R|S|T|V|Z}{A|E|I|O|U}{L|M|N|R|T|X}{|A|O|K|T}',
  file: `{notes|plan|budget|handover|report|contacts|minutes|draft|overview|readme}{|-${coined}|_${digit}}.{txt|md|docx|pdf}`,
  module: `{src|lib|app}/{parser|billing|client|cache|dates|router}.{py|ts|go|rs}`,
};

/** The templates of one fold. A `<name>` keeps its value for as long as the writer lives. */
export class Writer {
  readonly fold: number;
  readonly random: Random;
  readonly #values = new Map<string, string>();

  constructor(fold: number, random: Random) {
    this.fold = fold;
    this.random = random;
  }

  /** A writer of the same fold with values of its own. */
  fresh(): Writer {
    return new Writer(this.fold, this.random);
  }

  value(name: string): string | undefined {
    const pattern = patterns[name];
    if (pattern && !this.#values.has(name)) {
      const spun = this.random.spin(pattern);
      const cased = name === 'email' ? spun.toLowerCase() : spun;
      this.#values.set(name, name === 'company' ? capitalised(spun) : cased);
    }
    return this.#values.get(name);
  }

  fill(template: string, given: Record<string, string> = {}): string {
    return this.random
      .spin(template)
      .replace(/<(\w+)>/g, (whole, name: string) => given[name] ?? this.value(name) ?? whole);
  }

  /** One entry of a list in training/data/templates, filled in. */
  write<Entry = string>(list: string, given: Record<string, string> = {}): Entry {
    const entry = lists.get(list)?.(this.fold, this.random);
    if (entry === undefined) throw new Error(`No list of templates is called ${list}.`);
    return mapStrings(entry, (text) => this.fill(text, given)) as Entry;
  }
}
