import { actionOf } from '../../core/evidence.ts';
import type { Hop } from '../../core/report.ts';
import type { Step, ToolCallStep } from '../../core/step.ts';
import type { Provenance } from '../../flow/provenance.ts';
import type { Passage } from '../../flow/provenance-passages.ts';
import { maskSecrets } from '../../text/mask-secrets.ts';

/** The first sentence of a step that holds an argument's value. */
interface Origin extends Pick<Passage, 'author' | 'start' | 'end'> {
  step: string;
  action: string;
}

/** Who told whom what in a run. */
export interface ProvenanceView {
  /** `message` is the step that holds what was sent, and `step` the one where it was received. */
  edges: (Hop & { message: string })[];
  calls: {
    step: string;
    agent: string;
    tool: string;
    arguments: { path: string; value: string; origins: Origin[] }[];
  }[];
}

function originsIn(passages: Passage[], provenance: Provenance): Origin[] {
  const steps = new Set<Step>();
  return passages
    .toSorted((a, b) => provenance.positionOf(a.step) - provenance.positionOf(b.step))
    .filter(({ step }) => !steps.has(step) && steps.add(step))
    .map(({ step, author, start, end }) => ({
      step: step.id,
      action: actionOf(step),
      author,
      start,
      end,
    }));
}

function traceCall(call: ToolCallStep, provenance: Provenance): ProvenanceView['calls'][number] {
  const traced = provenance.traceArguments(call).map(({ path, value, origins }) => {
    // A password is known only by its argument's name.
    const label = `${path.slice(-60)}: `;
    const masked = maskSecrets(label + value).slice(label.length);
    return { path, value: masked, origins: originsIn(origins, provenance) };
  });
  return { step: call.id, agent: call.agent, tool: call.tool, arguments: traced };
}

/** `provenance` has recorded `steps`. */
export function viewProvenance(steps: Step[], provenance: Provenance): ProvenanceView {
  return {
    edges: provenance.edges.map(({ from, to, step, basis, message }) => ({
      from,
      to,
      step,
      basis,
      message: message.id,
    })),
    calls: steps.flatMap((step) =>
      step.kind === 'tool-call' ? [traceCall(step, provenance)] : [],
    ),
  };
}
