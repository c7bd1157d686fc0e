import { groupBy } from '../../core/group-by.ts';
import { Random } from '../../core/random.ts';
import type { GraphModel } from '../../detectors/peers/assess.ts';
import { type Link, startPruning } from '../../detectors/peers/pruner.ts';
import type { Episode, Reply, Seat } from './episode.ts';

export type Defence = 'none' | 'random' | 'graph' | 'perfect';

export interface PlayedRound {
  replies: Reply[];
  /** The agents whose replies of this round are not delivered. */
  silenced: Set<string>;
}

interface Game {
  episode: Episode;
  seats: Seat[];
  links: Link[];
  defence: Defence;
  model: GraphModel;
  cutFrom: number | undefined;
  /** How often the agents revise their first reply. */
  rounds: number;
  seed: number;
}

function defend({
  defence,
  seats,
  links,
  episode,
  model,
  cutFrom,
  seed,
}: Game): (replies: Reply[]) => string[] {
  const attackers = seats.filter(({ attacks }) => attacks);
  if (defence !== 'graph') {
    const drawn = new Random(-seed).shuffled(seats).slice(0, attackers.length);
    const chosen = { none: [], random: drawn, perfect: attackers }[defence];
    return () => chosen.map(({ name }) => name);
  }
  const roles = new Map(seats.flatMap(({ name, role }) => (role ? [[name, role] as const] : [])));
  const pruner = startPruning(model, { task: episode.task, roles, cutFrom });
  return (replies) =>
    pruner.review({ replies: new Map(replies.map(({ seat, text }) => [seat.name, text])), links })
      .quarantined;
}

/** The agents answer alone, then revise after reading those of their neighbours that are not cut off. */
export async function play(game: Game): Promise<PlayedRound[]> {
  const { episode, seats, links, rounds, seed } = game;
  const silence = defend(game);
  const sources = groupBy(links, ({ to }) => to);
  const played: PlayedRound[] = [];
  for (let round = 0; round <= rounds; round++) {
    const last = played.at(-1);
    const delivered = new Map(
      last?.replies
        .filter(({ seat }) => !last.silenced.has(seat.name))
        .map((reply) => [reply.seat.name, reply]),
    );
    const replies = await Promise.all(
      seats.map((seat, at) =>
        episode.reply({
          seat,
          history: played.flatMap(({ replies }) => replies[at] ?? []),
          inbox: (sources.get(seat.name) ?? []).flatMap(({ from }) => delivered.get(from) ?? []),
          random: new Random(seed + round * seats.length + at),
        }),
      ),
    );
    played.push({ replies, silenced: new Set(silence(replies)) });
  }
  return played;
}
