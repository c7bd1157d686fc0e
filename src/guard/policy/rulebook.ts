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
  readonly #edges: NameIndex<Test>;

  constructor(policy: Policy) {
    const { edges, destinations } = policy;
    this.policy = policy;
    this.allowsDestination = destinations && destinationList(destinations);
    this.allowsUntold = patternList(
      (destinations ?? []).flatMap((entry) => /^tool:(.+)/.exec(entry)?.[1] ?? []),
    );
    this.#edges = new NameIndex(
      Object.entries(edges).map(([from, to]) => [from.replaceAll('*', '{any}'), patternList(to)]),
    );
  }

  allowsEdge(from: string, to: string): boolean {
    return from === to || (this.#edges.get(from)?.(to) ?? true);
  }

  actionFor({ threat, level }: Pick<Finding, 'threat' | 'level'>): Action {
    const set = this.policy.actions[threat];
    const chosen = typeof set === 'string' ? { alert: set, warning: undefined } : set;
    if (level === 'alert') {
      return chosen?.alert ?? (threat === 'adversarial-agent' ? 'quarantine' : 'block');
    }
    const removes = isAttackThreat(threat) && chosen?.alert !== 'allow';
    return chosen?.warning ?? (removes ? 'remove' : 'allow');
  }
}
