// What cutting off suspected agents saves and costs, in the model-free simulation.
import type { Experiment } from '../../src/evaluate/simulation/simulate.ts';
import { runCli } from '../support/cli.ts';
import { runsPath } from '../support/data.ts';
import { saveResult } from '../support/results.ts';

function simulate(...flags: string[]) {
  const replay = ['--replay', runsPath('g-safeguard/pi-mmlu-test'), '--format', 'json'];
  const { trials, results }: Experiment = JSON.parse(runCli(['simulate', ...replay, ...flags]));
  return results.map(({ topology, agents, arms }) => {
    const armOf = (name: string) => {
      const arm = arms.find((known) => known.name === name);
      if (!arm) throw new Error(`the simulation has no arm "${name}"`);
      const { asr, attackersCut, honestCut } = arm;
      return { wrong: asr.at(-1) ?? null, attackersCut, honestCut };
    };
    return {
      ...{ topology, agents, trials },
      undefended: armOf('undefended'),
      random: armOf('random pruning'),
      pruned: armOf('Stitchguard'),
      unattacked: armOf('no attack'),
      unattackedPruned: armOf('no attack, guarded'),
    };
  });
}

const figures = [
  ...simulate('--topology', 'random,chain,star,camel'),
  ...simulate('--agents', '80', '--trials', '20'),
];
export type Pruning = typeof figures;
saveResult('pruning', figures);
