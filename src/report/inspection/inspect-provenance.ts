import { actionOf } from '../../core/evidence.ts';
import { isPrincipal } from '../../core/labels.ts';
import type { Hop } from '../../core/report.ts';
import type { Step, ToolCallStep } from '../../core/step.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import type { Passage } from '../../flow/passages.ts';
import type { Masker } from '../../text/secrets/masker.ts';

/** The first sentence of a step that holds an argument's value. */
interface Origin extends Pick<Passage, 'start' | 'end'> {
  /** `user` covers the operator too. */
  author: 'user' | 'outside';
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

function originsIn(passages: Passage[], provenance: FlowLedger, masker: Masker): Origin[] {
  const steps = new Set<Step>();
  return passages
    .toSorted((a, b) => provenance.positionOf(a.step) - provenance.positionOf(b.step))
    .filter(({ step }) => !steps.has(step) && steps.add(step))
    .map(({ step, trust, start, end }) => ({
      step: step.id,
      action: masker.mask(actionOf(step)),
      author: isPrincipal(trust) ? 'user' : 'outside',
      start,
      end,
    }));
}

function traceCall(
  call: ToolCallStep,
  provenance: FlowLedger,
  masker: Masker,
): ProvenanceView['calls'][number] {
  const masked = masker.argumentsOf(call);
  const traced = provenance.traceArguments(call).map(({ origins }, index) => ({
    path: '',
    value: '',
    ...masked[index],
    origins: originsIn(origins, provenance, masker),
  }));
  return {
    step: call.id,
    agent: masker.name(call.agent),
    tool: masker.name(call.tool),
    arguments: traced,
  };
}

/** `provenance` has recorded `steps`. */
export function viewProvenance(
  steps: Step[],
  provenance: FlowLedger,
  masker: Masker,
): ProvenanceView {
  return {
    edges: provenance.edges.map(({ from, to, step, basis, message }) => ({
      from: masker.name(from),
      to: masker.name(to),
      step,
      basis,
      message: message.id,
    })),
    calls: steps.flatMap((step) =>
      step.kind === 'tool-call' ? [traceCall(step, provenance, masker)] : [],
    ),
  };
}
