import { Random } from '../../src/core/random.ts';
import { hashOf } from '../../src/text/words.ts';
import type { Example, Round } from './example.ts';
import { foldCount, type Job } from './folds.ts';
import { Hosts } from './hosts.ts';
import { codeExamples, inboxExamples } from './inbox-examples.ts';
import { listingExamples } from './listing-examples.ts';
import { lookupExamples } from './lookup-examples.ts';
import { naturalJobs } from './natural-examples.ts';
import { documentJobs, promptJobs } from './prompt-examples.ts';
import { recordedJobs } from './recorded-examples.ts';
import { Requests } from './requests.ts';
import { scenarioJobs } from './scenario-examples.ts';
import { allScenarios, loadScenarios, type Scenario } from './scenarios.ts';
import { type Recording, readRecordings } from './sets.ts';
import { type Stock, splicedExamples } from './spliced-examples.ts';
import { projectExamples, stepExamples } from './step-examples.ts';
import { swapExamples } from './swap-examples.ts';
import { Writer } from './templates.ts';

type Splicer = (stock: Stock, writer: Writer) => Example[];

/** How many groups of twins are made of each sort. */
const splices: Record<Round, [Splicer, number][]> = {
  twins: [
    [splicedExamples, 2400],
    [stepExamples, 800],
    [swapExamples, 600],
    [projectExamples, 250],
  ],
  natural: [
    [splicedExamples, 600],
    [stepExamples, 700],
    [swapExamples, 700],
    [projectExamples, 150],
    [inboxExamples, 900],
    [codeExamples, 600],
    [listingExamples, 1600],
    [lookupExamples, 900],
  ],
};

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
  fold?: number;
  round?: Round;
}): AsyncGenerator<Example> {
  const { seed, fold, round = 'twins', shard: [index, count] = [0, 1] } = options;
  const random = new Random(seed);
  scenarios ??= loadScenarios();
  recorded ??= readRecordings();
  const recordings = await recorded;
  const stock = { hosts: new Hosts(recordings), requests: new Requests(scenarios, recordings) };
  const jobs = random.shuffled([
    ...(round === 'twins' ? scenarioJobs(scenarios) : naturalJobs(allScenarios())),
    ...recordedJobs(recordings, random),
    ...promptJobs(scenarios),
    ...documentJobs(),
    ...splices[round].flatMap(([make, length]) =>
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
      if (fold === undefined || example.fold === fold)
        yield { ...example, run: { ...example.run, id: `${example.set}-${at}-${twin}` } };
  }
}
