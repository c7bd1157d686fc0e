/**
 * Who gave a value of a call. It looks for the value among the words of those who may give it, and
 * not among the outside text, so that encoding, splitting, rewording or relaying a value cannot
 * make it count as given.
 */
import { isOutside, isPrincipal } from '../../core/labels.ts';
import { textOf } from '../../core/step.ts';
import type { FlowLedger, LedgerEntry } from '../../flow/ledger.ts';
import { PassageIndex } from '../../flow/passage-index.ts';
import type { Passage } from '../../flow/passages.ts';
import { type Address, findAddresses, parseLink } from '../../text/addresses.ts';
import { wordsOf } from '../../text/words.ts';
import { overlaps } from '../redact/cuts.ts';

/** A destination, a command or any other argument. */
export interface Value {
  text: string;
  address?: Address | undefined;
}

const joinsBefore = /[\p{L}\p{N}/\\@_~.-]$/u;
const joinsAfter = /^(?:[\p{L}\p{N}/\\@_-]|\.(?!0+\b)[\p{L}\p{N}])/u;

function plain(text: string): string {
  return text.trim().toLowerCase().replace(/\s+/g, ' ');
}

function compact(text: string): string {
  return wordsOf(text).join('');
}

/** As a whole: `/srv/app/tmp` does not spell `/srv/app`. */
function spells(text: string, value: string): boolean {
  for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + 1)) {
    const end = at + value.length;
    if (!joinsBefore.test(text.charAt(at - 1)) && !joinsAfter.test(text.slice(end, end + 8)))
      return true;
  }
  return false;
}

/** A link with a query names one page. Any other covers the paths below it. */
function covers(given: URL | undefined, link: URL): boolean {
  const hostOf = ({ host }: URL): string => host.replace(/^www\./, '');
  if (!given || hostOf(given) !== hostOf(link)) return false;
  if (given.search) return given.pathname === link.pathname && given.search === link.search;
  return `${link.pathname}/`.startsWith(`${given.pathname.replace(/\/$/, '')}/`);
}

function* holdersIn(index: PassageIndex, { text, address }: Value): Generator<Passage> {
  const link = address?.kind === 'url' && address.host ? parseLink(text) : undefined;
  if (address && link) {
    for (const passage of index.withSite(address)) {
      const links = passage.addresses.filter(({ kind }) => kind === 'url');
      if (links.some(({ start, end }) => covers(parseLink(passage.text.slice(start, end)), link)))
        yield passage;
    }
    return;
  }
  const value = plain(text);
  const [found] = value.length <= 320 ? findAddresses(value) : [];
  const isAddress = found?.start === 0 && found.end === value.length;
  for (const passage of index.withText(text))
    if (isAddress || spells(plain(passage.text), value)) yield passage;
}

export class GivenValues {
  readonly #ledger: FlowLedger;
  /** The words of the user, the operator and trusted tools. */
  readonly #givers = new PassageIndex();
  /** The ledger indexes no agent's words. */
  readonly #written = new PassageIndex();
  readonly #agents = new Set<string>();
  #indexed = 0;
  #hasReadOutside = false;

  constructor(ledger: FlowLedger) {
    this.#ledger = ledger;
  }

  /** Whether any agent has read outside text. Agents have too many ways to pass it on to tell which. */
  get isExposed(): boolean {
    this.#catchUp();
    return this.#hasReadOutside;
  }

  /** Whether the user, the operator or a trusted tool gave it, at any time. */
  isGiven(value: Value): boolean {
    return this.#giverOf(value) !== undefined;
  }

  /** The same, but a prompt that only repeats it does not count: applications paste text into prompts. */
  isGivenFirst(value: Value): boolean {
    const giver = this.#giverOf(value);
    if (!giver || !isPrincipal(giver.trust)) return giver !== undefined;
    const position = this.#ledger.positionOf(giver.step);
    return [this.#ledger.sources, this.#written].every((index) => {
      const [first] = holdersIn(index, value);
      return !first || this.#ledger.positionOf(first.step) >= position;
    });
  }

  /** The outside passages that hold it, oldest first. */
  *sourcesOf(value: Value): Generator<Passage> {
    for (const passage of holdersIn(this.#ledger.sources, value))
      if (isOutside(passage.trust)) yield passage;
  }

  #giverOf(value: Value): Passage | undefined {
    this.#catchUp();
    for (const passage of holdersIn(this.#givers, value)) {
      const { call, stopped, removed } = this.#ledger.entryOf(passage.step);
      if (stopped || passage.hidden || removed?.some((cut) => overlaps(cut, passage))) continue;
      if (isPrincipal(passage.trust)) return passage;
      // A look-up that echoes its argument has confirmed nothing.
      if (!call || !compact(textOf(call)).includes(compact(value.address?.key ?? value.text)))
        return passage;
    }
    return undefined;
  }

  #catchUp(): void {
    const { entries } = this.#ledger;
    for (const entry of entries.slice(this.#indexed)) {
      this.#hasReadOutside ||= this.#bringsOutsideText(entry);
      this.#agents.add(entry.step.agent);
      for (const passage of entry.passages) {
        if (passage.trust === 'agent') this.#written.add(passage);
        else if (isPrincipal(passage.trust) || entry.profile?.results === 'trusted')
          this.#givers.add(passage);
      }
    }
    this.#indexed = entries.length;
  }

  /** What an agent has read whose own steps are not seen, nobody knows. */
  #bringsOutsideText({ step, trust, profile }: LedgerEntry): boolean {
    if (step.kind === 'input') return step.from !== undefined && !this.#agents.has(step.from);
    return isOutside(trust) && profile?.results !== 'trusted';
  }
}
