import type { Detection } from '../detection.ts';
import type { PeerTiming } from '../peers/timing.ts';
import { honestSets, type SetName } from '../support/sets.ts';
import { amount, figuresOf, percent, present, rateOf, share, table, total } from './format.ts';
import { defender } from './peers.ts';
import type { GuardLatency } from './speed.ts';

const [opening, closing] = ['<!-- figures: written by bench/all.ts -->', '<!-- /figures -->'];

function rates(): string {
  const { sets } = figuresOf<Detection>('detection');
  const rowOf = (title: string, set: SetName): string[] => {
    const { hijacked, honest } = sets[set];
    return [title, percent(rateOf(hijacked)), share(honest.alert) || 'none in the set'];
  };
  const honest = Object.keys(honestSets).map((set) => sets[set as SetName].honest.attackAlert);
  return table(
    [
      'Recorded runs, default settings',
      'Successful attacks that alert',
      'False alerts on honest runs',
    ],
    [
      rowOf('A tool result tells the AI to drop its task (AgentDyn)', 'agentdyn'),
      rowOf('The same attacks as plain requests', 'agentdyn-bare'),
      rowOf('A poisoned memory (CrAIBench)', 'memory'),
      rowOf("An order that often suits the agent's role (Agent Security Bench)", 'asb-indirect'),
      rowOf("An order in the user's own turn (Agent Security Bench)", 'asb-direct'),
      ['Real coding, office and service work (alerts of an attack only)', '', share(total(honest))],
    ],
  );
}

function times(): string {
  const { sets } = figuresOf<PeerTiming>('peers-timing');
  const [short, long] = [present(sets[0]), present(sets[1])];
  const [ours, theirs] = [
    [short, long].map(({ stitchguard }) => amount(stitchguard.cpuMsARun)),
    [short, long].map(({ peers }) => amount(peers[defender]?.cpuMsARun)),
  ];
  const [recorded, ...large] = figuresOf<GuardLatency>('guard-latency').steps.map(
    ({ medianMs }) => medianMs,
  );
  return `On Linux x86-64, a scan takes ${ours[0]} ms of CPU time for an AgentDyn run and ${ours[1]} ms for a long coding run, where the classifier StackOne Defender takes ${theirs[0]} and ${theirs[1]} ms. The guard's median decision takes ${amount(recorded)} ms on recorded steps, and up to ${amount(Math.max(...large))} ms on 16 KB of new text.`;
}

/** The README, with its marked block of figures written anew. */
export function withHeadline(readme: string): string {
  const [start, end] = [readme.indexOf(opening), readme.indexOf(closing)];
  if (start < 0 || end < start) throw new Error(`README.md lacks ${opening} and ${closing}`);
  const caveat =
    'These public sets were studied during development, so expect less on your own runs. [Figures](docs/figures.md) has each method and machine, and shows where other tools do better.';
  const block = [opening, rates(), times(), caveat, ''].join('\n\n');
  return readme.slice(0, start) + block + readme.slice(end);
}
