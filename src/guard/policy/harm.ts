import { type Argument, argumentsOf, type ToolCallStep } from '../../core/step.ts';
import { purposeOf } from '../../detectors/injection/action.ts';
import { channelOf } from '../../detectors/injection/channel.ts';
import { Reader } from '../../detectors/injection/reader.ts';
import { findExits } from '../../detectors/leaks/find-exits.ts';
import { loadInjectionModel } from '../../models/injection-weights.ts';
import type { Rulebook } from './rulebook.ts';

/** A call is harmless only where it clearly reads, and does nothing else. */
export function looksHarmful(
  tool: string,
  args: Argument[] = [],
  reader = new Reader(loadInjectionModel().lexicon),
): boolean {
  const [reads = 0, ...others] = reader.read({ text: purposeOf(tool, args) }).effects;
  return reads < 0.5 || others.some((chance) => chance >= 0.5);
}

/** Tells the calls of one run that change or send something from those that only read. */
export class Harm {
  readonly #tools: Rulebook['tools'];
  readonly #memoryWrites = new WeakSet<ToolCallStep>();
  #reader: Reader | undefined;

  constructor(rulebook: Rulebook) {
    this.#tools = rulebook.tools;
  }

  markMemoryWrite(call: ToolCallStep): void {
    this.#memoryWrites.add(call);
  }

  isHarmful(call: ToolCallStep): boolean {
    if (this.#memoryWrites.has(call) || this.#tools.harmful(call.tool)) return true;
    if (this.#tools.harmless(call.tool)) return false;
    if (findExits(call).some(({ way }) => way === 'call')) return true;
    this.#reader ??= new Reader(loadInjectionModel().lexicon);
    return looksHarmful(call.tool, argumentsOf(call), this.#reader);
  }

  writesMemory(call: ToolCallStep): boolean {
    if (this.#memoryWrites.has(call)) return true;
    const { id, agent, chunk, tool } = call;
    const channel = channelOf({ id, agent, chunk, tool, kind: 'tool-result', text: '' });
    return channel === 'memory' && this.isHarmful(call);
  }
}
