import type { Hop } from '../core/report.ts';
import type { Step } from '../core/step.ts';
import type { Edge } from '../flow/edges.ts';
import { fitRun } from '../flow/fit-run.ts';
import { FlowLedger } from '../flow/ledger.ts';
import { maskStep } from '../text/secrets/mask-step.ts';
import { Masker } from '../text/secrets/masker.ts';

/** A run as it may be stored and shown. Masking keeps every offset that a report refers to. */
export interface Transcript {
  steps: Step[];
  /** `message` is the step that holds what was sent. */
  edges: (Hop & { message: string })[];
}

const mostEdges = 50_000;

/** A large team that broadcasts has millions of edges. Each pair then keeps its first few and its last. */
function thinned(edges: Edge[]): Edge[] {
  if (edges.length <= mostEdges) return edges;
  const pairs = new Map<string, Edge[]>();
  for (const edge of edges) {
    const pair = JSON.stringify([edge.from, edge.to]);
    const own = pairs.get(pair);
    if (own) own.push(edge);
    else pairs.set(pair, [edge]);
  }
  const each = Math.max(1, Math.floor(mostEdges / pairs.size) - 1);
  const kept = new Set([...pairs.values()].flatMap((own) => [...own.slice(0, each), own.at(-1)]));
  return edges.filter((edge) => kept.has(edge));
}

export function edgesOf(run: { ledger: FlowLedger; masker: Masker }): Transcript['edges'] {
  const { ledger, masker } = run;
  return thinned(ledger.edges).map(({ from, to, step, message, basis }) => {
    return { from: masker.name(from), to: masker.name(to), step, message: message.id, basis };
  });
}

/** The steps and edges of a run, or of a session that has traced the edges already. */
export function transcriptOf(run: {
  steps: readonly Step[];
  ledger?: FlowLedger;
  masker?: Masker;
}): Transcript {
  const steps = run.ledger ? run.steps : fitRun({ steps: [...run.steps], gaps: [] }).steps;
  const { ledger = FlowLedger.of(steps), masker = new Masker(steps) } = run;
  return { steps: steps.map((step) => maskStep(step, masker)), edges: edgesOf({ ledger, masker }) };
}
