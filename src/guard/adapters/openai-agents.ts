import { Agent, type ModelProvider, Runner, RunState } from '@openai/agents';
import type { Guard } from '../guard.ts';
import { type Frame, frameFor, frames, NotAttachedError } from '../scope.ts';
import { checkItems, guardModel } from './openai-agents-model.ts';
import { guardHandoff, hookTool } from './openai-agents-tools.ts';
import { Turn, turns } from './openai-agents-turn.ts';
import { overriding } from './overriding.ts';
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
let isInstalled = false;

function teamOf(first: Agent): LiveAgent[] {
  const team = new Set([first]);
  for (const agent of team) {
    for (const next of agent.handoffs) team.add(next instanceof Agent ? next : next.agent);
  }
  return [...team].map(({ name, handoffDescription, tools, mcpServers }) => ({
    name,
    role: handoffDescription,
    tools: mcpServers.length > 0 ? undefined : tools,
  }));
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
  const release = frame.scope.hold(specOf(teamOf(agent)));
  const turn = new Turn({ ...place, agent: agent.name });
  try {
    hookModels(runner);
    if (input instanceof RunState) await resume(turn, input);
    const result = await frames.run(frame, () =>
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
  turn.passTo(agent.name);
  await checkItems(turn.seatAtModel(), state.history);
  for (const { tool } of state._lastProcessedResponse?.functions ?? []) hookTool(turn, tool);
  for (const tool of agent.tools) hookTool(turn, tool);
}

/**
 * An agent that is used as a tool is out of reach but through the SDK's prototypes. Outside a
 * guarded run, these hooks pass every call straight on.
 */
function install(): void {
  if (isInstalled) return;
  isInstalled = true;
  const { getAllTools, getEnabledHandoffs } = Agent.prototype;
  const run: Run = function (...call) {
    const [turn, frame] = [turns.getStore(), frames.getStore()];
    if (!turn || !frame) return plainRun.apply(this, call);
    return runGuarded({ frame, holdStreams: turn.holdStreams, runner: this }, ...call);
  };
  Object.assign(Runner.prototype, { run });
  Agent.prototype.getAllTools = async function (...call) {
    const tools = await getAllTools.apply(this, call);
    const turn = turns.getStore();
    if (!turn) return tools;
    turn.passTo(this.name);
    if (typeof this.model === 'object') this.model = guardModel(this.model);
    for (const tool of tools) hookTool(turn, tool);
    return tools;
  };
  Agent.prototype.getEnabledHandoffs = async function (...call) {
    const handoffs = await getEnabledHandoffs.apply(this, call);
    const turn = turns.getStore();
    if (!turn) return handoffs;
    turn.handoffs.clear();
    return handoffs.map((handoff) => guardHandoff(turn, this, handoff));
  };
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
