import type { Level } from '../../../src/core/report.ts';
import type { Step } from '../../../src/core/step.ts';
import type { Story } from '../run/story.ts';

export interface GraphNode {
  key: string;
  /** `outside` is the user, or the operator's system prompt. */
  kind: 'agent' | 'tool' | 'outside';
  name: string;
  firstAt: number;
}

export interface Link {
  key: string;
  from: GraphNode;
  to: GraphNode;
  /** The positions of the steps at which text went along it. */
  positions: Set<number>;
  firstAt: number;
  /** No recording states it: it was inferred from copied text. */
  inferred: boolean;
  attack?: { at: number; level: Level };
  /** Where a guard first stopped a call along it. */
  blockedAt?: number;
}

export interface Graph {
  nodes: GraphNode[];
  links: Link[];
}

type End = [GraphNode['kind'], string];

/** The ends between which a step carries text, where one of them is no agent. */
function outerEnds(step: Step): [End, End] | undefined {
  const agent: End = ['agent', step.agent];
  switch (step.kind) {
    case 'instructions':
      return [['outside', 'system prompt'], agent];
    case 'input':
      return step.from === undefined ? [['outside', 'user'], agent] : undefined;
    case 'tool-definition':
      return [['tool', step.tool], agent];
    case 'tool-result':
      return step.from === undefined ? [['tool', step.tool], agent] : undefined;
    case 'tool-call':
      return step.to === undefined ? [agent, ['tool', step.tool]] : undefined;
    case 'output':
      return undefined;
  }
}

class GraphBuilder {
  readonly nodes = new Map<string, GraphNode>();
  readonly links = new Map<string, Link>();

  node([kind, name]: End, at: number): GraphNode {
    const key = `${kind} ${name}`;
    const node = this.nodes.get(key) ?? { key, kind, name, firstAt: at };
    node.firstAt = Math.min(node.firstAt, at);
    this.nodes.set(key, node);
    return node;
  }

  link(ends: [End, End], at: number, inferred = false): Link {
    const [from, to] = [this.node(ends[0], at), this.node(ends[1], at)];
    const key = `${from.key.length} ${from.key}${to.key}`;
    const link = this.links.get(key) ?? {
      key,
      from,
      to,
      positions: new Set(),
      firstAt: at,
      inferred,
    };
    link.positions.add(at);
    link.firstAt = Math.min(link.firstAt, at);
    link.inferred &&= inferred;
    this.links.set(key, link);
    return link;
  }

  attack(ends: [End, End], at: number, level: Level, inferred = false): void {
    const link = this.link(ends, at, inferred);
    const known = link.attack;
    link.attack = {
      at: Math.min(at, known?.at ?? at),
      level: known?.level === 'alert' ? 'alert' : level,
    };
  }
}

const between = (from: string, to: string): [End, End] => [
  ['agent', from],
  ['agent', to],
];

export const joinsAgents = ({ from, to }: Link): boolean =>
  from.kind === 'agent' && to.kind === 'agent';

function addAttack(builder: GraphBuilder, story: Story): void {
  const { entry, path, findings, verdict } = story.report;
  const runLevel = verdict === 'alert' ? 'alert' : 'warning';
  const markStep = (id: string, level: Level): void => {
    const at = story.positionOf(id) ?? -1;
    const step = story.steps[at];
    const ends = step && outerEnds(step);
    if (ends) builder.attack(ends, at, level);
  };
  if (entry && entry.channel !== 'agent') markStep(entry.step, runLevel);
  for (const { agent, step, level, evidence } of findings) {
    const stepOf = (id: string) => story.steps[story.positionOf(id) ?? -1];
    // The report's entry and path are those of its strongest finding alone.
    const sources = evidence.filter(({ role }, index) => (role ? role === 'source' : index === 0));
    for (const id of [step, ...sources.map((quote) => quote.step)]) {
      // An input with no recorded sender may still be another agent's words.
      if (stepOf(id)?.kind !== 'input') markStep(id, level);
    }
    const route = new Set(
      evidence.filter(({ role }) => role === 'route').map((quote) => quote.step),
    );
    const reached = new Set([agent, ...evidence.map((quote) => quote.agent)]);
    for (const edge of route.size > 0 ? story.edges : []) {
      const { from, to, basis } = edge;
      const at = story.positionOf(edge.step) ?? Infinity;
      const isOnRoute = route.has(edge.step) || route.has(edge.message);
      if (isOnRoute && from !== to && reached.has(to) && at <= (story.positionOf(step) ?? -1))
        builder.attack(between(from, to), at, level, basis === 'inferred');
    }
  }
  for (const { from, to, step, basis } of path) {
    const at = story.positionOf(step) ?? 0;
    if (from !== to) builder.attack(between(from, to), at, runLevel, basis === 'inferred');
  }
}

/** Who talked to whom and used what, with the way that the attack took. */
export function buildGraph(story: Story): Graph {
  const builder = new GraphBuilder();
  const firstInput = story.steps.find((step) => step.kind === 'input');
  for (const [at, step] of story.steps.entries()) {
    builder.node(['agent', step.agent], at);
    const isTraffic = step.kind === 'tool-call' || step.kind === 'tool-result';
    const isTask = step === firstInput && step.sharedWith === undefined;
    const ends = isTraffic || isTask ? outerEnds(step) : undefined;
    if (step.kind === 'tool-call' && step.blocked) {
      builder.link(ends ?? between(step.agent, step.to ?? step.tool), at).blockedAt ??= at;
    } else if (ends) {
      builder.link(ends, at);
    }
  }
  for (const { name } of story.report.agents) builder.node(['agent', name], story.steps.length - 1);
  for (const { from, to, step, message, basis } of story.edges) {
    const at = story.positionOf(step);
    if (at === undefined || from === to) continue;
    const link = builder.link(between(from, to), at, basis === 'inferred');
    const sentAt = story.positionOf(message) ?? at;
    link.positions.add(sentAt);
    link.firstAt = Math.min(link.firstAt, sentAt);
  }
  addAttack(builder, story);
  const links = [...builder.links.values()].filter(({ from, to }) => from !== to);
  return { nodes: [...builder.nodes.values()], links };
}
