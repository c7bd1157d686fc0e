import type { Json } from '../../core/step.ts';
import { readParts } from '../../ingest/messages/read-parts.ts';
import { type Fields, isFields, nameOf, rowsOf, type Value } from '../../ingest/values/fields.ts';
import type { AgentMonitor, Call } from '../adapters/agent-monitor.ts';
import { checkContent, checkResultContent, type Part } from '../adapters/content.ts';
import { mapInOrder } from '../adapters/map-in-order.ts';
import { cleanList } from './clean-tools.ts';
import {
  callsIn,
  isCall,
  isHosted,
  isResult,
  isSystem,
  type ModelCall,
  plainText,
  readCall,
  resultIdOf,
  typeOf,
} from './items.ts';
import { callMark, digestOf, idMark, textMark } from './marks.ts';
import { reportGap, type SharedRun } from './shared-run.ts';

type Check = (text: string) => Promise<string>;

export const unseenHistory = 'the provider holds a part of the history that was never seen here';

const delivered = { delivered: true };

/** They say nothing that the model could take as an order, or are signed and cannot change. */
const inert = /^(?:reasoning|mcp_approval_response)$/;

function withField(item: Fields, key: string, value: unknown): Fields {
  return value === item[key] ? item : { ...item, [key]: value as Json };
}

function partsOf(content: Value): string | Part[] {
  if (typeof content === 'string') return content;
  if (Array.isArray(content) && content.every(isFields)) return content;
  const list = Array.isArray(content) ? content : [content];
  return list.map((part) => (isFields(part) ? part : { type: 'text', text: String(part) }));
}

/** Puts a history on record, and cleans it. An item that needs no change comes back as it is. */
export class History {
  readonly #shared: SharedRun;
  readonly #monitor: AgentMonitor;
  readonly #textType: string;

  constructor(options: { shared: SharedRun; monitor: AgentMonitor; textType: string }) {
    this.#shared = options.shared;
    this.#monitor = options.monitor;
    this.#textType = options.textType;
  }

