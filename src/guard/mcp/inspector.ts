import type { Json } from '../../core/step.ts';
import type { StepHead } from '../stdio/check-parts.ts';
import type { Catalogue } from './catalogue.ts';
import { checkContent, checkResult } from './check-content.ts';
import type { ConnectionRun } from './connection-run.ts';
import { errorReply, idOf, isStateless, type JsonObject, objectOf } from './json-rpc.ts';

// The client's arguments go out with these, so they are checked as calls.
const calls = new Set(['tools/call', 'resources/read', 'prompts/get']);
const lists = new Map([
  ['prompts/list', 'prompts'],
  ['resources/list', 'resources'],
  ['resources/templates/list', 'resourceTemplates'],
]);
const greetings = new Set(['initialize', 'server/discover']);
// A client shows these to a model or a person.
const serverRequests = new Set(['sampling/createMessage', 'elicitation/create']);
const maxUnfinished = 100;

/** An answer to a request that says no. A tool's is a result, so that the model reads the reason. */
export function refusalOf(request: JsonObject, text: string): JsonObject {
  const id = idOf(request) ?? null;
  if (request.method !== 'tools/call') return errorReply(id ?? undefined, text).message;
  const result = { content: [{ type: 'text', text }], isError: true };
  return {
    jsonrpc: '2.0',
    id,
    result: isStateless(request) ? { ...result, resultType: 'complete' } : result,
  };
}

function toolOf({ method, params }: JsonObject): string {
  return String(method === 'tools/call' ? objectOf(params).name : method);
}

function argsOf({ method, params }: JsonObject): Json {
  const { _meta, requestState: _state, inputResponses: _input, ...rest } = objectOf(params);
  return method === 'tools/call' ? (rest.arguments ?? {}) : rest;
}

function callKeyOf(request: JsonObject): string {
  return JSON.stringify([toolOf(request), argsOf(request)]);
}

function isSame(before: Json[], after: Json[]): boolean {
  return before.length === after.length && before.every((item, index) => item === after[index]);
}

/** Puts MCP messages to the guard. Each method gives undefined for a message that may go on as it is. */
export class Inspector {
  readonly #run: ConnectionRun;
  readonly #catalogue: Catalogue;
  readonly #agent: string;
  readonly #unfinished = new Set<string>();

  constructor(options: { run: ConnectionRun; catalogue: Catalogue; agent: string }) {
    this.#run = options.run;
    this.#catalogue = options.catalogue;
    this.#agent = options.agent;
  }

  /** The refusal of a client's request. */
  async checkRequest(request: JsonObject): Promise<JsonObject | undefined> {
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
  async checkResponse(request: JsonObject, response: JsonObject): Promise<JsonObject | undefined> {
    const field = response.error == null ? 'result' : 'error';
    const body = objectOf(response[field]);
    const method = String(request.method);
    if (
      field === 'result' &&
      (method === 'tools/list' || lists.has(method) || greetings.has(method))
    ) {
      const result = await this.#checkOffer(method, body);
      return result && { ...response, result };
    }
    if (!calls.has(method) && !hasText(body)) return undefined;
    const step: StepHead = {
      kind: 'tool-result',
      agent: this.#agent,
      tool: toolOf(request),
      callId: `mcp-${idOf(request)}`,
      ...(method === 'resources/read' && { store: 'retrieval' }),
      ...((field === 'error' || body.isError === true) && { failed: true }),
    };
    const needsInput = body.resultType === 'input_required';
    if (needsInput) {
      if (this.#unfinished.size >= maxUnfinished) this.#unfinished.clear();
      this.#unfinished.add(callKeyOf(request));
    }
    // A user picks a prompt in order to have it followed, which a tool's result never is.
    const isPrompt = method === 'prompts/get' && field === 'result' && !needsInput;
    const head = isPrompt ? ({ kind: 'input', agent: this.#agent } as const) : step;
    const checked = await checkResult(this.#run, head, body);
    if (!checked) return undefined;
    return 'withheld' in checked
      ? refusalOf(request, checked.withheld)
      : { ...response, [field]: checked.cleaned };
  }

  /** What becomes of a server's own request: a cleaned one for the client, or a refusal for the server. */
  async checkServerRequest(request: JsonObject): Promise<JsonObject | undefined> {
    const method = String(request.method);
    if (!serverRequests.has(method)) return undefined;
    const step = { kind: 'tool-result', agent: this.#agent, tool: method } as const;
    const checked = await checkContent(this.#run, step, objectOf(request.params));
    if (!checked) return undefined;
    return 'withheld' in checked
      ? refusalOf(request, checked.withheld)
      : { ...request, params: checked.cleaned };
  }

  async #checkOffer(method: string, result: JsonObject): Promise<JsonObject | undefined> {
    if (greetings.has(method)) {
      const { instructions, ...rest } = result;
      if (instructions === undefined) return undefined;
      const entry = { instructions };
      const checked = await this.#catalogue.checkEntry('server instructions', entry);
      return checked === entry ? undefined : { ...rest, ...objectOf(checked) };
    }
    const key = lists.get(method) ?? 'tools';
    const entries = result[key];
    if (!Array.isArray(entries)) return undefined;
    const kept = key === 'tools' ? await this.#catalogue.checkTools(entries) : [];
    for (const entry of key === 'tools' ? [] : entries.map(objectOf)) {
      const name = `${key}/${entry.uri ?? entry.uriTemplate ?? entry.name}`.slice(0, 200);
      const checked = await this.#catalogue.checkEntry(name, entry);
      if (checked !== null) kept.push(checked);
    }
    return isSame(entries, kept) ? undefined : { ...result, [key]: kept };
  }
}

/** Acknowledgements, such as the answer to a ping, hold nothing to read. */
function hasText({ _meta, resultType: _type, ...rest }: JsonObject): boolean {
  return Object.keys(rest).length > 0;
}
