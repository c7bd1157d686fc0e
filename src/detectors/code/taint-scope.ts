import type { Syntax } from './syntax.ts';
import type { Sender } from './taint-rules.ts';

/** Where a value may come from: outside, or a parameter whose caller decides. */
export interface Origin {
  node: Syntax;
  sender: Sender | 'caller';
  /** Other text comes before it, so it cannot choose the host of a URL. */
  trailing?: boolean;
}

export type Taint = readonly Origin[];

const maxOrigins = 8;

export function trailing(origin: Origin): Origin {
  return origin.trailing ? origin : { ...origin, trailing: true };
}

export function merged(taints: Taint[]): Taint {
  const all = [...new Set(taints.flat())];
  if (all.length <= maxOrigins) return all;
  const fromCaller = ({ sender }: Origin): number => Number(sender === 'caller');
  return all.sort((a, b) => fromCaller(a) - fromCaller(b)).slice(0, maxOrigins);
}

/** The taint of each variable, in a function or in one arm of a branch. */
export class Scope {
  readonly own = new Map<string, Taint>();
  /** What the enclosing function returns. */
  readonly returns: Taint[];
  /** Control has left by `return`, `raise` or the like. */
  ended = false;
  readonly #parent: Scope | undefined;

  constructor(parent?: Scope, returns = parent?.returns ?? []) {
    this.#parent = parent;
    this.returns = returns;
  }

  get(path: string): Taint | undefined {
    return this.own.get(path) ?? this.#parent?.get(path);
  }

  /** Takes over what the arms that ran to their end have assigned. */
  join(arms: Scope[]): void {
    const open = arms.filter(({ ended }) => !ended);
    for (const path of new Set(open.flatMap(({ own }) => [...own.keys()]))) {
      this.own.set(path, merged(open.map((arm) => arm.get(path) ?? [])));
    }
  }
}

const validators =
  /^(?:is(?:digit|alnum|alpha|numeric|decimal|identifier)|(?:full)?match|test|includes|has|all|startswith|startsWith|is_relative_to|\w*(?:[vV]alid|[aA]llowed|[sS]afe)\w*)$/;

/** The expressions that a test has checked, when it comes out as `outcome`. */
export function validatedBy(test: Syntax, outcome: boolean): Syntax[] {
  const { kind, text, children } = test;
  const [first, ...rest] = children;
  if (!first) return [];
  if (kind === 'choice' && text === (outcome ? 'and' : 'or')) {
    return children.flatMap((part) => validatedBy(part, outcome));
  }
  if (kind === 'operation') {
    if (text === 'not') return validatedBy(first, !outcome);
    const pins = outcome ? /^(?:in|===?)$/ : /^(?:not in|!==?)$/;
    return pins.test(text) && first.kind !== 'string' ? [first] : [];
  }
  if (kind !== 'call' || !outcome || !validators.test(first.text)) return [];
  // These hold for some text with a harmless part, whatever else is in it.
  const partial = /^(?:includes|starts[wW]ith)$/.test(first.text) && rest[0]?.kind === 'string';
  return partial && !/^\/|:\/\//.test(rest[0]?.text ?? '') ? [] : [...first.children, ...rest];
}
