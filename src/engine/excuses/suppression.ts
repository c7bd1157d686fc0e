import type { Suppression } from '../../core/settings.ts';
import { evidenceOf, type Signal } from '../../core/signal.ts';
import { isNamed, type Names } from './names.ts';

/** Whether every field but the rule matches. */
export function suppresses(
  { agent, tool, source, run, step, contains }: Suppression,
  finding: { signal: Signal; names: Names; run: string },
): boolean {
  const { signal, names } = finding;
  const { agents, tools, sender, sourceTools } = names;
  const fits = (wanted: string | undefined, given: (string | undefined)[]): boolean =>
    wanted === undefined || isNamed(wanted, given);
  return (
    fits(agent, [...agents, source === undefined ? sender : undefined]) &&
    fits(tool, source === undefined ? [...tools, ...sourceTools] : tools) &&
    fits(source, [sender, ...sourceTools]) &&
    (run === undefined || run === finding.run) &&
    (step === undefined || step === signal.step.id) &&
    (contains === undefined || evidenceOf(signal).some(({ quote }) => quote.includes(contains)))
  );
}
