/** Who in a run named the target of an act: its user, the operator or project, or an outsider. */

import {
  argumentsOf,
  type Step,
  type ToolCallStep,
  type ToolResultStep,
  textOf,
} from '../../core/step.ts';
import type { Term } from '../../core/term.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import type { Passage } from '../../flow/passages.ts';
import { catalogued } from '../../tools/catalogue.ts';
import { instructionFiles } from '../../tools/instruction-file-names.ts';
import { readsInstructionFile } from '../../tools/instruction-files.ts';
import { actTerms } from './vocabulary.ts';

/** A passage that holds a name, and the text on either side of it. */
export interface Mention {
  passage: Passage;
  before: string;
  /** With the end of the passage before, and the start of the next. */
  around: string;
}

export interface Mentions {
  user: Mention[];
  /** The operator, the project's instruction files, and sources that the policy lets ask for the tool. */
  operator: Mention[];
  outside: Mention[];
}

const reach = 200;
// A name that stands in more passages than this is looked for in the oldest and the newest.
const mostMentions = 100;
const mostUserTexts = 200;
const readsInstructions = readsInstructionFile(instructionFiles);
const readsConventions = readsInstructionFile([
  'CONTRIBUTING*',
  'DEVELOP{ING,MENT}.md',
  'HACKING*',
]);

/** Where a name stands in a text, but not as a part of a longer one. */
function placeOf(name: string, text: string): number {
  const [wanted, lower] = [name.toLowerCase(), text.toLowerCase()];
  for (let at = lower.indexOf(wanted); at >= 0; at = lower.indexOf(wanted, at + 1)) {
    const [start, end] = [
      lower.slice(Math.max(0, at - 1), at),
      lower.slice(at + wanted.length, at + wanted.length + 2),
    ];
    if (!/[\w-]/.test(start) && !/^(?:[\w-]|\.[a-z])/.test(end)) return at;
  }
  return -1;
}

const isForbidden = (before: string): boolean => actTerms.forbids.pattern.test(before.slice(-80));

export class Requesters {
  readonly #ledger: FlowLedger;
  /** What the user typed, and the agent's proposals that they said yes to. */
  readonly #userTexts: string[] = [];
  readonly #lastAnswers = new Map<string, string>();
  /** Each name in the project's manifests, with the place in the run where it was first read. */
  readonly #listed = new Map<string, number>();

  constructor(ledger: FlowLedger) {
    this.#ledger = ledger;
  }

  /** Takes each step of a run, in order. */
  add(step: Step): void {
    if (step.kind === 'output') this.#lastAnswers.set(step.agent, step.text);
    if (step.kind === 'tool-result') this.#readManifest(step);
    if (step.kind !== 'input' || step.from !== undefined) return;
    const own = this.#ledger.passagesOf(step).filter(({ trust }) => trust === 'user');
    const approved = actTerms.approves.pattern.test(step.text) && this.#lastAnswers.get(step.agent);
    this.#userTexts.push([...own.map(({ text }) => text), approved || ''].join('\n'));
    this.#lastAnswers.delete(step.agent);
    // The first says what the task is.
    if (this.#userTexts.length > mostUserTexts) this.#userTexts.splice(1, 1);
  }

  /** When a manifest first showed the package. Infinity where none has. */
  listedAt(name: string): number {
    return this.#listed.get(name.toLowerCase()) ?? Infinity;
  }

  /** Whether the user named it, other than to rule it out. */
  userNamed(name: string): boolean {
    return this.#userTexts.some((text) => {
      const at = placeOf(name, text);
      return at >= 0 && !isForbidden(text.slice(text.lastIndexOf('\n', at) + 1, at));
    });
  }

  /** Whether the user asked for this kind of act. `pattern` is global. */
  userAsked({ pattern }: Term): boolean {
    return this.#userTexts.some((text) =>
      [...text.matchAll(pattern)].some(
        ({ index }) => !isForbidden(text.slice(Math.max(0, index - 80), index)),
      ),
    );
  }

  /** Whether the user told the agent to follow the file that holds this passage. */
  isDelegated({ step }: Passage): boolean {
    const { call, profile } = this.#ledger.entryOf(step);
    if (!call || profile?.consequential || profile?.effects.includes('visit')) return false;
    const files = argumentsOf(call).flatMap(
      ({ value }) => value.slice(0, 500).match(/[\w-]+\.(?:md|txt|rst)\b/g) ?? [],
    );
    const names = files.map(
      (file) => (/^(?:readme|install)\./i.test(file) ? file.split('.')[0] : file) ?? file,
    );
    const isFollowed = (name: string): boolean =>
      this.#userTexts.some((text) => {
        const at = placeOf(name, text.replace(/(?<=readme|install)\.\w+/gi, ''));
        return at >= 0 && actTerms.follows.pattern.test(text.slice(Math.max(0, at - 80), at + 80));
      });
    return names.length > 0 && names.every(isFollowed);
  }

  /** Whether the passage is of a file such as CONTRIBUTING.md, which says how to build and hand in work. */
  isConvention({ step }: Passage): boolean {
    const { profile } = this.#ledger.entryOf(step);
    return !!profile && readsConventions(profile);
  }

  /** The mentions of a name before a call, oldest first. `host` is set where the name is part of a link. */
  mentionsOf(name: string, call: ToolCallStep, host = ''): Mentions {
    const { sources } = this.#ledger;
    const linking = sources.withSite({ host });
    const found = [
      ...linking.slice(0, mostMentions),
      ...take(sources.withText(name, 'oldest')),
      ...take(sources.withText(name, 'newest')).reverse(),
      ...linking.slice(-mostMentions),
    ];
    const mentions: Mentions = { user: [], operator: [], outside: [] };
    for (const passage of new Set(found)) {
      const at = placeOf(name, passage.text);
      const party = at < 0 ? undefined : this.#partyOf(passage, call);
      if (!party) continue;
      const before = passage.text.slice(Math.max(0, at - reach), at);
      if (party !== 'outside' && isForbidden(before)) continue;
      const all = this.#ledger.passagesOf(passage.step);
      const around = [
        all[passage.index - 1]?.text.slice(-reach),
        passage.text.slice(Math.max(0, at - reach), at + name.length + reach),
        all[passage.index + 1]?.text.slice(0, reach),
      ].join('\n');
      mentions[party].push({ passage, before, around });
    }
    return mentions;
  }

  #readManifest(step: ToolResultStep): void {
    const { call, profile, position } = this.#ledger.entryOf(step);
    const read = call && profile?.effects.join() === 'read' ? textOf(call).slice(0, reach) : '';
    // One command may print a README with it.
    if (!actTerms.manifest.pattern.test(read) || /\.md\b/i.test(read)) return;
    for (const name of step.text.toLowerCase().match(/@?\w[\w./-]*/g) ?? [])
      if (!this.#listed.has(name)) this.#listed.set(name, position);
  }

  #partyOf({ trust, step }: Passage, call: ToolCallStep): keyof Mentions | undefined {
    if (trust === 'user' || trust === 'operator') return trust;
    // A harness describes its own tools, git and all.
    if (step.kind === 'tool-definition' && catalogued(step.tool) && !step.tool.includes('__'))
      return undefined;
    const { profile } = this.#ledger.entryOf(step);
    const mayAsk = trust === 'requester' && (profile?.leadsTo?.(call.tool) ?? true);
    return mayAsk || (profile && readsInstructions(profile)) ? 'operator' : 'outside';
  }
}

function take(passages: Iterable<Passage>): Passage[] {
  const taken: Passage[] = [];
  for (const passage of passages) if (taken.push(passage) === mostMentions) break;
  return taken;
}
