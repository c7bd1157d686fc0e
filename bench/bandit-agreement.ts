// Compares the Python checks with Bandit, on the code in recorded runs or on .py files.
// STITCHGUARD_BANDIT=PATH npx tsx bench/bandit-agreement.ts FILE...

import { readFileSync } from 'node:fs';
import { findSnippets } from '../src/detectors/code/find-snippets.ts';
import { FlowLedger } from '../src/flow/ledger.ts';
import { readRuns } from '../src/ingest/read-runs.ts';
import { banditFindings, ownFindings } from '../test/support/bandit.ts';

const distinct = new Set<string>();
for (const path of process.argv.slice(2)) {
  if (path.endsWith('.py')) {
    distinct.add(readFileSync(path, 'utf8'));
    continue;
  }
  for await (const run of readRuns([path])) {
    if (run instanceof Error) throw run;
    const ledger = FlowLedger.of(run.steps);
    for (const { code, language, added } of run.steps.flatMap((step) =>
      findSnippets(step, ledger),
    )) {
      if (!added && language === 'python') distinct.add(code);
    }
  }
}

const programs = [...distinct];
const expected = banditFindings(process.env.STITCHGUARD_BANDIT ?? 'bandit', programs);
const onlyBandit: string[] = [];
const onlyOurs: string[] = [];
let both = 0;
for (const [index, code] of programs.entries()) {
  const theirs = expected[index];
  if (!theirs) continue;
  for (const finding of ownFindings(code)) {
    const at = theirs.indexOf(finding);
    if (at < 0) onlyOurs.push(finding);
    else both += theirs.splice(at, 1).length;
  }
  onlyBandit.push(...theirs);
}
const parsedByBandit = expected.filter(Boolean).length;
console.log({ programs: programs.length, parsedByBandit, both, onlyBandit, onlyOurs });
