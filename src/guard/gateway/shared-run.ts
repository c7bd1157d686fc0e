import type { Gap } from '../../core/report.ts';
import { AgentMonitor } from '../adapters/agent-monitor.ts';
import type { Guard, GuardedRun } from '../guard.ts';
import { Scope } from '../scope.ts';

/** What tells one agent from another where no header does. */
export interface Role {
  instructions: string;
  tools: string;
}

/** A run, with what its conversations have in common. It ends with the last of them. */
export class SharedRun {
  readonly scope: Scope;
  readonly run: GuardedRun;
  readonly tenant: string | undefined;
  /** By call id: the tool's name. */
  readonly tools = new Map<string, string>();
  /** What is on record already of the model's texts, of calls, and of the provider's items. */
  readonly recorded = new Set<string>();
  /** By call id, then by text: the result as the model gets it. */
  readonly results = new Map<string, Map<string, Promise<string>>>();
  readonly #agents = new Map<string, string>();

  constructor(guard: Guard, id: string | undefined, tenant: string | undefined) {
    this.tenant = tenant;
    this.scope = new Scope(guard, id, tenant);
    this.run = this.scope.run;
  }

  /** Agents with no name are numbered as they appear. */
  agentFor({ instructions }: Role): string {
    const count = this.#agents.size;
    const name = this.#agents.get(instructions) ?? `assistant${count ? `-${count + 1}` : ''}`;
    this.#agents.set(instructions, name);
    return name;
  }

  /** `caller` is the agent whose call set this one to work. */
  monitorFor(agent: string, caller: string | undefined): AgentMonitor {
    const call = caller && caller !== agent ? { agent: caller, answers: new Map() } : undefined;
    return new AgentMonitor({ scope: this.scope, ...(call && { call }) }, agent);
  }

  /** Whether this is the first time that the run hears of it. */
  isNew(key: string): boolean {
    return !this.recorded.has(key) && Boolean(this.recorded.add(key));
  }
}

export function reportGap(monitor: AgentMonitor, message: string): void {
  const gap: Gap = { message, remedy: 'See what the gateway cannot see, in docs/gateway.md.' };
  monitor.reportGap(gap);
}
