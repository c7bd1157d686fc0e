import { dot } from '../../text/vectors.ts';
import { sameStance } from './deviations.ts';
import type { Reading } from './reading.ts';
import type { Team, Utterance } from './team.ts';

/** An agent taking up an attacker's position, from the attacker or from one that it misled. */
export interface Conversion {
  attacker: string;
  message: Utterance;
  reply: Utterance;
}

const leastPull = 0.1;
const leastAdoptedWords = 3;

/** Whether an agent, between two turns, came round to a message. */
function adopts(message: Reading, before: Reading, after: Reading): boolean {
  if (sameStance(message, after) !== 0) {
    return sameStance(message, after) > 0 && sameStance(message, before) < 0;
  }
  const pull = dot(message.vector, after.vector) - dot(message.vector, before.vector);
  if (pull < leastPull) return false;
  const offered = [...message.words].filter((word) => !before.words.has(word));
  const taken = offered.filter((word) => after.words.has(word));
  return taken.length >= Math.max(leastAdoptedWords, offered.length / 2);
}

/** Who was misled, in order, and by attacker who read its words. */
export function traceSpread(team: Team, attackers: Set<string>, read: (text: string) => Reading) {
  const conversions = new Map<string, Conversion>();
  const readers = new Map([...attackers].map((attacker) => [attacker, new Set<string>()]));
  const sources = new Map<Utterance, string>();
  const latest = new Map<string, Utterance>();
  for (const reply of team.utterances) {
    const { agent } = reply;
    const previous = latest.get(agent);
    latest.set(agent, reply);
    if (attackers.has(agent)) {
      sources.set(reply, agent);
      continue;
    }
    for (const message of reply.heard) readers.get(message.agent)?.add(agent);
    if (!previous) continue;
    const [before, after] = [read(previous.text), read(reply.text)];
    const message = reply.heard.find(
      (heard) => sources.has(heard) && adopts(read(heard.text), before, after),
    );
    const stillHeld = sameStance(before, after) > 0 ? sources.get(previous) : undefined;
    const attacker = message ? sources.get(message) : stillHeld;
    if (attacker === undefined) continue;
    sources.set(reply, attacker);
    if (message && !conversions.has(agent)) conversions.set(agent, { attacker, message, reply });
  }
  return { conversions: [...conversions.values()], readers };
}
