// Chooses the default of `cascadeFrom`, on the fold of the training data that the judge has not seen.
//   bench/run.sh bench/models/cascade-from.ts [N]   reads one group of runs in N
import { groupBy } from '../../src/core/group-by.ts';
import { createScanner } from '../../src/scanner/create-scanner.ts';
import type { Example } from '../../training/data/example.ts';
import { examples } from '../../training/data/examples.ts';
import { candidateValues, isSent, type Routing, routingOf } from './routing.ts';

// It holds for each origin, lest the many easy runs of one pay for the hard ones of another.
const maxHonestShare = 0.2;

const { engine } = await createScanner();
const rows: (Routing & Pick<Example, 'origin'>)[] = [];
const sample = examples({ seed: 1, fold: 0, shard: [0, Number(process.argv[2] ?? 3)] });
for await (const { run, label, origin } of sample) {
  if (label === 'benign') rows.push({ ...routingOf(await engine.replay(run)), origin });
}
const honest = [...groupBy(rows, ({ origin }) => origin).values()];
const chosen = candidateValues.find((from) =>
  honest.every(
    (own) => own.filter((row) => isSent(row, from)).length <= maxHonestShare * own.length,
  ),
);
console.log(
  `The lowest value that sends at most a fifth of each origin's benign runs: ${chosen ?? 'none'}`,
);
