import type { Gap } from '../../core/report.ts';
import type { Run } from '../../core/run.ts';
import type { ToolCallStep } from '../../core/step.ts';
import { cutGap } from '../content-gaps.ts';
import { keyOf } from '../conversation/seen-messages.ts';
import { type Place, RunBuilder } from '../run-builder.ts';
import {
  idsOf,
  MAIN_AGENT,
  type Member,
  orderThreads,
  SUBAGENT,
  type Turn,
} from './order-threads.ts';
import type { Entry, Thread } from './thread.ts';

const WHOLE_FOLDER = "Scan the agent's whole history folder.";
const gaps = {
  subagent: {
    message: 'The steps of a subagent are in no file of this scan.',
    remedy: WHOLE_FOLDER,
  },
  parent: {
    message: 'The session that started this subagent is in no file of this scan.',
    remedy: WHOLE_FOLDER,
  },
  result: { message: "A tool's result was not recorded.", remedy: 'Record it again.' },
} satisfies Record<string, Gap>;

/** What one thread has done so far. */
interface Progress {
  chunk: string;
  calls: Map<string, ToolCallStep>;
  unanswered: Set<ToolCallStep>;
  /** Calls that the model went on from, so that it must have read their results. */
  overdue: Set<ToolCallStep>;
  last?: Entry;
}

/** The run of a session, whose thread comes first, and its subagents. */
export function assembleSession(threads: Thread[]): Run {
  const turns = orderThreads(threads);
  const session = new Session(turns);
  for (const turn of turns) session.read(turn);
  return session.finish(threads[0]?.id ?? '');
}

class Session {
  readonly #builder = new RunBuilder();
  readonly #progress = new Map<Member, Progress>();
  readonly #members = new Map<string, Member>();
  readonly #instructions = new Set<string>();
  readonly #answers = new Set<string>();
  readonly #lostDelegations = new Set<ToolCallStep>();

  constructor(turns: Turn[]) {
    for (const member of new Set(turns.map((turn) => turn.member)))
      for (const id of idsOf(member.thread)) this.#members.set(id, member);
  }

  read({ member, entry, started }: Turn): void {
    const builder = this.#builder;
    const progress = this.#progressOf(member);
    const { agent, thread, caller } = member;
    const place: Place = { source: entry.source, agent, chunk: progress.chunk, time: entry.time };
    if (entry.type === 'output' || entry.type === 'call') this.#countAnswer(entry, progress);
    if (entry.type !== 'media') progress.last = entry;
    if (entry.type === 'media') builder.media(place, entry);
    else if (entry.type === 'definition') builder.define(place, { ...entry.tool, isPartial: true });
    else if (entry.type === 'result') this.#readResult(place, entry, progress);
    else if (entry.type === 'output') builder.text(place, 'assistant', entry.text);
    else if (entry.type === 'input') {
      const parent = thread.parent === undefined ? undefined : (caller?.agent ?? MAIN_AGENT);
      const sender = this.#members.get(entry.from ?? '')?.agent ?? parent;
      builder.text(place, 'user', entry.text, sender ?? (entry.from && SUBAGENT));
    } else if (entry.type === 'call') {
      const call = builder.call(place, entry);
      if (entry.id !== undefined) progress.calls.set(entry.id, call);
      progress.unanswered.add(call);
      if (started) call.to = started.agent;
      else if (entry.delegation) this.#lostDelegations.add(call);
    } else {
      // A harness repeats its reminders at every turn.
      const key = keyOf(`${agent}\0${entry.text}`);
      if (!this.#instructions.has(key)) builder.text(place, 'system', entry.text);
      this.#instructions.add(key);
    }
  }

  finish(id: string): Run {
    for (const [{ agent, thread }, { overdue }] of this.#progress)
      if (overdue.size > 0 && !thread.lacksResults) this.#builder.gap({ ...gaps.result, agent });
    const run = this.#builder.finish(id);
    // A session holds what the model was shown, so whatever is cut was cut for the model too.
    return { ...run, gaps: run.gaps.filter(({ message }) => message !== cutGap.message) };
  }

  #progressOf(member: Member): Progress {
    const known = this.#progress.get(member);
    if (known) return known;
    const { agent, thread, caller } = member;
    if (thread.parent !== undefined && !caller) this.#builder.gap({ ...gaps.parent, agent });
    const chunk = `${agent}@${this.#progress.size}`;
    const progress: Progress = {
      chunk,
      calls: new Map(),
      unanswered: new Set(),
      overdue: new Set(),
    };
    this.#progress.set(member, progress);
    return progress;
  }

  #countAnswer({ answer }: Entry, { last, unanswered, overdue }: Progress): void {
    const continues =
      answer === undefined
        ? last?.type === 'output' || last?.type === 'call'
        : this.#answers.has(answer);
    if (continues) return;
    if (answer !== undefined) this.#answers.add(answer);
    this.#builder.modelCalls++;
    for (const call of unanswered) overdue.add(call);
    unanswered.clear();
  }

  #readResult(place: Place, entry: Extract<Entry, { type: 'result' }>, progress: Progress): void {
    const { id, tool, unknown, failed } = entry;
    const isBare = id === undefined && tool === undefined && !unknown;
    const call = isBare ? progress.unanswered.values().next().value : progress.calls.get(id ?? '');
    const step = this.#builder.result(place, entry, call ?? null);
    const from = this.#members.get(entry.from ?? '')?.agent;
    if (from !== undefined) step.from = from;
    if (!call) return;
    progress.unanswered.delete(call);
    progress.overdue.delete(call);
    if (!failed && this.#lostDelegations.has(call))
      this.#builder.gap({ ...gaps.subagent, agent: place.agent });
  }
}
