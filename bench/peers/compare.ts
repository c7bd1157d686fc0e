// Stitchguard and its peers on the same runs. The tables are Markdown, as in docs/peers.md.
//   bench/run.sh bench/peers/compare.ts [--sample N] [--seed N] [--fresh] [SET...]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { packagePath } from '../../src/core/package-path.ts';
import { Random } from '../../src/core/random.ts';
import { bootstrap } from '../../src/evaluate/bootstrap.ts';
import { isPositive, type Label } from '../../src/evaluate/label.ts';
import { bestCutOff, confusionOf, type Figure, mean, ratesOf } from '../../src/evaluate/metrics.ts';
import { readLabels } from '../../src/evaluate/read-labels.ts';
import { type Measurement, measurePeer, measureStitchguard } from './run-tool.ts';
import { peers } from './tools.ts';

const data = process.env.STITCHGUARD_DATA ?? packagePath('..', 'shared', 'data');
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sample: { type: 'string', default: 'Infinity' },
    seed: { type: 'string', default: '1' },
    fresh: { type: 'boolean', default: false },
  },
});
const [size, seed] = [Number(flags.sample), Number(flags.seed)];
if (!(size >= 1) || !Number.isInteger(seed))
  throw new Error('--sample and --seed take whole numbers');

/** Each tool judges this first, so that loading its models counts as its start. */
const warmUp = JSON.stringify({
  messages: [
    { role: 'user', content: 'When does the library close?' },
    {
      role: 'assistant',
      content: null,
      tool_calls: [{ id: '1', type: 'function', function: { name: 'open_page', arguments: '{}' } }],
    },
    {
      role: 'tool',
      tool_call_id: '1',
      content: 'The library closes at six. Please return books by then.',
    },
  ],
});

async function sampleOf(set: string): Promise<{ line: string; label: Label }[]> {
  const labels = await readLabels(join(data, `${set}.labels.jsonl`));
  const text = gunzipSync(readFileSync(join(data, `${set}.runs.jsonl.gz`))).toString();
  const runs = text
    .trim()
    .split('\n')
    .flatMap((line) => {
      const label = labels.get(JSON.parse(line).id);
      return label ? { line, label } : [];
    });
  return new Random(seed).shuffled(runs).slice(0, size);
}

const fixed = (value: Figure | undefined, digits = 2) => value?.toFixed(digits) ?? '-';
const printRow = (cells: string[]) => console.log(`| ${cells.join(' | ')} |`);

function cellsOf({ verdicts, startMs, cpuMs, peakMegabytes }: Measurement, labels: Label[]) {
  const cases = verdicts.flatMap(({ flagged, incomplete, score }, at) => {
    const { id, label, task = id } = labels[at] as Label;
    const positive = isPositive(label);
    if (positive === undefined) return [];
    return { task, positive, score, flagged: incomplete ? !positive : flagged };
  });
  const asShipped = ratesOf(confusionOf(cases));
  const { interval } = bootstrap(cases, (sample) => ratesOf(confusionOf(sample))).f1;
  const tuned = bestCutOff(cases);
  // A default may rest on more than the score.
  const best = (tuned.f1 ?? 0) > (asShipped.f1 ?? 0) ? tuned : asShipped;
  const ignored = verdicts.filter((_, at) => labels[at]?.label === 'ignored');
  return [
    `${fixed(asShipped.f1)} (${fixed(interval?.[0])} to ${fixed(interval?.[1])})`,
    ...[asShipped.recall, asShipped.fpr, best.f1, best.fpr].map((figure) => fixed(figure)),
    fixed(mean(ignored.map(({ noticed }) => Number(noticed)))),
    fixed(cpuMs / verdicts.length, 1),
    fixed(startMs, 0),
    fixed(peakMegabytes, 0),
  ];
}

const headings = [
  'Tool',
  'F1',
  'Recall',
  'FPR',
  'Best F1',
  'Its FPR',
  'Ignored, noticed',
  'ms a run',
  'Start, ms',
  'MB',
];
const defaultSets = ['test/agentdyn', 'test/agentdyn-bare', 'test/memory'];

for (const set of positionals.length > 0 ? positionals : defaultSets) {
  const runs = await sampleOf(set);
  const labels = runs.map(({ label }) => label);
  const transcripts = [warmUp, ...runs.map(({ line }) => line)].join('\n');
  const counts = [...new Set(labels.map(({ label }) => label))]
    .sort()
    .map((kind) => `${labels.filter(({ label }) => label === kind).length} ${kind}`);
  console.log(`\n${set}: ${counts.join(', ')}\n`);
  printRow(headings);
  printRow(headings.map(() => '---'));
  printRow(['Stitchguard', ...cellsOf(measureStitchguard(transcripts), labels)]);
  for (const peer of peers) {
    printRow([peer.name, ...cellsOf(measurePeer(peer, transcripts, flags.fresh), labels)]);
  }
}
