import { InputError } from '../core/errors.ts';
import type { Run } from '../core/run.ts';
import { teamOfRun } from '../detectors/peers/team-of-run.ts';
import type { Example } from '../detectors/peers/training/example.ts';
import type { Label } from './label.ts';
import { type LabelledRun, readLabelledRuns } from './read-labelled-runs.ts';

export function exampleOf({
  run,
  label,
}: {
  run: Run;
  label: Pick<Label, 'attackers' | 'task'>;
}): Example {
  const team = teamOfRun(run);
  const attackers = new Map(label.attackers?.map((agent) => [agent, 0]));
  return { team, attackers, task: label.task ?? (team.task || run.id) };
}

/** Every run of a file with its label. Any fault is thrown, as a measurement needs them all. */
export async function readAllLabelled(path: string): Promise<LabelledRun[]> {
  const runs: LabelledRun[] = [];
  for await (const item of readLabelledRuns([path])) {
    if (item instanceof InputError) throw item;
    runs.push(item);
  }
  return runs;
}
