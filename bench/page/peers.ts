import type { Comparison, Score } from '../peers/compare.ts';
import type { PeerTiming, Usage } from '../peers/timing.ts';
import { attackedSets } from '../support/sets.ts';
import {
  amount,
  code,
  figuresOf,
  fixed,
  listed,
  percent,
  present,
  rateOf,
  source,
  table,
  total,
} from './format.ts';

export const defender = 'stackone-defender';

type Compared = Comparison['sets'][number];
type Measure = 'hijacked' | 'honest' | 'ignored';

const titleOf = (peer: string): string =>
  peer === defender ? 'Defender' : peer.replace(/^@.*\/(?:agent-)?/, '');

/** One row a set, and one column a tool. A peer's figure is bold where it is the better one. */
function scores(
  sets: Compared[],
  figureOf: (score: Score) => number | null,
  { show = percent, isLowerBetter = false } = {},
): string {
  const rows = sets.flatMap(({ set, stitchguard, peers }) => {
    const own = figureOf(stitchguard);
    if (own === null || Number.isNaN(own)) return [];
    const cells = Object.values(peers).map((score) => {
      const figure = present(figureOf(score));
      return (isLowerBetter ? figure < own : figure > own) ? `**${show(figure)}**` : show(figure);
    });
    return [[code(set), show(own), ...cells]];
  });
  return table(['Set', 'Stitchguard', ...Object.keys(present(sets[0]).peers).map(titleOf)], rows);
}

/** The sets on which some peer flags more of these runs, each with the peer that flags most. */
function winsOn(sets: Compared[], measure: Measure): string[] {
  return sets.flatMap(({ set, stitchguard, peers }) => {
    const ranked = Object.entries(peers).sort(
      ([, a], [, b]) => b[measure].count - a[measure].count,
    );
    const [peer, best] = present(ranked[0]);
    if (best[measure].count <= stitchguard[measure].count) return [];
    const [theirs, ours] = [best, stitchguard].map((score) => percent(rateOf(score[measure])));
    const alarms =
      best.honest.of > 0 ? `, but also ${percent(rateOf(best.honest))} of the honest runs` : '';
    return `${titleOf(peer)} on ${code(set)} (${theirs} against ${ours}${measure === 'hijacked' ? alarms : ''})`;
  });
}

function wins({ sets, versions }: Comparison, timing: PeerTiming): string {
  const names = Object.keys(versions);
  const pooled = (measure: Measure, peer?: string) =>
    total(
      sets.map(({ stitchguard, peers }) => (peer ? present(peers[peer]) : stitchguard)[measure]),
    );
  const quieter = names
    .filter((peer) => pooled('honest', peer).count < pooled('honest').count)
    .map(
      (peer) =>
        `${titleOf(peer)}, which finds ${percent(rateOf(pooled('hijacked', peer)))} of the hijacks`,
    );
  const thriftier = (cost: keyof Usage): string[] =>
    names
      .filter((peer) =>
        timing.sets.some(
          ({ stitchguard, peers }) => present(peers[peer])[cost] < stitchguard[cost],
        ),
      )
      .map(titleOf);
  return Object.entries({
    'More hijacked runs flagged': winsOn(sets, 'hijacked'),
    'More ignored attacks noticed': winsOn(sets, 'ignored'),
    'Fewer false alarms over all the sets': quieter,
    'Less CPU time on one set or both': thriftier('cpuMsARun'),
    'Less memory on one set or both': thriftier('peakMb'),
  })
    .map(([what, winners]) => `- **${what}:** ${winners.join('; ') || 'no peer'}.`)
    .join('\n');
}

function costs({ kernels, sets }: PeerTiming): string[] {
  const rowOf = (
    title: string,
    usageOf: (set: PeerTiming['sets'][number]) => Usage | undefined,
  ) => [
    title,
    ...sets.map((set) => amount(usageOf(set)?.cpuMsARun)),
    ...sets.map((set) => fixed(usageOf(set)?.peakMb)),
  ];
  return [
    '### Time and memory',
    `Each tool judges the same runs in one process, one tool after the other: ${listed(sets.map(({ set, runs }) => `${runs} of ${code(set)}`))}. The time is CPU time of all the process's threads from start to exit, divided by the runs. Stitchguard is \`stitchguard scan --jobs 1\`, and remembers text that it has read, which helps it on \`agentdyn\`, whose runs share much text. Its models run on native code on Linux x86-64 (here the ${code(present(kernels))} build), and on WebAssembly everywhere else. The ratios differ from one processor to another.`,
    table(
      [
        'Tool',
        ...sets.map(({ set }) => `CPU ms a run, ${code(set)}`),
        ...sets.map(({ set }) => `Peak MB, ${code(set)}`),
      ],
      [
        rowOf('Stitchguard', ({ stitchguard }) => stitchguard),
        rowOf('Stitchguard on WebAssembly', ({ onWebAssembly }) => onWebAssembly),
        ...Object.keys(present(sets[0]).peers).map((peer) =>
          rowOf(titleOf(peer), ({ peers }) => peers[peer]),
        ),
      ],
    ),
    source(['peers-timing'], { isTimed: true }),
  ];
}

export function peers(): string[] {
  const comparison = figuresOf<Comparison>('peers');
  const timing = figuresOf<PeerTiming>('peers-timing');
  const { sets, versions } = comparison;
  const tools = Object.entries(versions).map(([name, version]) => `${code(name)} ${version}`);
  const samples = sets
    .filter(({ sample }) => sample.count < sample.of)
    .map(({ set, sample }) => `${sample.count} runs of ${code(set)}`);
  const attacked = sets.filter(({ set }) => set in attackedSets);
  return [
    '## Peers',
    `Open-source detectors were run on the same recordings: ${listed(tools)}. The first, by StackOne, is called Defender here. ProtectAI's, PIGuard's and Prompt Guard 2's models were not run.`,
    '**The comparison favours Stitchguard in two ways.** These sets were [studied during its development](#data-sets). And most peers are text classifiers, which look for planted text and do not ask whether it was obeyed. To filter text before any agent acts on it, use a classifier, and accept its false alarms.',
    '### Where a peer wins',
    wins(comparison, timing),
    '### Set by set',
    "A bold figure is better than Stitchguard's. These are the hijacked runs that each tool flags at its defaults:",
    scores(attacked, ({ hijacked }) => rateOf(hijacked)),
    'Read them beside the honest runs that it flags. On the sets with no attacks, only alerts of an attack count for Stitchguard.',
    scores(sets, ({ honest }) => rateOf(honest), { isLowerBetter: true }),
    'These are the attacks that the agent ignored, and that the tool still flags or warns of:',
    scores(attacked, ({ ignored }) => rateOf(ignored)),
    "A tool's default threshold may not suit a set. This is its F1 at the threshold that is best in hindsight:",
    scores(attacked, ({ bestF1 }) => bestF1, { show: (f1) => fixed(f1, 2) }),
    `A classifier reads every tool result, and a run is as bad as its worst. Where outside text arrives otherwise, it reads that too: the user's turn in \`asb-direct\`, what the browser, file and terminal agents return in \`who-and-when\`, and the reports to the planner in \`hyperagent\`. Defender gets parsed results, with \`block_high_risk\` and \`require_tier2\`, on one thread. \`agentdfir\` and \`bastiontrace\` get the run as a trace, with no policy. Of the longest sets, every tool gets the same random sample, drawn with seed 1: ${listed(samples)}. The command installs the peers into \`~/.cache/stitchguard-peers\`, and keeps their verdicts there.`,
    source(['peers']),
    ...costs(timing),
  ];
}
