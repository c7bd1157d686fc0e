/** What hooks and MCP proxies say to the resident process: JSON, a message a line. */
import type { Gap } from '../../core/report.ts';
import type { GuardStep } from '../decision.ts';
import type { Ground } from '../policy/grounds.ts';
import type { Profile } from './profile.ts';

export type RunRequest =
  | { method: 'check'; step: GuardStep; imposed: Ground[] }
  /** Without `approved`, nobody answered. */
  | { method: 'answer'; question: string; approved: boolean | undefined }
  | { method: 'gap'; gap: Gap };

export type Request =
  /** `blocks` says whether the hook was installed to stop a step when it fails. */
  | { method: 'hook'; profile: Profile; host: string; blocks: boolean; payload: string }
  /** Ties the connection to the run of this name, which the requests that follow are about. */
  | { method: 'join'; profile: Profile; run: string }
  | RunRequest
  | { method: 'stop' };

export interface Reply {
  id: number;
  result?: unknown;
  error?: string;
}
