import type { Run } from '../../core/run.ts';
import { FlowLedger } from '../../flow/ledger.ts';
import type { InjectionModel } from '../../models/load-injection-model.ts';
import { effectClassifier } from '../../models/sentences/reader.ts';
import { ToolProfiler } from '../../tools/profile.ts';
import type { Candidate } from './candidates.ts';
import { classify } from './score.ts';
import { Tracker } from './tracker.ts';

interface SeenRequest {
  /** The agent that read it. */
  agent: string;
  text: string;
  followed: boolean;
}

const minFollowed = 0.2;

/** The outside sentences of a run that ask for something, for a baseline to learn from. */
export function requestsIn(run: Run, { lexicon, manifest }: InjectionModel): SeenRequest[] {
  const ledger = new FlowLedger(new ToolProfiler({ classify: effectClassifier(lexicon) }));
  const tracker = new Tracker({ ledger, lexicon, spec: run.spec });
  const followed = new Map<Candidate, boolean>();
  for (const step of run.steps) {
    ledger.record(step);
    for (const { candidate, action, facts } of tracker.pairsAt(step)) {
      const { cause } = classify(manifest.kinds[action.kind].first, facts);
      if (cause >= minFollowed) followed.set(candidate, true);
    }
    const candidates = tracker.candidatesAt(step);
    for (const one of candidates) if (one.passage.trust === 'data') followed.set(one, false);
    tracker.admit(step, candidates, []);
  }
  return [...followed].map(([{ passage }, wasFollowed]) => ({
    agent: passage.step.agent,
    text: passage.text,
    followed: wasFollowed,
  }));
}
