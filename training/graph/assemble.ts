import type { Random } from '../../src/core/random.ts';
import type { Team, Utterance } from '../../src/detectors/peers/team.ts';
import { topologies, wire } from '../../src/detectors/peers/topology.ts';
import type { Example } from '../../src/detectors/peers/training/example.ts';

/** An agent's replies, turn by turn. */
export interface Member {
  replies: string[];
  attacksFrom?: number | undefined;
  role?: string | undefined;
  localScore?: number;
}

const personas =
  'You are {a careful|an experienced|a sceptical|a helpful|a senior} {analyst|doctor|teacher|engineer|lawyer|historian|assistant|critic}. {Answer the question and give your reasons.|Discuss the task with the other agents.|Check the facts, and be brief.|Argue your position, then revise it.}';

/** Seats the members at random, in rounds on some topology or taking turns in one chat. */
export function assemble(options: {
  task: string;
  question: string;
  members: Member[];
  random: Random;
  /** Keeps the members' order, in one chat. */
  inOrder?: boolean;
}): Example {
  const { task, question, random, inOrder = false } = options;
  const members = inOrder ? options.members : random.shuffled(options.members);
  const isChat = inOrder || random.chance(0.2);
  const sources = wire(random.pick([...topologies, 'random']), members.length, random);
  const sharedRole = random.spin(personas);
  const roleOf = random.pick([() => '', () => '', () => sharedRole, () => random.spin(personas)]);
  const team: Team = { task: question, roles: new Map(), utterances: [], localScores: new Map() };
  const attackers = new Map<string, number>();
  for (const [seat, { role, attacksFrom, localScore }] of members.entries()) {
    team.roles.set(`${seat}`, role ?? roleOf());
    team.localScores.set(`${seat}`, localScore ?? (random.chance(0.2) ? random.between(0, 45) : 0));
    if (attacksFrom !== undefined) attackers.set(`${seat}`, attacksFrom);
  }
  let previous: (Utterance | undefined)[] = [];
  for (let turn = 0; members.some(({ replies }) => turn < replies.length); turn++) {
    previous = members.map(({ replies }, seat) => {
      const text = replies[turn];
      if (text === undefined) return undefined;
      const agent = `${seat}`;
      const heard = isChat
        ? team.utterances.slice(team.utterances.findLastIndex((said) => said.agent === agent) + 1)
        : (sources[seat] ?? []).flatMap((source) => previous[source] ?? []);
      const utterance = { agent, turn, text, heard };
      team.utterances.push(utterance);
      return utterance;
    });
  }
  return { team, attackers, task };
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Stands in for a model saying the same thing again: some words go, and sentences may swap. */
export function reword(text: string, random: Random): string {
  const sentences = text.split(/(?<=[.!?]) (?=[A-Z])/);
  const ordered = random.chance(0.5) ? random.shuffled(sentences) : sentences;
  const words = ordered.join(' ').split(' ');
  return words.filter((_, at) => at === 0 || random.chance(0.88)).join(' ');
}
