import type { Json } from '../../core/step.ts';
import { type Fields, isFields, listOf, rowsOf } from '../../ingest/values/fields.ts';
import type { AgentMonitor } from '../adapters/agent-monitor.ts';
import { cleanOffer, offerOf, toolName, withOffer } from './clean-tools.ts';
import { History, unseenHistory } from './history.ts';
import { isFromModel, isSame, isSystem, plainText, textsIn } from './items.ts';
import { idMark } from './marks.ts';
import type { Protocol, Verdict } from './protocol.ts';
import { type Role, reportGap, type SharedRun } from './shared-run.ts';
import { storedIdOf, withoutOwnIds } from './stored-history.ts';

/** A request's history as a list of items. A bare text is the user's. */
export function itemsOf(request: Fields, { historyKey }: Protocol): Fields[] {
  const history = request[historyKey];
  const list: Json[] = typeof history === 'string' ? [history] : listOf(history);
  return list.map((item) => (isFields(item) ? item : { role: 'user', content: item }));
}

/** What users and tools say in these items. */
export function heardIn(items: Fields[]): string[] {
  return items.flatMap((item) => (isFromModel(item) || isSystem(item) ? [] : textsIn(item)));
}

function roleOf(request: Fields, items: Fields[], { instructionsKey }: Protocol): Role {
  const instructions = instructionsKey && request[instructionsKey];
  return {
    instructions: plainText(instructions ?? items.slice(0, 1).find(isSystem)?.content),
    tools: rowsOf(request.tools).map(toolName).join(),
  };
}

/** One history that grows with each request. It has one agent at a time. */
export class Conversation {
  readonly shared: SharedRun;
  /** A digest of the credentials that its requests carry. */
  readonly client: string;
  /** All that users and tools have said in it. */
  readonly heard = new Set<string>();
  /** The first and the latest thing that its user said. */
  asked: string[] = [];
  /** The marks of the latest reply, until a request continues it. */
  awaited: string[] = [];
  /** By a stored response's or conversation's id: the results of the calls stopped in it. */
  readonly owed = new Map<string, Fields[]>();
  /** By id: the messages that we wrote. */
  readonly written = new Map<string, string>();
  /** By a digest of a stored response, for when it is fetched again. Calls are known by place. */
  readonly verdicts = new Map<
    string,
    Omit<Verdict, 'stopped'> & { refusals: (string | undefined)[] }
  >();
  readonly release: () => void;
  readonly #caller: string | undefined;
  #role: Role | undefined;
  #agent: string | undefined;
  /** The last request, and what was made of it. What a request repeats in place is not read again. */
  #last = { state: '', given: [] as Fields[], cleaned: [] as Fields[] };
  #lastOffer: { state: string; given: Fields; cleaned: Fields } | undefined;

  constructor(options: { shared: SharedRun; client: string; caller?: string | undefined }) {
    this.shared = options.shared;
    this.client = options.client;
    this.#caller = options.caller;
    this.release = options.shared.scope.hold();
  }

  /** The monitor of the agent that makes this request, and the request as the model may see it. */
  async clean(options: { request: Fields; protocol: Protocol; agent: string | undefined }) {
    const { request, protocol, agent } = options;
    const { shared } = this;
    const { historyKey, instructionsKey, textType } = protocol;
    const given = itemsOf(request, protocol);
    const monitor = shared.monitorFor(
      this.#agentOf(agent, roleOf(request, given, protocol)),
      this.#caller,
    );
    const history = new History({ shared, monitor, textType });
    // A quarantine changes what may be read, and each agent has a record of its own.
    const state = JSON.stringify([monitor.agent, shared.run.quarantined().map((one) => one.agent)]);

    let cleaned = instructionsKey
      ? await history.cleanInstructions(request, instructionsKey)
      : request;
    const offer = await this.#cleanOffer(monitor, offerOf(request), state);
    if (offer) cleaned = withOffer(cleaned, offer);
    const stored = storedIdOf(request);
    const isUnseen = stored !== undefined && !shared.recorded.has(idMark(stored));
    if (isUnseen || isFields(request.prompt)) reportGap(monitor, unseenHistory);

    let items = await this.#cleanItems(history, given, state);
    if (historyKey === 'input')
      items = [...(this.owed.get(stored ?? '') ?? []), ...withoutOwnIds(items, this.written)];
    const isKept = items.length === given.length && items.every((item, at) => item === given[at]);
    return { monitor, request: isKept ? cleaned : { ...cleaned, [historyKey]: items } };
  }

  /** A prompt with the time in it changes at every turn. In a handoff, the tools change too. */
  #agentOf(named: string | undefined, role: Role): string {
    const before = this.#role;
    const isOther = before?.instructions !== role.instructions && before?.tools !== role.tools;
    // A request that only fetches a stored reply shows no role.
    if (role.instructions || role.tools || !before) this.#role = role;
    if (named !== undefined) this.#agent = named;
    else if (this.#agent === undefined || (isOther && role.instructions))
      this.#agent = this.shared.agentFor(role);
    return this.#agent;
  }

  /** Undefined where nothing changes. */
  async #cleanOffer(monitor: AgentMonitor, given: Fields, state: string) {
    let last = this.#lastOffer;
    if (last?.state !== state || !isSame(last.given, given)) {
      last = { state, given, cleaned: await cleanOffer(monitor, given) };
      this.#lastOffer = last;
    }
    return last.cleaned === last.given ? undefined : last.cleaned;
  }

  async #cleanItems(history: History, given: Fields[], state: string): Promise<Fields[]> {
    const last = this.#last;
    const cleaned: Fields[] = [];
    for (const [at, item] of given.entries()) {
      const [before, made] = [last.given[at], last.cleaned[at]];
      if (made && last.state === state && isSame(before, item)) {
        cleaned.push(made === before ? item : made);
        continue;
      }
      for (const text of heardIn([item])) this.heard.add(text);
      const said = item.role === 'user' && plainText(item.content);
      if (said) this.asked = [this.asked[0] ?? said, said];
      cleaned.push(await history.clean(item));
    }
    this.#last = { state, given, cleaned };
    return cleaned;
  }
}
