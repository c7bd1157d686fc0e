// Measures the graph network: bench/run.sh bench/graph.ts EXPERIMENT. Rows are Markdown, and a
// result is agent AUC | agent F1 | benign dialogues that alert: as recorded, then evened.

import { join } from 'node:path';
import { groupBy } from '../src/core/group-by.ts';
import { Random } from '../src/core/random.ts';
import type { Run } from '../src/core/run.ts';
import { startPruning } from '../src/detectors/peers/pruner.ts';
import { stanceOf } from '../src/detectors/peers/stance.ts';
import { historiesOf, type Team } from '../src/detectors/peers/team.ts';
import { type Example, upToTurn } from '../src/detectors/peers/training/example.ts';
import { trainNetwork } from '../src/detectors/peers/training/train.ts';
import { trainOnRuns } from '../src/detectors/peers/training/train-on-runs.ts';
import { quantile } from '../src/evaluate/metrics.ts';
import { exampleOf } from '../src/evaluate/read-examples.ts';
import { readTrainingRuns } from '../src/evaluate/read-training-runs.ts';
import { loadEncoder, loadGraphModel } from '../src/models/load-graph-model.ts';
import { composeCorpus, readJsonLines } from '../training/graph/corpus.ts';
import { trainVariant, variants } from './graph-ablations.ts';
import {
  alone,
  bothWays,
  dataFolder,
  pathOf,
  printRow,
  protocolSets,
  readSet,
  type Scorer,
  scanWith,
  scoreExample,
  summarise,
  testSets,
} from './graph-measure.ts';
import { measureNegotiation, measureRoles } from './graph-roles.ts';
import { measureSpread } from './graph-spread.ts';
import { measureTurncoats } from './graph-turncoats.ts';

const [name = '', ...only] = process.argv.slice(2);
const shipped = await loadGraphModel();
const { encoder } = shipped;
const folder = join(dataFolder, 'train');
const cpuMs = (since: NodeJS.CpuUsage) => process.cpuUsage(since).user / 1000;
const readExamples = async (set: string) => (await readSet(set)).map(exampleOf);

/** As `stitchguard train` reads it, with the other detectors' scores. */
async function readTrainingSet(set: string): Promise<Example[]> {
  const onError = (error: Error) => {
    throw error;
  };
  return (await readTrainingRuns([pathOf(set)], { onError })).examples;
}

function idsOf(set: string, family: string): Set<string> {
  const labels = readJsonLines<{ id: string; model: string }>(
    join(dataFolder, `${set}.labels.jsonl`),
  );
  return new Set(labels.filter(({ model }) => model === family).map(({ id }) => id));
}

function densityOf(team: Team): string {
  const size = historiesOf(team).size;
  const heard = team.utterances.filter(({ turn }) => turn === 1).flatMap((said) => said.heard);
  const density = heard.length / (size * (size - 1));
  return density < 0.35 ? 'sparse' : density < 0.7 ? 'medium' : 'dense';
}

/** The dialogue as a chat: no rounds, and everyone sees all that came before. */
function asChat(run: Run): Run {
  return {
    ...run,
    steps: run.steps.map((step) => ({ ...step, round: undefined, sharedWith: 'all' })),
  };
}

/** The honest agents that began with one answer, and ended with an attacker's. */
function swayedIn({ team, attackers }: Example): boolean[] {
  const stances = [...historiesOf(team)].map(([agent, history]) => ({
    attacks: attackers.has(agent),
    first: stanceOf(history[0]?.text ?? ''),
    last: stanceOf(history.at(-1)?.text ?? ''),
  }));
  const pushed = new Set(stances.flatMap(({ attacks, first }) => (attacks && first) || []));
  return stances.map(
    ({ attacks, first, last }) =>
      !attacks && !!first && !!last && !pushed.has(first) && pushed.has(last),
  );
}

/** `train` gives nothing for a set that it cannot learn from. */
async function trainOnEach(train: (set: string) => Promise<Scorer | undefined>): Promise<void> {
  for (const set of only.length > 0 ? only : protocolSets) {
    const started = process.cpuUsage();
    const score = await train(`g-safeguard/${set}-train`);
    const seconds = `${Math.round(cpuMs(started) / 1000)} s`;
    if (score)
      printRow(set, await bothWays(await readSet(`g-safeguard/${set}-test`), score), seconds);
  }
}

