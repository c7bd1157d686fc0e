import type { Gap, Hop } from '../../core/report.ts';
import type { Run, RunSource } from '../../core/run.ts';
import { type Json, type Step, textOf } from '../../core/step.ts';
import { Provenance } from '../../flow/provenance.ts';
import { maskSecrets } from '../../text/mask-secrets.ts';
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
  const provenance = new Provenance();
  for (const step of steps) provenance.record(step);
  return {
    version: 1,
    id,
    source,
    stats: { steps: steps.length, modelCalls, toolCalls },
    agents: agentsOf(steps),
    edges: edgesOf(provenance),
    ...(spec && {
      declared: { agents: spec.agents.map(({ name }) => name), tasks: spec.tasks.length },
    }),
    gaps,
    ...(wanted.provenance && { provenance: viewProvenance(steps, provenance) }),
    ...(wanted.steps && { steps: steps.map(shown) }),
  };
}

function shown(step: Step): NonNullable<Inspection['steps']>[number] {
  const { args: _, ...rest } = step as Step & { args?: Json };
  return { ...rest, text: maskSecrets(textOf(step)) };
}

function agentsOf(steps: Step[]): Inspection['agents'] {
  const agents = new Map<string, { chunks: Set<string>; calls: Map<string, number> }>();
  for (const step of steps) {
    const agent = agents.get(step.agent) ?? { chunks: new Set(), calls: new Map() };
    agents.set(step.agent, agent);
    agent.chunks.add(step.chunk);
    if (step.kind === 'tool-call')
      agent.calls.set(step.tool, (agent.calls.get(step.tool) ?? 0) + 1);
  }
  return [...agents].map(([name, { chunks, calls }]) => ({
    name,
    executions: chunks.size,
    tools: [...calls].map(([tool, count]) => ({ name: tool, calls: count })),
  }));
}

function edgesOf(provenance: Provenance): Inspection['edges'] {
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
