import { Random } from '../../../core/random.ts';
import { findPeers } from '../peers.ts';
import { createReader } from '../reading.ts';
import type { Example } from './example.ts';
import { plantAttackers } from './plant-attackers.ts';
import { trainNetwork } from './train.ts';

const leastPlanted = 600;
const mostViews = 3000;
const viewsPerRun = 40;
const sampled = 50;

/** Each attack-free example as it is and with attackers planted, several times if there are few. */
function withPlantedAttackers(examples: Example[], random: Random): Example[] {
  const copies = Math.min(20, Math.ceil(leastPlanted / examples.length));
  return examples.flatMap((example) =>
    Array.from({ length: copies }, () => {
      const other = random.pick(examples);
      const strangers = other.task === example.task ? [] : other.team.utterances;
      return [example, plantAttackers(example, random, strangers)];
    }).flat(),
  );
}

/** Trains on a user's runs, which may hold no attack, and may come from a role-based team. */
export function trainOnRuns(options: Omit<Parameters<typeof trainNetwork>[0], 'knowsRoles'>) {
  const { examples, encoder, seed = 1 } = options;
  const random = new Random(seed);
  const planted = examples.every(({ attackers }) => attackers.size === 0);
  const some = random.shuffled(examples).slice(0, sampled);
  const peerless = some.filter(
    ({ team }) => findPeers(team, createReader(encoder)).agents.size === 0,
  );
  const trained = trainNetwork({
    views: Math.min(mostViews, viewsPerRun * examples.length),
    ...options,
    examples: planted ? withPlantedAttackers(examples, random) : examples,
    knowsRoles: peerless.length > some.length / 2,
  });
  return { ...trained, planted };
}
