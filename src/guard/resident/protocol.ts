/** What hooks and MCP proxies say to the resident process: JSON, a message a line. */
import type { Gap } from '../../core/report.ts';
import type { GuardStep } from '../decision.ts';
import type { Ground } from '../policy/grounds.ts';

/** The options of a guard. Paths are absolute. Requests with equal profiles share one guard. */
export interface Profile {
  config?: string | undefined;
  observe?: boolean | undefined;
  log?: string | undefined;
  server?: string | undefined;
}

export type RunRequest =
  | { method: 'check'; step: GuardStep; imposed: Ground[] }
  | { method: 'answer'; question: string; approved: boolean }
  | { method: 'gap'; gap: Gap };

export type Request =
  | { method: 'hook'; profile: Profile; host: string; payload: string }
  /** Ties the connection to the run of this name, which the requests that follow are about. */
  | { method: 'join'; profile: Profile; run: string }
  | RunRequest
  | { method: 'stop' };

export interface Reply {
  id: number;
  result?: unknown;
  error?: string;
}