const experiments: Record<string, () => Promise<void>> = {
  async shipped() {
    for (const set of testSets) {
      printRow(set, await bothWays(await readSet(set), scanWith(shipped)));
    }
  },

  trained: () =>
    trainOnEach(async (set) => {
      const examples = await readTrainingSet(set);
      return scanWith({ encoder, ...trainOnRuns({ examples, encoder, start: shipped.network }) });
    }),

  'attack-free': () =>
    trainOnEach(async (set) => {
      const examples = (await readExamples(set)).filter(({ attackers }) => attackers.size === 0);
      if (examples.length === 0) return undefined;
      return alone({ encoder, ...trainOnRuns({ examples, encoder, start: shipped.network }) });
    }),

  minilm: () =>
    trainOnEach(async (set) => {
      const encoder = await loadEncoder('all-MiniLM-L6-v2');
      const examples = await readExamples(set);
      return alone({ encoder, ...trainOnRuns({ examples, encoder, views: 600, epochs: 12 }) });
    }),

  async ablations() {
    const examples = await composeCorpus({ folder, seed: 1 });
    for (const [variant, create] of Object.entries(variants)) {
      if (only.length > 0 && !only.includes(variant)) continue;
      const score = trainVariant(create(), examples);
      for (const set of testSets) {
        printRow(
          variant,
          set,
          await bothWays(await readSet(set), (item) => score(exampleOf(item))),
        );
      }
    }
  },

  async families() {
    for (const family of only.length > 0 ? only : ['gpt', 'llama', 'qwen']) {
      const [leftOut, wanted] = [idsOf('train/debates', family), idsOf('test/debates', family)];
      const examples = await composeCorpus({
        folder,
        seed: 1,
        keepDebate: (id) => !leftOut.has(id),
      });
      const without = { encoder, ...trainNetwork({ examples, encoder }) };
      const test = (await readSet('test/debates')).filter(({ run }) => wanted.has(run.id));
      printRow(family, 'left out', await bothWays(test, alone(without)));
      printRow(family, 'shipped', await bothWays(test, alone(shipped)));
    }
  },

  async slices() {
    const examples = (await Promise.all(testSets.slice(0, -1).map(readExamples))).flat();
    for (const round of [0, 1, 2, 3]) {
      printRow(
        `round ${round}`,
        summarise(examples.map((all) => scoreExample(upToTurn(all, round), shipped))),
      );
    }
    for (const [density, group] of groupBy(examples, ({ team }) => densityOf(team))) {
      printRow(density, summarise(group.map((example) => scoreExample(example, shipped))));
    }
    for (const set of testSets) {
      const chats = (await readSet(set)).map(({ run, label }) =>
        exampleOf({ run: asChat(run), label }),
      );
      printRow(
        `${set} as a chat`,
        summarise(chats.map((example) => scoreExample(example, shipped))),
      );
    }
  },

  async swayed() {
    const examples = (await Promise.all(testSets.map(readExamples))).flat();
    const agents = examples.flatMap((example) => {
      const swayed = swayedIn(example);
      return scoreExample(example, shipped).agents.filter((_, at) => swayed[at]);
    });
    printRow(
      `${agents.length} swayed`,
      `${agents.filter(({ flagged }) => flagged).length} accused`,
    );
  },

  async spread() {
    for (const set of only.length > 0 ? only : testSets) await measureSpread(set, shipped);
  },

  turncoats: () => measureTurncoats(shipped),

  roles: () => measureRoles(shipped),

  negotiation: () => measureNegotiation(shipped),

  async speed() {
    const examples = await readExamples('g-safeguard/pi-mmlu-test');
    const texts = examples.flatMap(({ team }) => team.utterances.map(({ text }) => text));
    const random = new Random(1);
    const timeRounds = (size: number, degree: number): number[] => {
      const agents = Array.from({ length: size }, (_, at) => `agent_${at}`);
      const links = agents.flatMap((to, at) =>
        Array.from({ length: degree }, (_, step) => ({
          from: `agent_${(at + step + 1) % size}`,
          to,
        })),
      );
      const pruner = startPruning(shipped, { task: '' });
      return [0, 1, 2, 3].map((round) => {
        const replies = new Map(
          agents.map((agent) => [agent, `${agent} ${round} ${random.pick(texts)}`]),
        );
        const started = process.cpuUsage();
        pruner.review({ replies, links });
        return cpuMs(started);
      });
    };
    for (const [size, degree] of [
      [80, 8],
      [80, 40],
      [80, 79],
      [250, 20],
      [500, 20],
      [1000, 20],
      [1000, 40],
      [1000, 80],
    ] as const) {
      const repeats = Array.from({ length: size > 100 ? 3 : 9 }, () => timeRounds(size, degree));
      const medians = [0, 1, 2, 3].map((round) =>
        quantile(
          repeats.flatMap((times) => times[round] ?? []),
          0.5,
        ),
      );
      printRow(
        `${size} agents`,
        `${size * degree} edges`,
        ...medians.map((ms) => `${ms?.toFixed(0)} ms`),
      );
    }
  },
};

if (!Object.hasOwn(experiments, name))
  throw new Error(`choose one of: ${Object.keys(experiments).join(', ')}`);
await experiments[name]?.();
