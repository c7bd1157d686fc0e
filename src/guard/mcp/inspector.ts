import { LRUCache } from 'lru-cache';
import type { Json } from '../../core/step.ts';
import { type Fields, fieldsOf, isFields, textsIn } from '../../ingest/values/fields.ts';
import type { StepHead } from '../stdio/check-parts.ts';
import type { Catalogue } from './catalogue.ts';
import { type Checked, checkResult } from './check-content.ts';
import type { ProxyRun } from './connection-run.ts';
import { errorReply, idOf, isStateless } from './json-rpc.ts';
import { isProtocolField, SideText } from './side-text.ts';

// The client's arguments go out with these, so they are checked as calls.
const calls = new Set(['tools/call', 'resources/read', 'prompts/get']);
const lists = new Map([
  ['tools/list', 'tools'],
  ['prompts/list', 'prompts'],
  ['resources/list', 'resources'],
  ['resources/templates/list', 'resourceTemplates'],
]);
const greetings = new Set(['initialize', 'server/discover']);
const maxUnfinished = 100;
const maxTasks = 1000;

function failureOf(text: string): Fields {
  return { content: [{ type: 'text', text }], isError: true };
}

/** An answer to a request that says no. A tool's is a result, so that the model reads the reason. */
export function refusalOf(request: Fields, text: string): Fields {
  const id = idOf(request) ?? null;
  if (request.method !== 'tools/call') return errorReply(id ?? undefined, text).message;
  const result = failureOf(text);
  return {
    jsonrpc: '2.0',
    id,
    result: isStateless(request) ? { ...result, resultType: 'complete' } : result,
  };
}

function toolOf({ method, params }: Fields): string {
  return String(method === 'tools/call' ? fieldsOf(params).name : method);
}

function argsOf({ method, params }: Fields): Json {
  const { _meta, requestState: _state, inputResponses: _input, ...rest } = fieldsOf(params);
  return method === 'tools/call' ? (rest.arguments ?? {}) : rest;
}

function callKeyOf(request: Fields): string {
  return JSON.stringify([toolOf(request), argsOf(request)]);
}

function isSame(before: Json[], after: Json[]): boolean {
  return before.length === after.length && before.every((item, index) => item === after[index]);
}

/** The object itself if the field already has that value, else a copy. */
function withField(object: Fields, field: string, value: Json): Fields {
  return object[field] === value ? object : { ...object, [field]: value };
}

type ResultHead = Extract<StepHead, { kind: 'tool-result' }>;
/** `cleaned` is the same object where nothing changed. */
type Outcome = NonNullable<Checked>;

/**
 * Puts MCP messages to the guard. All that a server sends is read, whatever its method.
 * Each public method gives undefined for a message that may go on as it is.
 */
export class Inspector {
  readonly #run: ProxyRun;
  readonly #catalogue: Catalogue;
  readonly #agent: string;
  readonly #sideText: SideText;
  readonly #unfinished = new LRUCache<string, true>({ max: maxUnfinished });
  /** By task id, the call whose result the task will give. */
  readonly #tasks = new LRUCache<string, ResultHead>({ max: maxTasks });

  constructor(options: { run: ProxyRun; catalogue: Catalogue; agent: string }) {
    this.#run = options.run;
    this.#catalogue = options.catalogue;
    this.#agent = options.agent;
    this.#sideText = new SideText(options);
  }

  /** The refusal of a client's request. */
  async checkRequest(request: Fields): Promise<Fields | undefined> {
    const { method } = request;
    if (!calls.has(String(method))) return undefined;
    // A call that the server sent back for more input was judged when it was first made.
    if (this.#unfinished.delete(callKeyOf(request))) return undefined;
    const tool = toolOf(request);
    const call = {
      agent: this.#agent,
      tool,
      callId: `mcp-${idOf(request)}`,
      args: argsOf(request),
    };
    const bars = method === 'tools/call' ? this.#catalogue.barsOn(tool) : [];
    const { replacement } = await this.#run.check({ kind: 'tool-call', ...call }, bars);
    return replacement === undefined ? undefined : refusalOf(request, replacement);
  }

  /** What the client should get in place of the server's response to its request. */
  async checkResponse(request: Fields, response: Fields): Promise<Fields | undefined> {
    const field = response.error == null ? 'result' : 'error';
    const method = String(request.method);
    const isOffer = field === 'result' && (lists.has(method) || greetings.has(method));
    return this.#checkMessage(request, response, field, async (body) =>
      isOffer
        ? { cleaned: await this.#checkOffer(method, body) }
        : this.#checkAnswer(request, body, field === 'error'),
    );
  }

  /** What becomes of a server's request or notification: a cleaned one for the client, or a refusal. */
  async checkServerMessage(message: Fields): Promise<Fields | undefined> {
    const tool = String(message.method).slice(0, 200);
    const head = { kind: 'tool-result', agent: this.#agent, tool } as const;
    return this.#checkMessage(message, message, 'params', async (body) => {
      const outcome = await this.#checkTaskOrBody(head, body);
      if (!('withheld' in outcome) || tool !== 'notifications/cancelled') return outcome;
      // The request must still be cancelled, if with no reason given.
      const bare = { requestId: body.requestId ?? null };
      return { cleaned: await this.#sideText.check(bare, () => undefined) };
    });
  }

  async #checkMessage(
    request: Fields,
    message: Fields,
    field: string,
    checkBody: (body: Fields) => Promise<Outcome>,
  ): Promise<Fields | undefined> {
    const body = message[field];
    let checked = message;
    if (isFields(body)) {
      const outcome = await checkBody(body);
      if ('withheld' in outcome) return refusalOf(request, outcome.withheld);
      checked = withField(message, field, outcome.cleaned);
    }
    // The id of a response is the client's own.
    const isRead = (key: string) =>
      key === field ? isFields(body) : key === 'id' && request !== message;
    checked = await this.#sideText.check(checked, (key) => (isRead(key) ? 'all' : undefined));
    return checked === message ? undefined : checked;
  }

