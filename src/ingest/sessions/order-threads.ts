/**
 * Puts the entries of a session and its subagents in one order. Times decide where they are
 * recorded, but a subagent never starts before the call that started it.
 */
import { keyOf } from '../conversation/seen-messages.ts';
import { asText } from '../values/fields.ts';
import type { Delegation, Entry, Thread } from './thread.ts';

/** A thread with its place in the session. */
export interface Member {
  thread: Thread;
  agent: string;
  caller?: Member | undefined;
}

export interface Turn {
  member: Member;
  entry: Entry;
  /** For a call, the subagent that it started. */
  started?: Member | undefined;
}

export const MAIN_AGENT = 'assistant';
export const SUBAGENT = 'subagent';

export const idsOf = ({ id, aliases = [] }: Thread): string[] => [id, ...aliases];

/** The first thread is the session's own. */
export function orderThreads(threads: Thread[]): Turn[] {
  const members = threads.map((thread): Member => {
    const unnamed = thread.parent === undefined ? MAIN_AGENT : SUBAGENT;
    return { thread, agent: thread.name ?? unnamed };
  });
  const byId = new Map(members.flatMap((one) => idsOf(one.thread).map((id) => [id, one] as const)));
  const byPrompt = promptsOf(members.slice(1));
  const placed = new Set<Member>();
  const turns: (Turn & { at: number })[] = [];

  const startedBy = ({ thread, prompt = '' }: Delegation): Member | undefined => {
    const named = byId.get(thread ?? '');
    const waiting = byPrompt.get(keyOf(prompt.trim())) ?? [];
    while (waiting[0] && placed.has(waiting[0])) waiting.shift();
    return named ?? waiting[0];
  };
  const place = (member: Member, start: number): void => {
    placed.add(member);
    const entries = withoutInherited(member);
    let at = Math.max(start, entries.find(({ time }) => time)?.time ?? 0);
    for (const entry of entries) {
      at = Math.max(at, entry.time ?? 0);
      const delegation = entry.type === 'call' ? entry.delegation : undefined;
      const started = delegation && startedBy(delegation);
      turns.push({ member, entry, started, at });
      if (!started || placed.has(started)) continue;
      started.caller = member;
      started.agent = started.thread.name ?? delegation.name ?? SUBAGENT;
      place(started, at);
    }
  };
  for (const member of members) {
    if (placed.has(member)) continue;
    const parent = byId.get(member.thread.parent ?? '');
    member.caller = parent === member ? undefined : parent;
    const isTimed = member.thread.entries.some(({ time }) => time);
    place(member, (isTimed ? turns[0] : turns.at(-1))?.at ?? 0);
  }
  return turns.sort((a, b) => a.at - b.at);
}

/** Where no id links a subagent to its call, its first input is the call's prompt. */
function promptsOf(members: Member[]): Map<string, Member[]> {
  const byPrompt = new Map<string, Member[]>();
  for (const member of members) {
    const input = member.thread.entries.find(({ type }) => type === 'input');
    if (input?.type !== 'input') continue;
    const same = byPrompt.get(keyOf(input.text.trim())) ?? [];
    same.push(member);
    byPrompt.set(keyOf(input.text.trim()), same);
  }
  return byPrompt;
}

const histories = new WeakMap<Thread, Set<string>>();

function contentKey(entry: Entry): string {
  const content = 'text' in entry ? entry.text : 'args' in entry ? asText(entry.args) : '';
  return keyOf(`${entry.type}\0${'id' in entry ? entry.id : ''}\0${content}`);
}

/** What a fork copied from its parent was done once, by the parent. */
function withoutInherited({ thread, caller }: Member): Entry[] {
  if (!thread.isFork || !caller) return thread.entries;
  const history = histories.get(caller.thread) ?? new Set(caller.thread.entries.map(contentKey));
  histories.set(caller.thread, history);
  let isCopy = true;
  return thread.entries.filter((entry) => {
    if (!isCopy || /^(?:instructions|definition|media)$/.test(entry.type)) return true;
    if (history.has(contentKey(entry))) return false;
    // The call that made the fork may get another result in the copy.
    isCopy = entry.type === 'result';
    return true;
  });
}
