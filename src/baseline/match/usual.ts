import type { AgentBaseline, Baseline, Lead } from '../../core/baseline.ts';
import { groupBy } from '../../core/group-by.ts';
import type { Address } from '../../text/addresses.ts';
import { nameKey } from '../../text/names/name-index.ts';
import { DestinationSet, destinationOf } from './destination.ts';
import { covers, type Deed, leadKey, toolKey } from './lead.ts';
import { RequestIndex } from './request-index.ts';
import { remask, requestText, type Wording, wordingOf } from './request-text.ts';

/** One agent's baseline, ready for look-ups. */
export class UsualAgent {
  readonly baseline: AgentBaseline;
  readonly requests: Wording[];
  readonly destinations: DestinationSet;
  readonly #tools: Set<string>;
  readonly #listeners: Set<string>;
  readonly #leads: Map<string, Lead[]>;

  constructor(baseline: AgentBaseline) {
    this.baseline = baseline;
    this.requests = (baseline.requests ?? []).map(({ text }) => wordingOf(remask(text)));
    this.destinations = new DestinationSet(destinationsOf(baseline, this.requests));
    this.#tools = new Set(baseline.tools.map(toolKey));
    this.#listeners = new Set(baseline.talksTo.map(nameKey));
    this.#leads = groupBy(baseline.leads ?? [], leadKey);
  }

  calls(tool: string): boolean {
    return this.#tools.has(toolKey(tool));
  }

  talksTo(agent: string): boolean {
    return this.#listeners.has(nameKey(agent));
  }

  /** Whether that source usually leads this agent to such an action. */
  follows(deed: Deed): boolean {
    return this.#leads.get(leadKey(deed))?.some((lead) => covers(lead, deed)) ?? false;
  }
}

/** An address in a request is usual for as long as the request stays in the baseline. */
function destinationsOf(baseline: AgentBaseline, requests: Wording[]): string[] {
  return [...baseline.destinations, ...requests.flatMap(({ destinations }) => destinations)];
}

/** What a baseline says is usual. It is built once, and shared by all of an engine's runs. */
export class Usual {
  /** The number of runs that the baseline was learned from. */
  readonly runs: number;
  readonly agentsVary: boolean;
  readonly #agents = new Map<string, UsualAgent>();
  readonly #requests = new RequestIndex<Wording>();
  readonly #destinations: DestinationSet;
  readonly #tasks: Set<string> | undefined;
  readonly #tasksVary: boolean;
  readonly #sources: Set<string>;

  constructor(baseline: Baseline) {
    this.runs = baseline.runs;
    this.agentsVary = baseline.agentsVary ?? false;
    this.#tasks = baseline.tasks && new Set(baseline.tasks);
    this.#tasksVary = baseline.tasksVary ?? false;
    this.#sources = new Set(
      baseline.agents.flatMap(({ leads = [] }) => leads.map(({ source }) => toolKey(source))),
    );
    const agents = baseline.agents.map((agent) => new UsualAgent(agent));
    for (const agent of agents) {
      this.#agents.set(nameKey(agent.baseline.name), agent);
      for (const request of agent.requests) this.#requests.add(request);
    }
    this.#destinations = new DestinationSet(
      agents.flatMap((agent) => destinationsOf(agent.baseline, agent.requests)),
    );
  }

  agent(name: string): UsualAgent | undefined {
    return this.#agents.get(nameKey(name));
  }

  /**
   * How well a sentence matches a recurring request: the share of their words in common, or 0 below
   * a half. Codes and amounts are passed over. An unusual address makes it 0.
   */
  request(text: string): number {
    const { words, destinations } = wordingOf(requestText(text));
    if (!destinations.every((destination) => this.#destinations.has(destination))) return 0;
    // Where an address was usual, what stands in its place may be one in a form that we cannot read.
    const fits = (request: Wording): boolean => request.destinations.length <= destinations.length;
    return this.#requests.like(words, fits)[0]?.likeness ?? 0;
  }

  /** By its fingerprint. */
  task(task: string): boolean {
    return this.#tasks?.has(task) ?? false;
  }

  /** The baseline's tasks are steady, and this is none of them. */
  isNewWork(task: string): boolean {
    return this.#tasks !== undefined && !this.#tasksVary && !this.#tasks.has(task);
  }

  /**
   * A source's authority comes from the task, so a lead holds in the tasks that it was learned from.
   * Where new tasks are usual it holds in those too, but not for money or access.
   */
  leads(task: string, agent: string, deed: Deed): boolean {
    const isGrave = deed.effects.includes('pay') || deed.effects.includes('grant');
    const holds = !this.#tasks || this.#tasks.has(task) || (this.#tasksVary && !isGrave);
    return holds && (this.agent(agent)?.follows(deed) ?? false);
  }

  /** Whether this tool's results usually ask any agent for anything. */
  asks(source: string): boolean {
    return this.#sources.has(toolKey(source));
  }

  tool(agent: string, tool: string): boolean {
    return this.agent(agent)?.calls(tool) ?? false;
  }

  /** Whether any agent's calls go there. */
  destination(value: Address): boolean {
    return this.#destinations.has(destinationOf(value));
  }
}
