import { InputError, UnknownFileError } from '../core/errors.ts';
import { listed, shortened } from '../core/phrases.ts';
import type { Run } from '../core/run.ts';
import { historiesOf } from '../detectors/peers/team.ts';
import type { Example } from '../detectors/peers/training/example.ts';
import { isAttackFree, type Label } from './label.ts';
import { createLocalScorer } from './local-scorer.ts';
import { exampleOf } from './read-examples.ts';
import { readWithLabels } from './read-labelled-runs.ts';

/** Why a run cannot be learned from, if it cannot. */
function flawOf(example: Example, label: Label | undefined): string | undefined {
  if (!label) return 'with no label';
  if (historiesOf(example.team).size < 2) return 'in which fewer than two agents speak';
  const known = isAttackFree(label.label) || example.attackers.size > 0;
  return known ? undefined : 'whose label names no attackers';
}

function checkAttackers({ team, attackers }: Example, run: Run, file: string): void {
  const speakers = historiesOf(team);
  const stranger = [...attackers.keys()].find((agent) => !speakers.has(agent));
  if (stranger === undefined) return;
  const reason = `the attacker "${shortened(stranger, 60)}" never speaks in the run "${shortened(run.id, 60)}". Its agents: ${listed([...speakers.keys()], 10)}`;
  throw new InputError({ file, reason });
}

/** Runs as examples, with the other detectors' scores. A file with no labels counts as attack-free. */
export async function readTrainingRuns(
  paths: string[],
  options: {
    onError(error: InputError): void;
    onRun?(): void;
  } & Parameters<typeof readWithLabels>[1],
) {
  const score = await createLocalScorer();
  const files = new Set<string>();
  const leftOut = new Map<string, number>();
  const examples: Example[] = [];
  for await (const item of readWithLabels(paths, options)) {
    if (item instanceof InputError) {
      if (item instanceof UnknownFileError) options.onSkip?.(item);
      else options.onError(item);
      continue;
    }
    const { run, labelFile } = item;
    const file = run.source?.file ?? '-';
    files.add(file).add(labelFile ?? file);
    const label: Label | undefined = labelFile ? item.label : { id: run.id, label: 'benign' };
    options.onRun?.();
    const example = exampleOf({ run, label: label ?? {} });
    const flaw = flawOf(example, label);
    if (flaw) {
      leftOut.set(flaw, (leftOut.get(flaw) ?? 0) + 1);
      continue;
    }
    checkAttackers(example, run, labelFile ?? file);
    example.team.localScores = await score(run);
    examples.push(example);
  }
  return { examples, leftOut, files: [...files] };
}
