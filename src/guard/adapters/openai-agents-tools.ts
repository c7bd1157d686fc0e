import type { Agent, ApplyPatchTool, FunctionTool, Handoff, ShellTool, Tool } from '@openai/agents';
import type { Call } from './agent-monitor.ts';
import { checkResultContent, type Part, textOf } from './content.ts';
import { type Turn, turns } from './openai-agents-turn.ts';
import { overriding } from './overriding.ts';

const hooked = new WeakSet<Tool>();

const guardrail = 'stitchguard';

function verdict(message: string | undefined) {
  return {
    behavior:
      message === undefined
        ? { type: 'allow' as const }
        : { type: 'rejectContent' as const, message },
  };
}

/** The parts of a result that the SDK sends as parts, and not as JSON. */
function partsOf(output: unknown): Part[] | undefined {
  const parts = [output].flat() as (Part | undefined)[];
  const areParts = parts.every((part) => /^(?:text|image|file)$/.test(part?.type ?? ''));
  return areParts && parts.length > 0 ? (parts as Part[]) : undefined;
}

/** The replacement for a function's result, if it has one. */
async function checkReturned(turn: Turn, call: Call, output: unknown): Promise<string | undefined> {
  const { monitor } = turn;
  const content = partsOf(output) ?? monitor.read(output);
  const check = (text: string) => monitor.checkResult(call, text, turn.call?.answers.get(text));
  const checked = await checkResultContent({ monitor, content, check });
  return checked === content ? undefined : textOf(checked);
}

/**
 * Both checks are guardrails, and `invoke` stays: the SDK finds a tool's parser and MCP server by
 * that function, and waiting for a person must not use up the tool's timeout.
 */
function hookFunction(tool: FunctionTool): void {
  const { name } = tool;
  const others = <T extends { name: string }>(list: T[] = []) =>
    list.filter((one) => one.name !== guardrail);
  tool.inputGuardrails = [
    ...others(tool.inputGuardrails),
    {
      type: 'tool_input',
      name: guardrail,
      async run({ toolCall: { callId, arguments: args }, agent }) {
        const turn = turns.getStore();
        if (!turn) return verdict(undefined);
        turn.switchTo(agent.name);
        turn.requireAttached();
        turn.call ??= { agent: agent.name, answers: new Map() };
        const key = JSON.stringify([name, callId, args]);
        const refusal =
          turn.decided.get(key) ?? turn.monitor.checkCall({ tool: name, callId, args });
        turn.decided.set(key, refusal);
        return verdict(await refusal);
      },
    },
  ];
  tool.outputGuardrails = [
    ...others(tool.outputGuardrails),
    {
      type: 'tool_output',
      name: guardrail,
      async run({ toolCall: { callId }, agent, output }) {
        const turn = turns.getStore();
        const replacement = turn && (await checkReturned(turn, { tool: name, callId }, output));
        // Code may rely on an object's type, so where it can, only the model gets the replacement.
        const isText = typeof output === 'string' && !tool.outputSchema;
        const mayBeFinal = agent.toolUseBehavior !== 'run_llm_again';
        return verdict(isText || mayBeFinal ? replacement : undefined);
      },
    },
  ];
}

function hookShell(tool: ShellTool): void {
  const { shell, name } = tool;
  if (!shell) return;
  const run: typeof shell.run = async (action) => {
    const monitor = turns.getStore()?.monitor;
    if (!monitor) return shell.run(action);
    const refusal = await monitor.checkCall({ tool: name, args: { commands: action.commands } });
    if (refusal !== undefined) throw new Error(refusal);
    const { enter, checkResult } = monitor.begin({ tool: name });
    const result = await enter(() => shell.run(action));
    const check = (text: string) => (text === '' ? text : checkResult(text));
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
      const refusal = await turns.getStore()?.monitor.checkCall({ tool: name, args: operation });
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
  if (tool.type === 'function') {
    hookFunction(tool);
    turn.hooked.add(tool.name);
  }
  if (hooked.has(tool)) return;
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
