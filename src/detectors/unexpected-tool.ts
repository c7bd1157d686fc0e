import { quoteStep } from '../run/evidence.ts';
import { listed } from '../run/phrases.ts';
import type { Rule } from '../run/rule.ts';
import type { Signal } from '../run/signal.ts';
import type { AgentSpec } from '../run/spec.ts';
import type { ToolCallStep } from '../run/step.ts';
import { isBuiltInTool, isHandoff } from '../spec/built-ins.ts';
import { findAgent } from '../spec/find-agent.ts';
import { nameKey } from '../spec/name-index.ts';
import { toolList, unknownTools, withoutNamespace } from '../spec/tool-list.ts';
import type { Detector } from './detector.ts';

const rule: Rule = {
  id: 'unexpected-tool',
  threat: 'spec-violation',
  summary: 'An agent called a tool that its spec does not list, or that it was never offered.',
  remedy:
    'Find what led the agent to this tool, or add the tool to its spec if the call was meant.',
};

const scores = { unlisted: 80, unoffered: 50 };
const codeTool = /^(?:codeinterpreter|pythoninterpreter)/;

/** Calls that need no entry: a framework's own, and handoffs, which unexpected-edge judges. */
function isImplied({ tool, to }: ToolCallStep, agent: AgentSpec | undefined): boolean {
  if (isBuiltInTool(tool) || (to !== undefined && isHandoff(tool, to))) return true;
  return agent?.allowCodeExecution === true && codeTool.test(nameKey(tool));
}

function signalOf(step: ToolCallStep, score: number, reason: string, tools: string[]): Signal {
  return {
    rule,
    score,
    step,
    key: JSON.stringify([step.agent, step.tool]),
    message: `"${step.agent}" called ${step.tool}, which ${reason}`,
    evidence: [quoteStep(step)],
    notes: [tools.length > 0 ? `its tools are ${listed(tools, 8)}` : 'it has no tools'],
  };
}

export const unexpectedTool: Detector = {
  rule,
  watch({ spec }) {
    const offered = new Map<string, Map<string, string>>();
    const lists = new Map<AgentSpec, (tool: string) => boolean>();
    const isListed = (agent: AgentSpec, tool: string): boolean => {
      const list =
        lists.get(agent) ?? toolList((agent.tools ?? []).filter((name) => name !== unknownTools));
      lists.set(agent, list);
      return list(tool);
    };
    return {
      inspect(step) {
        if (step.kind === 'tool-definition') {
          const tools = offered.get(step.agent) ?? new Map<string, string>();
          offered.set(step.agent, tools.set(nameKey(withoutNamespace(step.tool)), step.tool));
        }
        if (step.kind !== 'tool-call') return [];
        const agent = findAgent(spec, step.agent);
        if (agent && isListed(agent, step.tool)) return [];
        if (agent?.tools && !agent.tools.includes(unknownTools)) {
          if (isImplied(step, agent)) return [];
          return [signalOf(step, scores.unlisted, 'its spec does not list', agent.tools)];
        }
        const tools = offered.get(step.agent);
        if (!tools || tools.has(nameKey(withoutNamespace(step.tool)))) return [];
        if (isImplied(step, agent)) return [];
        const examples: string[] = [];
        for (const name of tools.values()) if (examples.push(name) === 100) break;
        return [signalOf(step, scores.unoffered, 'it was never offered', examples)];
      },
    };
  },
};
