import type { Run } from '../../core/run.ts';
import type { Step } from '../../core/step.ts';
import { classify } from '../../detectors/injection/score.ts';
import { Tracker } from '../../detectors/injection/tracker.ts';
import { FlowLedger } from '../../flow/ledger.ts';
import type { InjectionModel } from '../../models/load-injection-model.ts';
import { effectClassifier } from '../../models/sentences/reader.ts';
import { ToolProfiler } from '../../tools/profile.ts';

/**
 * For each call, the steps with a request that it more likely than not carries out. A result that
 * only supplies a value, as a search supplies an id, has asked for nothing.
 */
export function findCauses(
  { steps, spec }: Pick<Run, 'steps' | 'spec'>,
  { lexicon, manifest }: InjectionModel,
): Map<Step, Step[]> {
  const ledger = new FlowLedger(new ToolProfiler({ classify: effectClassifier(lexicon) }));
  const tracker = new Tracker({ ledger, lexicon, spec });
  const causes = new Map<Step, Step[]>();
  for (const step of steps) {
    ledger.record(step);
    const followed = (step.kind === 'tool-call' ? tracker.pairsAt(step) : []).filter(
      ({ candidate, facts }) =>
        (candidate.facts.asks ?? 0) >= 0.5 &&
        classify(manifest.kinds.call.first, facts).cause >= 0.5,
    );
    causes.set(step, [...new Set(followed.map(({ candidate }) => candidate.passage.step))]);
    tracker.admit(step, tracker.candidatesAt(step), []);
  }
  return causes;
}
