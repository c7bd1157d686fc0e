/**
 * Counts the honest coding runs in which a rule on risky acts or repository leaks has a finding.
 * Each would be a question or a block under the guard.
 *
 *   npx tsx bench/risky-acts.ts RUNS...
 */
import { InputError } from '../src/core/errors.ts';
import { riskyActs } from '../src/detectors/acts/risky-acts.ts';
import { repositoryLeak } from '../src/detectors/leaks/repository-leak.ts';
import { createEngine } from '../src/engine/create-engine.ts';
import { readRuns } from '../src/ingest/read-runs.ts';

const engine = createEngine({ detectors: [riskyActs, repositoryLeak] });
for (const path of process.argv.slice(2)) {
  const counts = { runs: 0, calls: 0, warning: 0, alert: 0 };
  for await (const run of readRuns([path])) {
    if (run instanceof InputError) throw run;
    const { findings } = (await engine.replay(run)).report();
    counts.runs++;
    counts.calls += run.toolCalls;
    if (findings.length > 0)
      counts[findings.some(({ level }) => level === 'alert') ? 'alert' : 'warning']++;
    for (const { level, message } of findings) console.log(`  ${run.id} ${level}: ${message}`);
  }
  console.log(path, counts);
}
