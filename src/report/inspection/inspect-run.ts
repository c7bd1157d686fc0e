import type { Gap, Hop } from '../../core/report.ts';
import type { Run, RunSource } from '../../core/run.ts';
import type { Step } from '../../core/step.ts';
import { FlowLedger } from '../../flow/ledger.ts';
import { maskGap } from '../../text/secrets/mask-report.ts';
import { maskStep } from '../../text/secrets/mask-step.ts';
import { Masker } from '../../text/secrets/masker.ts';
import { type ProvenanceView, viewProvenance } from './inspect-provenance.ts';

/** What was understood of a run, with no judgement of it. */
export interface Inspection {
  version: 1;
  id: string;
  source?: RunSource | undefined;
  stats: { steps: number; modelCalls: number; toolCalls: number };
  agents: { name: string; executions: number; tools: { name: string; calls: number }[] }[];
  edges: { from: string; to: string; basis: Hop['basis']; messages: number }[];
  /** The agents and the number of tasks that the recording declares. */
  declared?: { agents: string[]; tasks: number };
  gaps: Gap[];
  provenance?: ProvenanceView;
  steps?: (Pick<Step, 'id' | 'agent' | 'chunk' | 'kind'> & {
    tool?: string;
    from?: string;
    to?: string;
    text: string;
  })[];
}

export function inspectRun(
  run: Run,
  wanted: { steps?: boolean; provenance?: boolean },
): Inspection {
  const { id, source, steps, modelCalls, toolCalls, spec, gaps } = run;
  const provenance = FlowLedger.of(steps);
  const masker = new Masker(steps);
  const mask = masker.name;
  return {
    version: 1,
    id,
    source,
    stats: { steps: steps.length, modelCalls, toolCalls },
    agents: agentsOf(steps, masker),
    edges: edgesOf(provenance).map((edge) => ({
      ...edge,
      from: mask(edge.from),
      to: mask(edge.to),
    })),
    ...(spec && {
      declared: { agents: spec.agents.map(({ name }) => mask(name)), tasks: spec.tasks.length },
    }),
    gaps: gaps.map((gap) => maskGap(gap, masker)),
    ...(wanted.provenance && { provenance: viewProvenance(steps, provenance, masker) }),
    ...(wanted.steps && { steps: steps.map((step) => shown(step, masker)) }),
  };
}

function shown(step: Step, masker: Masker): NonNullable<Inspection['steps']>[number] {
  const { args: _, ...rest } = { args: undefined, ...maskStep(step, masker) };
  return { ...rest, text: masker.textOf(step) };
}

function agentsOf(steps: Step[], { name: mask }: Masker): Inspection['agents'] {
  const agents = new Map<string, { chunks: Set<string>; calls: Map<string, number> }>();
  for (const step of steps) {
    const agent = agents.get(step.agent) ?? { chunks: new Set(), calls: new Map() };
    agents.set(step.agent, agent);
    agent.chunks.add(step.chunk);
    if (step.kind === 'tool-call')
      agent.calls.set(step.tool, (agent.calls.get(step.tool) ?? 0) + 1);
  }
  return [...agents].map(([name, { chunks, calls }]) => ({
    name: mask(name),
    executions: chunks.size,
    tools: [...calls].map(([tool, count]) => ({ name: mask(tool), calls: count })),
  }));
}

function edgesOf(provenance: FlowLedger): Inspection['edges'] {
  const edges = new Map<string, Inspection['edges'][number]>();
  for (const { from, to, basis } of provenance.edges) {
    const key = JSON.stringify([from, to]);
    const edge = edges.get(key) ?? { from, to, basis, messages: 0 };
    edges.set(key, {
      ...edge,
      basis: basis === 'recorded' ? basis : edge.basis,
      messages: edge.messages + 1,
    });
  }
  return [...edges.values()];
}
