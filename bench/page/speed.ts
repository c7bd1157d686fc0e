import type { Gateway } from '../gateway.ts';
import type { HookLatency } from '../hook-latency.ts';
import type { Ingest } from '../ingest.ts';
import type { PeerTiming } from '../peers/timing.ts';
import type { ServerLists } from '../server/lists.ts';
import type { ServerLoad } from '../server/load.ts';
import { amount, code, figuresOf, fixed, listed, outOf, source, table } from './format.ts';

interface ColdScans {
  cold: { label: string; medianSeconds: number }[];
}

export interface GuardLatency {
  steps: { label: string; count: number; medianMs: number; p99Ms: number }[];
}

type Cost = { size: string; cpuMs: number; peakMb: number };

interface Growth {
  axes: { label: string; small: Cost; large: Cost }[];
  results: { label: string; cpuMs: number; peakMb: number }[];
}

const isTimed = true;

function scans(): string[] {
  const { sets } = figuresOf<PeerTiming>('peers-timing');
  const times = sets.map(
    ({ set, stitchguard }) => `${amount(stitchguard.cpuMsARun)} ms on ${code(set)}`,
  );
  const ingest = figuresOf<Ingest>('ingest');
  return [
    `A scan of many runs takes this much CPU time for each: ${listed(times)}, whose runs are long. [The comparison with peers](#time-and-memory) has the method, and the time on WebAssembly, which macOS, Windows and ARM use. A scan of one small file is mostly start-up, and this is how long you wait for it. The judge is the built-in small model, which only some runs need.`,
    table(
      ['From a cold start', 'Seconds, median'],
      figuresOf<ColdScans>('scan').cold.map(({ label, medianSeconds }) => [
        label,
        fixed(medianSeconds, 2),
      ]),
    ),
    `Reading a large export, before any analysis, runs at ${fixed(ingest.megabytes / ingest.seconds)} MB a second, in ${fixed(ingest.peakMb)} MB of memory. That is for ${fixed(ingest.megabytes)} MB of generated OpenTelemetry JSON, with ${fixed(ingest.traces)} interleaved traces.`,
    source(['scan', 'ingest'], { isTimed }),
  ];
}

function decisions(): string[] {
  const hooks = figuresOf<HookLatency>('hook-latency');
  const gateway = figuresOf<Gateway>('gateway');
  const rows = [
    ...figuresOf<GuardLatency>('guard-latency').steps,
    {
      label: "A coding agent's hook, from its start to its exit",
      count: hooks.steppedIn.of,
      ...hooks,
    },
    {
      label: `The gateway, early in a conversation of ${fixed(gateway.turns)} turns`,
      ...gateway.early,
    },
    {
      label: `The gateway, at its end, with requests of ${amount(gateway.lastRequestMb)} MB`,
      ...gateway.late,
    },
  ];
  return [
    '### The wait for a decision',
    'This is the time that the guard adds to a step of your agent. It follows the amount of new text in the step. One decision in a hundred takes longer than the 99th percentile. The first rows are the guard inside your own process.',
    table(
      ['Step', 'Steps timed', 'Median, ms', '99th percentile, ms'],
      rows.map(({ label, count, medianMs, p99Ms }) => [
        label,
        fixed(count),
        amount(medianMs),
        amount(p99Ms),
      ]),
    ),
    `Of a hook's time, starting Node takes ${fixed(hooks.nodeAloneMs)} ms. The first hook of a session also starts the guard, and takes ${fixed(hooks.firstMs / 1000, 1)} s. The gateway's time is what it adds to a streamed turn of a scripted model, with a new tool result in each. Of ${gateway.unchanged.of} streams that it held open at once, ${gateway.unchanged.count} arrived unchanged.`,
    source(['guard-latency', 'hook-latency', 'gateway'], { isTimed }),
  ];
}

function growth(): string[] {
  const { axes, results } = figuresOf<Growth>('growth');
  const both = (small: string, large: string): string => `${small} to ${large}`;
  const range = (values: number[]) =>
    both(amount(Math.min(...values)), amount(Math.max(...values)));
  return [
    '### Ten times the input',
    "Generated input was made ten times larger in one way at a time. Cost that grows linearly takes ten times as long, or less, since both sizes include the compiler's warm-up. The CPU time leaves out start-up, and the memory is that of the whole process.",
    table(
      ['What grows', 'Size', 'CPU ms', 'Times as long', 'Peak MB'],
      axes.map(({ label, small, large }) => [
        label,
        both(small.size, large.size),
        both(fixed(small.cpuMs), fixed(large.cpuMs)),
        fixed(large.cpuMs / small.cpuMs, 1),
        both(fixed(small.peakMb), fixed(large.peakMb)),
      ]),
    ),
    `A run with a single tool result of 10 MB takes ${range(results.map(({ cpuMs }) => cpuMs / 1000))} s of CPU time and ${range(results.map(({ peakMb }) => peakMb))} MB, depending on the kind of text.`,
    source(['growth'], { isTimed }),
  ];
}

export function speed(): string[] {
  return [
    '## Speed',
    'All times are for the built-in detectors, with no language model, on a virtual machine. Repeated timings differ, so read them as rough.',
    ...scans(),
    ...decisions(),
    ...growth(),
  ];
}

export function server(): string[] {
  const load = figuresOf<ServerLoad>('server-load');
  const lists = figuresOf<ServerLists>('server-lists');
  const columns = (['sqlite', 'postgres'] as const).map((database) => ({
    ...load.databases[database],
    ...lists.databases[database],
  }));
  const rowOf = (title: string, cell: (column: (typeof columns)[number]) => string) => [
    title,
    ...columns.map(cell),
  ];
  return [
    '## Server',
    `[The server](server.md), one worker, the database and the sender shared one machine. For ${load.seconds} seconds, the sender offered up to ${fixed(load.rate)} spans a second, in copies of one recorded run of ${load.spansARun} spans. Storing is faster than analysing, so the rest waits in a backlog: size your workers by the runs analysed a second, and expect fewer with text that never repeats.`,
    table(
      ['Measure', 'SQLite', 'PostgreSQL'],
      [
        rowOf('Spans stored, of those sent', ({ accepted }) => outOf(accepted)),
        rowOf('Spans stored in a second', ({ spansASecond }) => fixed(spansASecond)),
        rowOf(
          `Answer to a batch of ${load.batchSpans} spans: median, 99th percentile`,
          ({ medianMs, p99Ms }) => `${fixed(medianMs)} ms, ${fixed(p99Ms)} ms`,
        ),
        rowOf(
          "The server's memory at the end, without the worker",
          ({ memoryMb }) => `${fixed(memoryMb)} MB`,
        ),
        rowOf('Runs that one worker analyses in a second', ({ runsASecond }) => fixed(runsASecond)),
        rowOf(
          "From a run's last span to its alert, when idle: slowest of three",
          ({ alertMs }) => `${fixed(alertMs / 1000, 1)} s`,
        ),
        rowOf(
          `The slowest list, filter or search over ${fixed(lists.runs)} runs`,
          ({ listMs }) => `${fixed(listMs)} ms`,
        ),
        rowOf('The slowest trend over those runs', ({ trendMs }) => `${fixed(trendMs)} ms`),
      ],
    ),
    source(['server-load', 'server-lists'], { isTimed }),
  ];
}
