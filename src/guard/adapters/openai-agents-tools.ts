import type { Agent, ApplyPatchTool, FunctionTool, Handoff, ShellTool, Tool } from '@openai/agents';
import { type Turn, turns } from './openai-agents-turn.ts';
import { overriding } from './overriding.ts';
import { asText } from './seat.ts';

const hooked = new WeakSet<Tool>();

/** The decision is a guardrail, so that waiting for a person does not use up the tool's timeout. */
function hookFunction(tool: FunctionTool): void {
  const { invoke, name, inputGuardrails = [] } = tool;
  const run: NonNullable<FunctionTool['inputGuardrails']>[number]['run'] = async ({
    toolCall,
    agent,
  }) => {
    const turn = turns.getStore();
    if (!turn) return { behavior: { type: 'allow' } };
    turn.passTo(agent.name);
    turn.requireAttached();
    const { callId, arguments: args } = toolCall;
    const key = JSON.stringify([name, callId, args]);
    const asking = turn.decided.get(key) ?? turn.seat.ask({ tool: name, callId, args });
    turn.decided.set(key, asking);
    const message = await asking;
    return {
      behavior: message === undefined ? { type: 'allow' } : { type: 'rejectContent', message },
    };
  };
  tool.inputGuardrails = [...inputGuardrails, { type: 'tool_input', name: 'stitchguard', run }];
  tool.invoke = async (context, input, details) => {
    const seat = turns.getStore()?.seat;
    const work = () => invoke.call(tool, context, input, details);
    if (!seat) return work();
    const { enter, receive } = seat.begin({ tool: name, callId: details?.toolCall?.callId });
    const output = await enter(work);
    // Other results are checked in the next prompt, in the form that the SDK gives them there.
    return typeof output === 'string' ? receive(output) : output;
  };
}

function hookShell(tool: ShellTool): void {
  const { shell, name } = tool;
  if (!shell) return;
  const run: typeof shell.run = async (action) => {
    const seat = turns.getStore()?.seat;
    if (!seat) return shell.run(action);
    const refusal = await seat.ask({ tool: name, args: { commands: action.commands } });
    if (refusal !== undefined) throw new Error(refusal);
    const { enter, receive } = seat.begin({ tool: name });
    const result = await enter(() => shell.run(action));
    const check = (text: string) => (text === '' ? text : receive(text));
    const output = [];
    for (const part of result.output) {
      output.push({ ...part, stdout: await check(part.stdout), stderr: await check(part.stderr) });
    }
    return { ...result, output };
  };
  Object.assign(tool, { shell: overriding(shell, { run }) });
}

function hookEditor(tool: ApplyPatchTool): void {
  const { editor, name } = tool;
  const members = (['createFile', 'updateFile', 'deleteFile'] as const).map((method) => {
    const guarded = async (operation: never, context: never) => {
      const refusal = await turns.getStore()?.seat.ask({ tool: name, args: asText(operation) });
      return refusal === undefined
        ? editor[method](operation, context)
        : { status: 'failed', output: refusal };
    };
    return [method, guarded];
  });
  tool.editor = overriding(editor, Object.fromEntries(members));
}

/**
 * Hooks a tool in place, since the SDK knows tools by their identity when it resumes a run. The
 * hooks do nothing outside a guarded run.
 */
export function hookTool(turn: Turn, tool: Tool): void {
  const isLocal =
    tool.type === 'function' ||
    tool.type === 'apply_patch' ||
    (tool.type === 'shell' && tool.shell);
  if (!isLocal) turn.seat.cannotGuard(tool.name);
  if (hooked.has(tool)) return;
  if (tool.type === 'function') hookFunction(tool);
  if (tool.type === 'shell') hookShell(tool);
  if (tool.type === 'apply_patch') hookEditor(tool);
  hooked.add(tool);
}

/** A handoff that is blocked leads back to the agent, which reads the refusal as its result. */
export function guardHandoff(turn: Turn, from: Agent, handoff: Handoff): Handoff {
  const { inputFilter } = handoff;
  turn.handoffs.set(handoff.toolName, handoff.agentName);
  return handoff.clone({
    onInvokeHandoff: (context, args) =>
      turn.isHandoffBlocked ? from : handoff.onInvokeHandoff(context, args),
    ...(inputFilter && {
      inputFilter: (data) => (turn.isHandoffBlocked ? data : inputFilter(data)),
    }),
  });
}
