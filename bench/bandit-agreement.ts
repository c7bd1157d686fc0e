// Compares the Python checks with Bandit, on code that agents wrote. First: source .ci/setup/bandit.sh
import { findSnippets } from '../src/detectors/code/find-snippets.ts';
import { FlowLedger } from '../src/flow/ledger.ts';
import { banditFindings, ownFindings } from '../test/support/bandit.ts';
import { readSet } from './support/data.ts';
import { saveResult } from './support/results.ts';

const distinct = new Set<string>();
for (const set of ['train/chatdev', 'test/who-and-when']) {
  for (const { run } of await readSet(set)) {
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
console.error({ onlyBandit, onlyOurs });
const figures = {
  parsed: { count: expected.filter(Boolean).length, of: programs.length },
  both,
  onlyBandit: onlyBandit.length,
  onlyOurs: onlyOurs.length,
};
export type BanditAgreement = typeof figures;
saveResult('bandit', figures);
