/** A proxy's side of a run that it shares with others, in the resident process. */
import { randomUUID } from 'node:crypto';
import type { Policy } from '../../config/policy-schema.ts';
import type { Gap } from '../../core/report.ts';
import { maskSecrets } from '../../text/mask-secrets.ts';
import type { Question } from '../approval/question.ts';
import type { Decision, GuardStep } from '../decision.ts';
import type { Ground } from '../policy/grounds.ts';
import { LostLinkError, ResidentLink } from '../resident/link.ts';
import { type Profile, withToken } from '../resident/profile.ts';
import type { RunRequest } from '../resident/protocol.ts';
import { within } from '../within.ts';
import type { ProxyRun } from './connection-run.ts';

export interface Sharing {
  home: string;
  profile: Profile;
  run: string;
  /** The name of this proxy's server, which keeps its tools apart from another's. */
  server: string;
}

interface JoinOptions extends Sharing {
  task: GuardStep | undefined;
  ask(question: Question): Promise<boolean | undefined>;
  onDecision(step: GuardStep, decision: Decision): void;
  onNotice(text: string): void;
}

type Terms = Pick<Policy, 'mode' | 'onFailure'>;

const timeoutSeconds = 300;
const restarted: Gap = {
  message: 'the resident process was restarted, and what the servers said before is not known',
  remedy: 'Start a new conversation.',
};

export class JoinedRun implements ProxyRun {
  readonly mask = maskSecrets;
  readonly #options: JoinOptions;
  /** Each client numbers its requests from the start. */
  readonly #callPrefix = randomUUID().slice(0, 8);
  readonly #definitions = new Map<string, GuardStep>();
  #joined: Promise<{ link: ResidentLink; terms: Terms }> | undefined;
  #hasLostLink = false;

  constructor(options: JoinOptions) {
    this.#options = options;
  }

  async open(): Promise<Terms> {
    return (await this.#join()).terms;
  }

  async check(given: GuardStep, imposed: Ground[] = []): Promise<Decision> {
    const step = this.#placed(given);
    const decision = await this.#send<Decision>({ method: 'check', step, imposed });
    if (step.kind === 'tool-definition') this.#definitions.set(step.tool, step);
    const final = await this.#answered(decision);
    this.#options.onDecision(given, final);
    return final;
  }

  async #answered(decision: Decision): Promise<Decision> {
    const { question } = decision;
    if (!question) return decision;
    const approved = await within(timeoutSeconds, this.#options.ask(question)).catch(
      () => undefined,
    );
    const answer = { method: 'answer', question: question.id, approved } as const;
    return (await this.#send<Decision | undefined>(answer)) ?? decision;
  }

  reportGap(gap: Gap): Promise<void> {
    return this.#send({ method: 'gap', gap });
  }

  async close(): Promise<void> {
    await this.#joined?.then(({ link }) => link.close()).catch(() => {});
  }

  #placed(step: GuardStep): GuardStep {
    if (!('tool' in step)) return step;
    const server = this.#options.server.replace(/[^A-Za-z0-9-]+/g, '_').slice(0, 64);
    const call = 'callId' in step && { callId: `${this.#callPrefix}-${step.callId}` };
    return { ...step, ...call, tool: `mcp__${server}__${step.tool}` };
  }

  async #send<Result>(request: RunRequest, mayRetry = true): Promise<Result> {
    const joined = this.#join();
    try {
      return await within(timeoutSeconds, (await joined).link.ask<Result>(request));
    } catch (error) {
      if (!(error instanceof LostLinkError)) throw error;
      if (this.#joined === joined) this.#joined = undefined;
      this.#hasLostLink = true;
      if (!mayRetry) throw error;
      return this.#send(request, false);
    }
  }

  #join(): Promise<{ link: ResidentLink; terms: Terms }> {
    this.#joined ??= this.#connect().catch((error) => {
      this.#joined = undefined;
      throw error;
    });
    return this.#joined;
  }

  async #connect(): Promise<{ link: ResidentLink; terms: Terms }> {
    const { home, profile, run, task, onNotice } = this.#options;
    const link = await ResidentLink.open(home);
    try {
      const terms = await link.ask<Terms>({ method: 'join', profile: withToken(profile), run });
      if (this.#hasLostLink) {
        onNotice(restarted.message);
        await link.ask({ method: 'gap', gap: restarted });
      }
      for (const step of [...(task ? [task] : []), ...this.#definitions.values()]) {
        await link.ask({ method: 'check', step, imposed: [] });
      }
      return { link, terms };
    } catch (error) {
      link.close();
      throw error;
    }
  }
}
