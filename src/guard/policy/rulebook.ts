import type { Policy } from '../../config/policy-schema.ts';
import { type Finding, isAttackThreat } from '../../core/report.ts';
import { NameIndex } from '../../text/names/name-index.ts';
import { patternList } from '../../text/names/tool-list.ts';
import type { Action } from '../decision.ts';
import { destinationList } from './destination-list.ts';

type Test = (name: string) => boolean;

/** A policy, ready to be asked. */
export class Rulebook {
  readonly policy: Policy;
  /** Absent where the policy lists none, so that any will do. */
  readonly allowsDestination: Test | undefined;
  /** The tools whose calls need not show where they go. */
  readonly allowsUntold: Test;
  /** The destinations that the list spells out, where it may also allow a whole kind. */
  readonly namesDestination: Test;
  readonly isExemptFromStrict: Test;
  readonly strictCommands: string[];
  readonly #edges: NameIndex<Test>;

  constructor(policy: Policy) {
    const { edges, destinations, strict } = policy;
    this.policy = policy;
    this.allowsDestination = destinations && destinationList(destinations);
    this.allowsUntold = patternList(
      (destinations ?? []).flatMap((entry) => /^tool:(.+)/.exec(entry)?.[1] ?? []),
    );
    this.namesDestination = destinationList(
      (destinations ?? []).filter((entry) => !entry.startsWith('any:')),
    );
    const exempt = typeof strict === 'object' ? strict : { allowTools: [], allowCommands: [] };
    this.isExemptFromStrict = patternList(exempt.allowTools);
    this.strictCommands = exempt.allowCommands;
    this.#edges = new NameIndex(
      Object.entries(edges).map(([from, to]) => [from.replaceAll('*', '{any}'), patternList(to)]),
    );
  }

  allowsEdge(from: string, to: string): boolean {
    return from === to || (this.#edges.get(from)?.(to) ?? true);
  }

  /** What the policy itself says, if anything. To allow a threat's alerts is to allow its warnings. */
  chosenFor({ threat, level }: Pick<Finding, 'threat' | 'level'>): Action | undefined {
    const set = this.policy.actions[threat];
    const { alert, warning } =
      typeof set === 'string' ? { alert: set, warning: undefined } : (set ?? {});
    return level === 'alert' ? alert : (warning ?? (alert === 'allow' ? alert : undefined));
  }

  actionFor(finding: Pick<Finding, 'threat' | 'level'>): Action {
    const { threat, level } = finding;
    const onAlert = threat === 'adversarial-agent' ? 'quarantine' : 'block';
    const onWarning = isAttackThreat(threat) ? 'remove' : 'allow';
    return this.chosenFor(finding) ?? (level === 'alert' ? onAlert : onWarning);
  }
}
