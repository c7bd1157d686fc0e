import { quoteStep } from '../../core/evidence.ts';
import { listed } from '../../core/phrases.ts';
import type { Rule } from '../../core/rule.ts';
import type { Signal } from '../../core/signal.ts';
import type { AgentSpec, Spec } from '../../core/spec.ts';
import type { Step, ToolCallStep } from '../../core/step.ts';
import { findAgent } from '../../spec/find-agent.ts';
import type { MergedAgent } from '../../spec/merge-specs.ts';
import { nameKey } from '../../text/names/name-index.ts';
import { toolList, unknownTools, withoutNamespace } from '../../text/names/tool-list.ts';
import { catalogued } from '../../tools/catalogue.ts';
import { isHandoff } from '../../tools/delegation.ts';
import type { Detector, Watcher } from '../detector.ts';

const rule: Rule = {
  id: 'unexpected-tool',
  threat: 'spec-violation',
  summary: 'An agent called a tool that its spec does not list, or that it was never offered.',
  remedy:
    'Find what led the agent to this tool, or add the tool to its spec if the call was meant.',
};

const scores = { unlisted: 80, unoffered: 50 };

/** Calls that need no entry: a framework's own, and handoffs, which unexpected-edge judges. */
function isImplied(call: ToolCallStep, agent: AgentSpec | undefined): boolean {
  const { builtIn, language } = catalogued(call.tool) ?? {};
  return (
    builtIn || isHandoff(call) || (agent?.allowCodeExecution === true && language === 'python')
  );
}

function signalOf(step: ToolCallStep, score: number, reason: string, tools: string[]): Signal {
  return {
    rule,
    confidence: score,
    stakes: 'high',
    step,
    key: JSON.stringify([step.agent, step.tool]),
    message: `"${step.agent}" called ${step.tool}, which ${reason}`,
    action: [quoteStep(step)],
    notes: [tools.length > 0 ? `its tools are ${listed(tools, 8)}` : 'it has no tools'],
  };
}

function keyOf(tool: string): string {
  return nameKey(withoutNamespace(tool));
}

class ToolWatcher implements Watcher {
  readonly #spec: Spec | undefined;
  readonly #lists = new Map<string[], (tool: string) => boolean>();
  /** By agent, then by tool. */
  readonly #offered = new Map<string, Map<string, string>>();
  readonly #unlisted = new Map<string, ToolCallStep>();

  constructor(spec: Spec | undefined) {
    this.#spec = spec;
  }

  inspect(step: Step): Signal[] {
    if (step.kind === 'tool-definition' && !step.isPartial) {
      const tools = this.#offered.get(step.agent) ?? new Map<string, string>();
      this.#offered.set(step.agent, tools.set(keyOf(step.tool), step.tool));
    }
    if (step.kind !== 'tool-call') return [];
    const agent = findAgent(this.#spec, step.agent);
    if (this.#holds(agent?.tools, step.tool) || isImplied(step, agent)) return [];
    if (agent?.tools && !agent.tools.includes(unknownTools)) {
      return [signalOf(step, scores.unlisted, 'its spec does not list', agent.tools)];
    }
    const key = JSON.stringify([step.agent, step.tool]);
    if (!this.#unlisted.has(key)) this.#unlisted.set(key, step);
    return [];
  }

  /** Some recordings define a tool only as it runs, so what was offered is known only at the end. */
  conclude(): Signal[] {
    const namesByAgent = new Map<string, string[]>();
    return [...this.#unlisted.values()].flatMap((call) => {
      const agent: MergedAgent | undefined = findAgent(this.#spec, call.agent);
      const declared = agent?.declaredTools;
      const offered = this.#offered.get(call.agent);
      if (!offered && !declared) return [];
      if (offered?.has(keyOf(call.tool)) || this.#holds(declared, call.tool)) return [];
      const names = namesByAgent.get(call.agent) ?? [...(offered?.values() ?? declared ?? [])];
      namesByAgent.set(call.agent, names);
      return [signalOf(call, scores.unoffered, 'it was never offered', names)];
    });
  }

  #holds(names: string[] | undefined, tool: string): boolean {
    if (!names) return false;
    const list = this.#lists.get(names) ?? toolList(names.filter((name) => name !== unknownTools));
    this.#lists.set(names, list);
    return list(tool);
  }
}

export const unexpectedTool: Detector = {
  name: rule.id,
  rules: [rule],
  watch: ({ spec }) => new ToolWatcher(spec),
};
