import type { Step } from '../core/step.ts';
import { findSnippets } from '../detectors/code/find-snippets.ts';
import { scanCode } from '../detectors/code/scan-code.ts';
import type { FlowLedger } from '../flow/ledger.ts';

/** The code scanner's view of a step, in words for a model. */
export function scanStep(step: Step, ledger: FlowLedger): string {
  const snippets = findSnippets(step, ledger);
  if (snippets.length === 0) return 'The agent wrote no code in this step.';
  const lines = snippets.flatMap(({ code, language }) => {
    const { weaknesses, incomplete } = scanCode({ code, language });
    const found = weaknesses.map(
      ({ line, severity, cwe, problem }) =>
        `line ${line}: ${severity}, CWE-${cwe}: code that ${problem}`,
    );
    return incomplete ? [...found, `The scan is incomplete: the code ${incomplete}.`] : found;
  });
  return lines.join('\n') || 'No weakness was found.';
}
