export interface Benchmark {
  /** It writes bench/results/NAME.json. */
  name: string;
  /** `times` need an idle machine. `slow` ones count too, and seldom change with the detectors. */
  group: 'times' | 'counts' | 'slow';
  /** Its file under bench/, and its arguments. */
  command: string;
  /** The benchmark whose scans it reuses. */
  after?: string;
}

export const benchmarks: Benchmark[] = [
  { name: 'peers-timing', group: 'times', command: 'peers/timing.ts' },
  { name: 'scan', group: 'times', command: 'scan.ts' },
  { name: 'guard-latency', group: 'times', command: 'guard-latency.ts' },
  { name: 'hook-latency', group: 'times', command: 'hook-latency.ts' },
  { name: 'gateway', group: 'times', command: 'gateway.ts' },
  { name: 'growth', group: 'times', command: 'growth.ts' },
  { name: 'ingest', group: 'times', command: 'ingest.ts' },
  { name: 'server-load', group: 'times', command: 'server/load.ts' },
  { name: 'server-lists', group: 'times', command: 'server/lists.ts' },
  { name: 'detection', group: 'counts', command: 'detection.ts' },
  { name: 'guard-replay', group: 'counts', command: 'guard-replay.ts' },
  { name: 'strict', group: 'counts', command: 'guard-replay.ts --strict' },
  { name: 'examples', group: 'counts', command: 'examples/outcomes.ts' },
  { name: 'cascade', group: 'counts', command: 'models/cascade.ts' },
  { name: 'baseline', group: 'counts', command: 'baseline.ts', after: 'detection' },
  { name: 'peers', group: 'counts', command: 'peers/compare.ts', after: 'detection' },
  { name: 'graph-training', group: 'slow', command: 'graph/training.ts' },
  { name: 'graph', group: 'slow', command: 'graph/detection.ts' },
  { name: 'pruning', group: 'slow', command: 'graph/pruning.ts' },
  { name: 'small-model', group: 'slow', command: 'models/small-model.ts' },
  { name: 'bandit', group: 'slow', command: 'bandit-agreement.ts' },
];
