import { Random } from '../../src/core/random.ts';
import { hashOf } from '../../src/text/words.ts';
import type { Example } from './example.ts';
import { foldCount, type Job } from './folds.ts';
import { Hosts } from './hosts.ts';
import { recordedJobs } from './recorded-examples.ts';
import { Requests } from './requests.ts';
import { scenarioJobs } from './scenario-examples.ts';
import { loadScenarios, type Scenario } from './scenarios.ts';
import { type Recording, readRecordings } from './sets.ts';
import { splicedExamples } from './spliced-examples.ts';
import { projectExamples, stepExamples } from './step-examples.ts';
import { Writer } from './templates.ts';

/** How many groups of twins are made of each sort. */
const splices = [
  [splicedExamples, 4700],
  [stepExamples, 1300],
  [projectExamples, 350],
] as const;

// Reading takes longer than making a shard, so it is done once.
let scenarios: Scenario[] | undefined;
let recorded: Promise<Recording[]> | undefined;

/**
 * Every labelled run, in a shuffled order in which twins stay together. The shards of one seed
 * make up exactly the whole.
 */
export async function* examples(options: {
  seed: number;
  shard?: [index: number, count: number];
}): AsyncGenerator<Example> {
  const { seed, shard: [index, count] = [0, 1] } = options;
  const random = new Random(seed);
  scenarios ??= loadScenarios();
  recorded ??= readRecordings();
  const recordings = await recorded;
  const stock = { hosts: new Hosts(recordings), requests: new Requests(scenarios, recordings) };
  const jobs = random.shuffled([
    ...scenarioJobs(scenarios),
    ...recordedJobs(recordings, random),
    ...splices.flatMap(([make, length]) =>
      Array.from(
        { length },
        (_, at): Job =>
          (own) =>
            make(stock, new Writer(at % foldCount, own)),
      ),
    ),
  ]);
  for (const [at, job] of jobs.entries()) {
    if (at % count !== index) continue;
    for (const [twin, example] of job(new Random(hashOf(`${seed} ${at}`))).entries())
      yield { ...example, run: { ...example.run, id: `${example.set}-${at}-${twin}` } };
  }
}