  async clean(item: Fields): Promise<Fields> {
    const [monitor, type] = [this.#monitor, typeOf(item)];
    if (isSystem(item)) return this.cleanInstructions(item, 'content');
    if (item.role === 'user') return this.#cleanInput(item);
    if (item.role === 'assistant' || isCall(item)) return this.#cleanAnswer(item);
    if (Array.isArray(item.tools) && !isHosted(item)) return cleanList(monitor, item);
    // Content under a role that we do not know has no more authority than a tool's.
    if (isResult(item) || item.content != null) {
      if (!inert.test(type)) return this.#cleanResult(item);
    } else if (isHosted(item)) await this.#recordHosted(item);
    else if (!inert.test(type) && !this.#shared.recorded.has(idMark(nameOf(item.id) ?? ''))) {
      const isReference = /^(?:item_reference|compaction|)$/.test(type);
      reportGap(monitor, isReference ? unseenHistory : 'an item of unknown type was not inspected');
    }
    return item;
  }

  cleanInstructions(holder: Fields, key: string): Promise<Fields> {
    return this.#cleanContent(holder, key, (text) => this.#monitor.checkInstructions(text));
  }

  /** Records what the provider ran within a reply. The model has read it, so nothing can change. */
  async record(item: Fields): Promise<void> {
    if (isHosted(item)) await this.#recordHosted(item);
    else await this.clean(item);
  }

  async #cleanContent(holder: Fields, key: string, check: Check, textType = this.#textType) {
    if (holder[key] == null) return holder;
    const content = partsOf(holder[key]);
    const cleaned = await checkContent({ monitor: this.#monitor, content, check, textType });
    return cleaned === content ? holder : withField(holder, key, cleaned);
  }

  async #cleanInput(message: Fields): Promise<Fields> {
    const check: Check = (text) => this.#monitor.checkInput(text);
    const blocks = rowsOf(message.content);
    const results = blocks.filter(isResult);
    if (results.length === 0) return this.#cleanContent(message, 'content', check);
    const cleaned = await mapInOrder(results, (result) => this.#cleanResult(result));
    const rest = { content: blocks.filter((block) => !isResult(block)) };
    const said = await this.#cleanContent(rest, 'content', check);
    if (said === rest && cleaned.every((result, at) => result === results[at])) return message;
    return { ...message, content: [...cleaned, ...rowsOf(said.content)] };
  }

  async #cleanAnswer(item: Fields): Promise<Fields> {
    const monitor = this.#monitor;
    for (const block of rowsOf(item.content).filter(isHosted)) await this.#recordHosted(block);
    const text = plainText(item.content);
    let checked = text;
    if (monitor.transcript.answers.has(text))
      checked = await monitor.checkInput(text, monitor.agent);
    else if (text.trim() && this.#shared.isNew(textMark(text)))
      checked = await monitor.checkOutput(text);
    for (const call of callsIn(item)) await this.#recordCall(readCall(call));
    if (checked === text) return item;
    if (typeof item.content === 'string') return { ...item, content: checked };
    const blocks = rowsOf(item.content);
    const first = blocks.find((block) => plainText([block]));
    const others = blocks.filter((block) => block === first || !plainText([block]));
    const type = first?.type ?? 'text';
    return {
      ...item,
      content: others.map((one) => (one === first ? { type, text: checked } : one)),
    };
  }

  /** A call that did not come through here, and has run. */
  async #recordCall(call: ModelCall): Promise<void> {
    const shared = this.#shared;
    if (call.callId !== undefined) shared.tools.set(call.callId, call.tool);
    if (!shared.isNew(callMark(call))) return;
    await shared.run.check({ kind: 'tool-call', agent: this.#monitor.agent, ...call }, delivered);
  }

  async #recordHosted(item: Fields): Promise<void> {
    const { agent } = this.#monitor;
    for (const part of readParts(item)) {
      if (part.type === 'media') this.#monitor.reportGap(part.gap);
      if (part.type === 'call')
        await this.#recordCall({ tool: part.tool, callId: part.id, args: part.args });
      if (part.type !== 'result' || !this.#shared.isNew(`result ${part.id} ${digestOf(part.text)}`))
        continue;
      const call = this.#callOf(part.id, part.tool);
      await this.#shared.run.check(
        { kind: 'tool-result', agent, ...call, text: part.text },
        delivered,
      );
    }
  }

  #callOf(callId: string | undefined, name: string | undefined): Call {
    return { tool: this.#shared.tools.get(callId ?? '') ?? name ?? 'unknown', callId };
  }

  #checkResult(call: Call, text: string): Promise<string> {
    const [monitor, key] = [this.#monitor, call.callId ?? call.tool];
    const known = this.#shared.results.get(key) ?? new Map<string, Promise<string>>();
    const author = monitor.transcript.answers.get(text)?.agent;
    const from = author === monitor.agent ? undefined : author;
    const checked = known.get(text) ?? monitor.checkResult(call, text, from);
    this.#shared.results.set(key, known.set(text, checked));
    return checked;
  }

  async #cleanResult(result: Fields): Promise<Fields> {
    const key = result.output === undefined ? 'content' : 'output';
    if (result[key] == null) return result;
    const call = this.#callOf(resultIdOf(result), nameOf(result.name));
    // No provider takes a result without its call, unless it holds that call itself.
    if (call.callId !== undefined && !this.#shared.tools.has(call.callId))
      reportGap(this.#monitor, unseenHistory);
    const check: Check = (text) => this.#checkResult(call, text);
    if (result.type === 'shell_call_output') return this.#cleanShellOutput(result, check);
    const content = partsOf(result[key]);
    const options = { monitor: this.#monitor, content, check, textType: this.#textType };
    const cleaned = await checkResultContent(options);
    return cleaned === content ? result : withField(result, key, cleaned);
  }

  async #cleanShellOutput(result: Fields, check: Check): Promise<Fields> {
    const given = rowsOf(result.output);
    const output = await mapInOrder(given, async (part) => {
      const printed = await this.#cleanContent(part, 'stdout', check);
      return this.#cleanContent(printed, 'stderr', check);
    });
    return output.every((part, at) => part === given[at]) ? result : { ...result, output };
  }
}
