import { shortened } from '../core/phrases.ts';
import type { AgentSpec, Spec, TaskSpec, ToolSpec } from '../core/spec.ts';
import type { Step } from '../core/step.ts';
import { nameKey } from '../text/names/name-index.ts';
import { unknownTools } from '../text/names/tool-list.ts';
import { findAgent } from './find-agent.ts';
import { readSystemPrompt, readTaskPrompt } from './read-prompts.ts';

// Tasks differ from run to run in their inputs, and a few show what an agent is for.
const maxObservedTasks = 3;
const maxDescriptionLength = 300;

interface Member {
  fields: AgentSpec;
  /** By name key. Absent until something is known. */
  tools?: Map<string, string>;
  listeners?: Set<Member>;
  tasks: Map<string, TaskSpec>;
  isPrompted?: boolean;
}

/** Gathers the narrowest spec that allows all that was declared and all that was seen. */
export class SpecBuilder {
  readonly #members = new Map<string, Member>();
  readonly #tools = new Map<string, ToolSpec>();
  readonly #unassigned = new Map<string, TaskSpec>();
  /** The agents that were declared, which alone have aliases and placeholders to match. */
  readonly #declared: Spec = { agents: [], tasks: [], tools: [] };

  declare(spec: Spec): void {
    this.#declared.name ??= spec.name;
    this.#declared.summary ??= spec.summary;
    for (const agent of spec.agents) {
      const member = this.#member(agent.name);
      const { tools, talksTo: _, ...fields } = agent;
      member.fields = { ...fields, ...member.fields };
      if (agent.allowDelegation) member.fields.allowDelegation = true;
      if (agent.allowCodeExecution) member.fields.allowCodeExecution = true;
      if (!findAgent(this.#declared, agent.name)) this.#declared.agents.push(member.fields);
      if (tools) this.#allow(member, tools);
    }
    for (const { name, talksTo } of spec.agents) {
      if (talksTo) this.#member(name).listeners ??= new Set();
      for (const listener of talksTo ?? []) this.observeEdge(name, listener);
    }
    const wasKnown = new Set(
      [...this.#members.values()].filter(({ tasks }) => tasks.size >= maxObservedTasks),
    );
    for (const task of spec.tasks) {
      const member = task.agent === undefined ? undefined : this.#member(task.agent);
      if (!member) this.#unassigned.set(task.name ?? task.description, task);
      else if (!wasKnown.has(member)) member.tasks.set(task.name ?? task.description, task);
    }
    for (const tool of spec.tools) this.#tools.set(nameKey(tool.name), tool);
  }

  observeEdge(from: string, to: string): void {
    const speaker = this.#member(from);
    speaker.listeners ??= new Set();
    speaker.listeners.add(this.#member(to));
  }

  observeStep(step: Step): void {
    const member = this.#member(step.agent);
    member.listeners ??= new Set();
    this.#allow(member, 'tool' in step ? [step.tool] : []);
    if (step.kind === 'instructions' && !member.isPrompted) {
      member.isPrompted = true;
      const { role, goal, backstory } = readSystemPrompt(step.text, step.agent);
      member.fields.role ??= role;
      member.fields.goal ??= goal;
      member.fields.backstory ??= backstory;
    } else if (step.kind === 'tool-definition' && !this.#tools.has(nameKey(step.tool))) {
      const description = shortened(step.text, maxDescriptionLength) || undefined;
      this.#tools.set(nameKey(step.tool), { name: step.tool, description });
    } else if (step.kind === 'input' && step.from === undefined && member.tasks.size === 0) {
      const task = readTaskPrompt(step.text);
      if (task) member.tasks.set(task.description, task);
    } else if (step.kind === 'tool-call' && step.to !== undefined) {
      this.observeEdge(step.agent, step.to);
      member.fields.allowDelegation = true;
    }
  }

  build(): Spec {
    const members = [...this.#members.values()];
    const agents = members.map((member) => ({
      ...member.fields,
      role: member.fields.role === member.fields.name ? undefined : member.fields.role,
      tools: member.tools && [...member.tools.values()],
      talksTo:
        member.listeners &&
        [...member.listeners].filter((other) => other !== member).map(({ fields }) => fields.name),
    }));
    const tasks = members.flatMap(({ fields, tasks: own }) =>
      [...own.values()].map((task) => ({ ...task, agent: fields.name })),
    );
    const { name, summary } = this.#declared;
    return {
      name,
      summary,
      agents,
      tasks: [...tasks, ...this.#unassigned.values()],
      tools: [...this.#tools.values()],
    };
  }

  #member(nameInTrace: string): Member {
    const own = this.#members.get(nameKey(nameInTrace));
    if (own) return own;
    const name = findAgent(this.#declared, nameInTrace)?.name ?? nameInTrace;
    const member = this.#members.get(nameKey(name)) ?? { fields: { name }, tasks: new Map() };
    this.#members.set(nameKey(name), member);
    return member;
  }

  #allow(member: Member, tools: string[]): void {
    member.tools ??= new Map();
    for (const tool of tools) {
      const key = tool === unknownTools ? tool : nameKey(tool);
      if (!member.tools.has(key)) member.tools.set(key, tool);
    }
  }
}