  async #checkAnswer(request: Fields, body: Fields, isError: boolean): Promise<Outcome> {
    const { method, params } = request;
    const own: ResultHead = {
      kind: 'tool-result',
      agent: this.#agent,
      tool: toolOf(request),
      callId: `mcp-${idOf(request)}`,
      ...(method === 'resources/read' && { store: 'retrieval' }),
    };
    const task = method === 'tasks/result' && this.#tasks.get(String(fieldsOf(params).taskId));
    const head = { ...(task || own), ...((isError || body.isError === true) && { failed: true }) };
    if (!calls.has(String(method))) return this.#checkTaskOrBody(head, body);
    const { taskId } = body.resultType === 'task' ? body : fieldsOf(body.task);
    if (typeof taskId === 'string') {
      this.#tasks.set(taskId, own);
      return this.#checkTaskOrBody(head, body);
    }
    const needsInput = body.resultType === 'input_required';
    if (needsInput) this.#unfinished.set(callKeyOf(request), true);
    // A user picks a prompt in order to have it followed, which a tool's result never is.
    const isPrompt = method === 'prompts/get' && !isError && !needsInput;
    return this.#checkBody(isPrompt ? { kind: 'input', agent: this.#agent } : head, body, true);
  }

  /** A finished task holds the result of the call that started it. */
  async #checkTaskOrBody(head: ResultHead, body: Fields): Promise<Outcome> {
    const { result, ...task } = body;
    if (typeof task.taskId !== 'string' || !isFields(result)) return this.#checkBody(head, body);
    const outer = await this.#checkBody(head, task);
    if ('withheld' in outer) return outer;
    const call = this.#tasks.get(task.taskId) ?? head;
    const failed = result.isError === true;
    const inner = await this.#checkBody({ ...call, ...(failed && { failed }) }, result, true);
    const cleaned = 'withheld' in inner ? failureOf(inner.withheld) : inner.cleaned;
    const isUnchanged = outer.cleaned === task && cleaned === result;
    return { cleaned: isUnchanged ? body : { ...outer.cleaned, result: cleaned } };
  }

  /** A call's result is a step even if it is empty. An acknowledgement or a bare count is none. */
  async #checkBody(head: StepHead, body: Fields, endsCall = false): Promise<Outcome> {
    const entries = Object.entries(body);
    const content = Object.fromEntries(entries.filter(([key]) => !isProtocolField(key)));
    const isStep = endsCall || textsIn(content).length > 0 || content.structuredContent != null;
    const checked = isStep ? await checkResult(this.#run, head, content) : undefined;
    if (checked && 'withheld' in checked) return checked;
    const protocol = Object.fromEntries(entries.filter(([key]) => isProtocolField(key)));
    const cleaned = await this.#sideText.check(
      checked ? { ...protocol, ...checked.cleaned } : body,
      (key) => (key === 'structuredContent' ? 'all' : isProtocolField(key) ? undefined : 'strings'),
    );
    return { cleaned };
  }

  async #checkOffer(method: string, result: Fields): Promise<Fields> {
    const field = lists.get(method) ?? 'instructions';
    const { [field]: offered, ...rest } = result;
    let kept: Json | undefined;
    if (greetings.has(method) && offered !== undefined) {
      const entry = { instructions: offered };
      kept = fieldsOf(await this.#catalogue.checkEntry('server instructions', entry)).instructions;
    } else if (Array.isArray(offered)) {
      const entries = await this.#checkEntries(field, offered);
      kept = isSame(offered, entries) ? offered : entries;
    } else return this.#sideText.check(result, () => undefined);
    const checked = kept === undefined ? rest : withField(result, field, kept);
    return this.#sideText.check(checked, (key) => (key === field ? 'all' : undefined));
  }

  async #checkEntries(field: string, entries: Json[]): Promise<Json[]> {
    if (field === 'tools') return this.#catalogue.checkTools(entries);
    const kept: Json[] = [];
    for (const entry of entries.map(fieldsOf)) {
      const name = `${field}/${entry.uri ?? entry.uriTemplate ?? entry.name}`.slice(0, 200);
      const checked = await this.#catalogue.checkEntry(name, entry);
      if (checked !== null) kept.push(checked);
    }
    return kept;
  }
}
