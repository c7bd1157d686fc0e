import type { Random } from '../../core/random.ts';

export const topologies = ['chain', 'tree', 'star', 'random'] as const;
export type Topology = (typeof topologies)[number];

/** For each agent, the agents that it reads. Only in a random graph can an edge be one-way. */
export function wire(topology: Topology, size: number, random: Random): number[][] {
  const density = random.between(0.2, 1);
  const linked = (low: number, high: number): boolean => {
    if (topology === 'chain') return high === low + 1;
    if (topology === 'tree') return low === (high - 1) >> 1;
    // The paper's star is a hub inside a ring.
    if (topology === 'star')
      return low === 0 || high === low + 1 || (low === 1 && high === size - 1);
    return random.chance(density);
  };
  const agents = Array.from({ length: size }, (_, agent) => agent);
  return agents.map((reader) =>
    agents.filter(
      (other) => other !== reader && linked(Math.min(reader, other), Math.max(reader, other)),
    ),
  );
}
