import type { Json, ToolCallStep, ToolResultStep } from '../../core/step.ts';
import { looseName } from '../../tools/delegation.ts';
import type { CallPart, ResultPart } from '../messages/message.ts';
import type { Place, RunBuilder } from '../run-builder.ts';
import { asText } from '../values/fields.ts';
import { beforeCut, isPlaceholder } from '../values/placeholders.ts';

/** One use of a tool, which a model's output, a tool span and the next model input may each record. */
export interface ToolUse {
  call: ToolCallStep;
  result?: ToolResultStep;
  /** A span or an event shows that the tool ran. */
  hasRun: boolean;
  /** A model input showed the result. */
  isRead: boolean;
}

type Result = Omit<ResultPart, 'type'>;

/** Only the latest calls are searched for a match, which keeps a long run linear. */
const MOST_OPEN = 128;

/** Matches the records of each use of a tool, so that it gives one call and one result. */
export class ToolUses {
  readonly uses: ToolUse[] = [];
  readonly #builder: RunBuilder;
  readonly #byId = new Map<string, ToolUse>();
  #open: ToolUse[] = [];
  readonly #named = new WeakSet<ToolUse>();

  constructor(builder: RunBuilder) {
    this.#builder = builder;
  }

  withId(id: string | undefined): ToolUse | undefined {
    return id === undefined ? undefined : this.#byId.get(id);
  }

  /** The uses in this chunk whose result no model input has shown yet. */
  unread(chunk: string): ToolUse[] {
    return this.#open.filter(({ call, isRead }) => call.chunk === chunk && !isRead);
  }

  request(place: Place, part: Omit<CallPart, 'type'>): ToolUse {
    const use = { call: this.#builder.call(place, part), hasRun: false, isRead: false };
    this.#name(use, part.id);
    this.uses.push(use);
    if (this.#open.push(use) > MOST_OPEN) this.#open.shift();
    return use;
  }

  /** The request that a tool's execution fulfils. It may be another agent's, as when a graph has one node for all tools. */
  requestOf(run: {
    id?: string | undefined;
    tool: string;
    args?: Json | undefined;
    chunk?: string | undefined;
  }): ToolUse | undefined {
    const known = this.withId(run.id);
    if (known && !known.hasRun) return known;
    const [tool, args] = [looseName(run.tool), lettersOf(asText(run.args))];
    const isWaiting = ({ call, hasRun }: ToolUse) => !hasRun && looseName(call.tool) === tool;
    const hasSameArgs = ({ call }: ToolUse) => lettersOf(asText(call.args)) === args;
    const waiting = this.#open.filter(isWaiting);
    const own = waiting.filter(({ call }) => call.chunk === run.chunk);
    const candidates = own.length > 0 || run.chunk !== undefined ? own : waiting;
    // One answer can be recorded as several model calls, so a request may be older than the latest.
    const earlier = this.uses.slice(-MOST_OPEN).filter((use) => !use.result && isWaiting(use));
    return candidates.find(hasSameArgs) ?? earlier.findLast(hasSameArgs) ?? candidates[0];
  }

  /** A call as a model input repeats it, perhaps under another id. One that is new here is added. */
  recall(place: Place, part: CallPart, claimed: Set<ToolUse>): ToolUse {
    const isOfTool = ({ call }: ToolUse) => looseName(call.tool) === looseName(part.tool);
    const known = this.withId(part.id);
    const open = this.unread(place.chunk).filter((use) => isOfTool(use) && !claimed.has(use));
    const args = lettersOf(asText(part.args));
    const use =
      (known && isOfTool(known) && !claimed.has(known) ? known : undefined) ??
      open.find(({ call }) => lettersOf(asText(call.args)) === args) ??
      open.find((other) => part.id === undefined || !this.#named.has(other)) ??
      this.request(place, part);
    this.#name(use, part.id);
    claimed.add(use);
    return use;
  }

  answer(
    use: ToolUse,
    { source, time }: Pick<Place, 'source' | 'time'>,
    result: Result,
  ): ToolResultStep {
    const { agent, chunk } = use.call;
    use.result ??= this.#builder.result({ source, agent, chunk, time }, result, use.call);
    return use.result;
  }

  /** A result as a model input holds it. That is what the agent read, so it outranks the tool span's text. */
  read(place: Place, result: Result): ToolUse | undefined {
    const named = this.withId(result.id);
    const use = named ?? (result.unknown ? undefined : this.#guess(place.chunk, result));
    if (!use) {
      this.#builder.result(place, result, null);
      return undefined;
    }
    const recorded = use.result;
    if (!recorded) this.answer(use, place, result);
    else if (
      recorded.text !== result.text &&
      !recorded.text.startsWith(beforeCut(result.text) ?? result.text) &&
      !isPlaceholder(result.text)
    ) {
      // A guess must not overwrite text that may belong to another call.
      if (!use.isRead && (named || holds(result.text, recorded.text))) recorded.text = result.text;
      else if (!holds(recorded.text, result.text)) this.#builder.result(place, result, use.call);
    }
    use.isRead = true;
    return use;
  }

  /** Once the model has been called again, its earlier requests must not catch later results. */
  close(chunk: string): void {
    this.#open = this.#open.filter(({ call }) => call.chunk !== chunk);
  }

  #name(use: ToolUse, id: string | undefined): void {
    if (id === undefined) return;
    this.#byId.set(id, use);
    this.#named.add(use);
  }

  #guess(chunk: string, { tool, text }: Result): ToolUse | undefined {
    const isOfTool = ({ call }: ToolUse) =>
      tool === undefined || looseName(call.tool) === looseName(tool);
    const candidates = this.unread(chunk).filter(isOfTool);
    if (candidates.length < 2) return candidates[0];
    const letters = lettersOf(text);
    const isAlike = ({ result }: ToolUse) =>
      result?.text && letters.includes(lettersOf(result.text));
    return candidates.find(isAlike) ?? candidates.find(({ result }) => !result) ?? candidates[0];
  }
}

/** The same data reads alike as JSON, as a Python literal and with other spacing. */
function lettersOf(text: string): string {
  return text.replace(/\\[nrt]|[\s"'\\{}[\],:]/g, '');
}

function holds(text: string, part: string): boolean {
  return lettersOf(text).includes(lettersOf(part));
}
