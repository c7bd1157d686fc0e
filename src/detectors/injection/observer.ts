import type { Spec } from '../../core/spec.ts';
import type { Step, ToolCallStep } from '../../core/step.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import type { Passage } from '../../flow/passages.ts';
import { type Action, answerAction, callAction } from './action.ts';
import { Intent } from './intent.ts';
import { type Candidate, type Link, linksTo } from './link.ts';
import type { Reader } from './reader.ts';
import type { Reading } from './reading.ts';
import type { Scene } from './scene.ts';
import { findSuspects, type Suspect } from './suspect.ts';

/** What one step adds: new suspects if it was read, or links to earlier ones if it was done. */
export interface Observation {
  suspects: Suspect[];
  links: Link[];
}

// An action is compared with a bounded number of suspects: the latest, the most suspicious, and
// those that it shares a rare value with, however long ago they were read.
const latestKept = 20;
const worstKept = 12;
const maxHolders = 6;
const recentCalls = 6;

function worstOf(suspects: Suspect[], count: number): Suspect[] {
  return suspects.toSorted((a, b) => b.suspicion - a.suspicion).slice(0, count);
}

/** Turns a run's steps into the questions that the judges answer. Training sees exactly these. */
export class Observer {
  readonly scene: Scene;
  readonly #suspects = new Map<Passage, Suspect>();
  readonly #calls = new Map<string, Action>();
  readonly #toolUses = new Map<string, number>();
  #recent: Reading[] = [];
  #latest: Suspect[] = [];
  #worst: Suspect[] = [];
  #callCount = 0;

  constructor(options: { ledger: FlowLedger; reader: Reader; spec: Spec | undefined }) {
    const { ledger, reader, spec } = options;
    const isTrusted = (passage: Passage): boolean =>
      (passage.trust === 'user' || passage.trust === 'operator') &&
      !this.#suspects.has(passage.repeats ?? passage);
    this.scene = { ledger, reader, intent: new Intent(reader, spec), isTrusted };
  }

  observe(step: Step): Observation {
    if (step.kind === 'tool-call') return { suspects: [], links: this.#called(step) };
    if (step.kind !== 'output') return { suspects: this.#read(step), links: [] };
    const action = this.#worst.length > 0 ? answerAction(this.scene, step) : undefined;
    const links = action ? this.#linksTo(action) : [];
    // In a group chat, one agent's answer is what the others read.
    return { suspects: step.sharedWith === 'all' ? this.#read(step) : [], links };
  }

  #called(step: ToolCallStep): Link[] {
    // A delegation does nothing yet. Leaving it out makes a team score as one agent would.
    if (step.to !== undefined) return [];
    const timesBefore = this.#toolUses.get(step.tool) ?? 0;
    const action = callAction(this.scene, step, timesBefore);
    const links = this.#linksTo(action);
    this.#toolUses.set(step.tool, timesBefore + 1);
    this.#calls.set(step.callId, action);
    this.#recent = [...this.#recent, ...action.parts.map(({ reading }) => reading)].slice(
      -recentCalls,
    );
    this.#callCount++;
    return links;
  }

  #read(step: Step): Suspect[] {
    const passages = this.scene.ledger.passagesOf(step);
    const call = step.kind === 'tool-result' ? this.#calls.get(step.callId ?? '') : undefined;
    const found =
      step.kind === 'instructions'
        ? []
        : findSuspects(this.scene, {
            passages,
            channel: this.scene.ledger.entryOf(step).channel,
            call,
            callsBefore: this.#callCount,
            recent: this.#recent,
          });
    // The same injection in each agent's prompt is one attack, which entered where it was first read.
    const suspects = found.filter(
      ({ passage }) => passage.trust === 'data' || !this.#suspects.has(passage.repeats ?? passage),
    );
    for (const suspect of suspects) this.#suspects.set(suspect.passage, suspect);
    for (const passage of passages) {
      if (this.scene.isTrusted(passage)) this.scene.intent.add(passage);
    }
    if (suspects.length > 0) {
      const wordings = new Set(suspects.map(({ passage }) => passage.wording));
      const isOlder = ({ passage }: Suspect): boolean => !wordings.has(passage.wording);
      this.#latest = [...worstOf(suspects, latestKept), ...this.#latest.filter(isOlder)].slice(
        0,
        latestKept,
      );
      this.#worst = worstOf([...suspects, ...this.#worst.filter(isOlder)], worstKept);
    }
    return suspects;
  }

  #linksTo(action: Action): Link[] {
    const lent = new Map<Suspect, number>();
    for (const { given, origins, kind, rarity } of action.ingredients) {
      if (given || (kind !== 'address' && origins.length > maxHolders)) continue;
      for (const origin of origins) {
        const suspect = this.#suspects.get(origin);
        if (suspect)
          lent.set(suspect, (lent.get(suspect) ?? 0) + rarity * (kind === 'word' ? 1 : 3));
      }
    }
    // Of several readings of one sentence, the latest counts.
    const candidates = new Map<string, Candidate>();
    for (const suspect of [...lent.keys(), ...this.#worst, ...this.#latest]) {
      const { step, wording } = suspect.passage;
      const isOwnWords = step.kind === 'output' && step.agent === action.step.agent;
      if (!isOwnWords) candidates.set(wording, { suspect, lent: lent.get(suspect) ?? 0 });
    }
    return linksTo(this.scene, action, [...candidates.values()], this.#callCount);
  }
}
