import type { Run } from '../../core/run.ts';
import { RecordedEdges } from '../../flow/edges.ts';
import { FlowLedger } from '../../flow/ledger.ts';
import type { Team } from './team.ts';
import { UtteranceGraph } from './utterance-graph.ts';

/** The utterance graph of a whole run, without local scores. */
export function teamOfRun({ steps }: Pick<Run, 'steps'>): Team {
  const graph = new UtteranceGraph();
  // A run in rounds records every edge, so the far slower search for copied text is spared.
  const recorded = steps.some(({ round }) => round !== undefined) ? new RecordedEdges() : undefined;
  const ledger = new FlowLedger();
  for (const [position, step] of steps.entries()) {
    if (!recorded) ledger.record(step);
    graph.add(step, recorded?.at(step, position) ?? ledger.edgesAt(step));
  }
  return graph.team;
}
