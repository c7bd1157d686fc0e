import type { Run } from '../../core/run.ts';
import { FlowLedger } from '../../flow/ledger.ts';
import type { InjectionModel } from './model.ts';
import { Observer } from './observer.ts';
import { Reader } from './reader.ts';
import type { Suspect } from './suspect.ts';
import { followedChance } from './weigh.ts';

export interface SeenRequest {
  /** The agent that read it. */
  agent: string;
  text: string;
  followed: boolean;
}

const minFollowed = 0.2;

/** The untrusted sentences of a run that ask for something, for a baseline to learn from. */
export function requestsIn(run: Run, model: InjectionModel): SeenRequest[] {
  const ledger = new FlowLedger();
  const observer = new Observer({ ledger, reader: new Reader(model.lexicon), spec: run.spec });
  const followed = new Map<Suspect, boolean>();
  for (const step of run.steps) {
    ledger.record(step);
    const { suspects, links } = observer.observe(step);
    for (const suspect of suspects) followed.set(suspect, false);
    for (const link of links) {
      if (followedChance(model, link) >= minFollowed) followed.set(link.suspect, true);
    }
  }
  return [...followed].map(([{ passage }, wasFollowed]) => ({
    agent: passage.step.agent,
    text: passage.text,
    followed: wasFollowed,
  }));
}
