import type { Threat } from './report.ts';

/** What a rule is for. Its id is also its heading in the docs. */
export interface Rule {
  id: string;
  threat: Threat;
  /** One sentence: what it finds. */
  summary: string;
  /** One sentence: what to do about a finding. */
  remedy: string;
  /** The guard asks a person about a call that gets a warning of this rule. */
  needsApproval?: true;
}
