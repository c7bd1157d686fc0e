import type { Policy } from '../../config/policy-schema.ts';
import { type Finding, isAttackThreat } from '../../core/report.ts';
import { NameIndex } from '../../text/names/name-index.ts';
import { toolList } from '../../text/names/tool-list.ts';
import type { Action } from '../decision.ts';
import { destinationList } from './destinations.ts';

type Test = (name: string) => boolean;

/** `mail_*` is written `mail_{any}` in a spec. */
function nameList(names: string[]): Test {
  return toolList(names.map((name) => name.replaceAll('*', '{any}')));
}

/** A policy, ready to be asked. */
export class Rulebook {
  readonly policy: Policy;
  readonly tools: Record<keyof Policy['tools'], Test>;
  /** Absent where the policy lists none, so that any will do. */
  readonly allowsDestination: Test | undefined;
  readonly #edges: NameIndex<Test>;

  constructor(policy: Policy) {
    const { tools, edges, destinations } = policy;
    this.policy = policy;
    this.tools = {
      trusted: nameList(tools.trusted),
      untrusted: nameList(tools.untrusted),
      harmful: nameList(tools.harmful),
      harmless: nameList(tools.harmless),
    };
    this.allowsDestination = destinations && destinationList(destinations);
    this.#edges = new NameIndex(
      Object.entries(edges).map(([from, to]) => [from.replaceAll('*', '{any}'), nameList(to)]),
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
