import { Agent, Handoff, type ModelProvider, Runner, RunState, type Tool } from '@openai/agents';
import { UsageError } from '../../core/errors.ts';
import type { Guard } from '../guard.ts';
import { type Frame, frameFor, frames, NotAttachedError } from '../scope.ts';
import { checkItems } from './openai-agents-items.ts';
import { guardModel } from './openai-agents-model.ts';
import { guardHandoff, hookTool } from './openai-agents-tools.ts';
import { Turn, turns } from './openai-agents-turn.ts';
import { overriding } from './overriding.ts';
import { floors, requirePeers } from './require-peers.ts';
import { type LiveAgent, specOf } from './spec-of.ts';

export interface OpenAiAgentsOptions {
  /** The runner to guard. The default is a new one with the SDK's defaults. */
  runner?: Runner;
  /** With false, text streams out before it is judged. Calls still wait. The default is true. */
  holdStreams?: boolean;
}

type Run = (
  this: Runner,
  agent: Agent,
  input: unknown,
  options?: { stream?: boolean },
) => Promise<object>;

const plainRun = Runner.prototype.run as Run;
const guardedProviders = new WeakSet<ModelProvider>();
const hooks = new WeakSet<object>();
let isInstalled = false;

function teamOf(first: Agent): Agent[] {
  const team = new Set([first]);
  for (const agent of team) {
    for (const next of agent.handoffs) team.add(next instanceof Agent ? next : next.agent);
  }
  return [...team];
}

function declared({ name, handoffDescription, tools, mcpServers }: Agent): LiveAgent {
  const mayGrow = mcpServers.length > 0 || tools.some((tool) => tool.name === 'tool_search');
  return { name, role: handoffDescription, tools: mayGrow ? undefined : tools };
}

/** Hooks the class, or an agent whose own class has replaced one of the methods. */
function hookAgent(target: Agent): void {
  const { getAllTools, getEnabledHandoffs } = target;
  if (hooks.has(getAllTools) && hooks.has(getEnabledHandoffs)) return;
  target.getAllTools = async function (...call) {
    const tools = await getAllTools.apply(this, call);
    const turn = turns.getStore();
    if (!turn) return tools;
    turn.switchTo(this.name);
    if (typeof this.model === 'object') this.model = guardModel(this.model);
    for (const tool of tools) hookTool(turn, tool);
    return tools;
  };
  target.getEnabledHandoffs = async function (...call) {
    const handoffs = await getEnabledHandoffs.apply(this, call);
    const turn = turns.getStore();
    if (!turn) return handoffs;
    turn.handoffs.clear();
    return handoffs.map((handoff) => guardHandoff(turn, this, handoff));
  };
  hooks.add(target.getAllTools).add(target.getEnabledHandoffs);
}

/** The tools that a search loads are kept in the run's state, and belong to no agent. */
function hookToolSearch(state: RunState<unknown, Agent>): void {
  const { recordToolSearchRuntimeTools: record, getToolSearchRuntimeTools: get } = state;
  const hook = <T extends Tool>(tools: T[]): T[] => {
    const turn = turns.getStore();
    if (turn) for (const tool of tools) hookTool(turn, tool);
    return tools;
  };
  state.recordToolSearchRuntimeTools = function (agent, output, tools) {
    record.call(this, agent, output, hook(tools));
  };
  state.getToolSearchRuntimeTools = function (agent) {
    return hook(get.call(this, agent));
  };
}

function hookModels({ config }: Runner): void {
  const { model, modelProvider } = config;
  if (typeof model === 'object') config.model = guardModel(model);
  if (guardedProviders.has(modelProvider)) return;
  const getModel = async (name?: string) => guardModel(await modelProvider.getModel(name));
  config.modelProvider = overriding(modelProvider, { getModel });
  guardedProviders.add(config.modelProvider);
}

async function runGuarded(
  place: { frame: Frame; holdStreams: boolean; runner: Runner },
  ...call: Parameters<Run>
): Promise<object> {
  const [agent, input, options] = call;
  if (!(agent instanceof Agent)) {
    throw new NotAttachedError(
      'the agent is from another copy of @openai/agents than the guard loaded',
    );
  }
  const { frame, runner } = place;
  const team = teamOf(agent);
  const release = frame.scope.hold(specOf(team.map(declared)));
  const turn = new Turn({ ...place, agent: agent.name });
  try {
    hookModels(runner);
    for (const member of team) hookAgent(member);
    if (input instanceof RunState) await resume(turn, input);
    const result = await frames.run(turn.innerFrame, () =>
      turns.run(turn, () => plainRun.apply(runner, call)),
    );
    if (options?.stream) {
      (result as { completed: Promise<void> }).completed.then(release, release);
      return result;
    }
    turn.requireAttached();
    release();
    return result;
  } catch (error) {
    release();
    throw error;
  }
}

/** Approved calls run before any model call, so the history and the tools are taken in first. */
async function resume(turn: Turn, state: RunState<unknown, Agent>): Promise<void> {
  const agent = state.currentAgent;
  turn.switchTo(agent.name);
  await checkItems(turn.beginModelCall(), state.history);
  for (const { tool } of state._lastProcessedResponse?.functions ?? []) hookTool(turn, tool);
  for (const tool of agent.tools) hookTool(turn, tool);
}

/**
 * An agent that is used as a tool is out of reach but through the SDK's prototypes. Outside a
 * guarded run, these hooks pass every call straight on.
 */
function install(): void {
  if (isInstalled) return;
  requirePeers(['@openai/agents']);
  if (!('clone' in Handoff.prototype)) {
    throw new UsageError(
      `@openai/agents is too old to guard: install ${floors['@openai/agents']} or later`,
    );
  }
  isInstalled = true;
  const run: Run = function (...call) {
    const [turn, frame] = [turns.getStore(), frames.getStore()];
    if (!turn || !frame) return plainRun.apply(this, call);
    return runGuarded({ frame, holdStreams: turn.holdStreams, runner: this }, ...call);
  };
  Object.assign(Runner.prototype, { run });
  hookAgent(Agent.prototype);
  hookToolSearch(RunState.prototype);
}

/**
 * A runner whose runs are guarded, with every agent that they reach by a handoff or as a tool.
 *
 * @example
 * const runner = guardRunner(guard);
 * const { finalOutput } = await runner.run(agent, 'Plan a weekend in Porto.');
 */
export function guardRunner(guard: Guard, options: OpenAiAgentsOptions = {}): Runner {
  const { runner = new Runner(), holdStreams = true } = options;
  install();
  const run = (...call: Parameters<Run>) =>
    runGuarded({ frame: frameFor(guard), holdStreams, runner }, ...call);
  return overriding(runner, { run });
}
