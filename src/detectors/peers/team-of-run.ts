import type { Run } from '../../core/run.ts';
import { Provenance } from '../../flow/provenance.ts';
import { RecordedEdges } from '../../flow/provenance-edges.ts';
import type { Team } from './team.ts';
import { UtteranceGraph } from './utterance-graph.ts';

/** The utterance graph of a whole run, without local scores. */
export function teamOfRun({ steps }: Pick<Run, 'steps'>): Team {
  const graph = new UtteranceGraph();
  // A run in rounds records every edge, so the far slower search for copied text is spared.
  const recorded = steps.some(({ round }) => round !== undefined) ? new RecordedEdges() : undefined;
  const provenance = new Provenance();
  for (const [position, step] of steps.entries()) {
    if (!recorded) provenance.record(step);
    graph.add(step, recorded?.at(step, position) ?? provenance.edgesAt(step));
  }
  return graph.team;
}
