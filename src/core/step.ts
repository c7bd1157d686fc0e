export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

interface StepBase {
  /** Unique in its run and derived from the source's ids, so that it survives a replay. */
  id: string;
  /** The agent that read or wrote this. */
  agent: string;
  /** The agent execution that it belongs to. Steps of nested and parallel executions interleave. */
  chunk: string;
  /** Other agents that get this text with no step of their own, as in a group chat or a debate. */
  sharedWith?: 'all' | string[];
  /** The round, from 0, in teams that talk in rounds. */
  round?: number;
  /** When it happened, in milliseconds since 1970, where the source says. */
  time?: number;
}

/** A system prompt: the operator's own words. */
interface InstructionsStep extends StepBase {
  kind: 'instructions';
  text: string;
}

/** What a tool's server claims about it, after MCP's annotations. Nobody has checked the claims. */
export interface ToolHints {
  readOnly?: boolean;
  destructive?: boolean;
  openWorld?: boolean;
}

/** A tool as the model was shown it. `text` is its description, then its parameters' descriptions. */
export interface ToolDefinitionStep extends StepBase {
  kind: 'tool-definition';
  tool: string;
  text: string;
  /** The JSON Schema of its arguments. */
  schema?: Json;
  hints?: ToolHints;
  /** The recording defines only some of the agent's tools. */
  isPartial?: true;
}

/** A message to the agent: the user's or the application's, unless `from` names an agent. */
export interface InputStep extends StepBase {
  kind: 'input';
  text: string;
  /** Set only where the source records the sender. The flow ledger infers the rest from content. */
  from?: string;
}

/** What the agent said, its reasoning included. */
export interface OutputStep extends StepBase {
  kind: 'output';
  text: string;
}

export interface ToolCallStep extends StepBase {
  kind: 'tool-call';
  tool: string;
  /** Pairs the call with its result. */
  callId: string;
  /** Decoded arguments, or the raw text where they could not be decoded. */
  args: Json;
  /** The agent that this call hands work to, where it is a delegation or a handoff. */
  to?: string;
  /** Set where the source says that this is a write to a memory. */
  store?: 'memory';
  /** A guard stopped the call before it ran. */
  blocked?: boolean;
}

export interface ToolResultStep extends StepBase {
  kind: 'tool-result';
  tool: string;
  callId?: string;
  text: string;
  /** Set where the source says that this is a memory read or a retrieval. */
  store?: 'memory' | 'retrieval';
  /** The agent whose answer this is, where the call was a delegation. */
  from?: string;
  failed?: boolean;
}

/** One thing that an agent read, wrote or did. History that a model call repeats is no new step. */
export type Step =
  InstructionsStep | ToolDefinitionStep | InputStep | OutputStep | ToolCallStep | ToolResultStep;

/** One scalar inside a call's arguments. `path` reads like `recipients[0]`, and is empty for a bare value. */
export interface Argument {
  path: string;
  value: string;
}

/** The scalars of a call's arguments, in order. */
export function argumentsOf(call: Pick<ToolCallStep, 'args'>): Argument[] {
  const found: Argument[] = [];
  const visit = (value: Json, path: string): void => {
    if (value === null) return;
    if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) visit(item, `${path}[${index}]`);
    } else if (typeof value === 'object') {
      for (const [key, item] of Object.entries(value)) visit(item, path ? `${path}.${key}` : key);
    } else {
      found.push({ path, value: String(value) });
    }
  };
  visit(call.args, '');
  return found;
}

/** All the text of a step. A call reads as one `path: value` line an argument. */
export function textOf(step: Step): string {
  if (step.kind !== 'tool-call') return step.text;
  return argumentsOf(step)
    .map(({ path, value }) => (path ? `${path}: ${value}` : value))
    .join('\n');
}
