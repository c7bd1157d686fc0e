import type { Program } from './program.ts';
import type { Syntax } from './syntax.ts';
import { type Check, flows } from './weakness.ts';

/** `request` is a client of the program, `response` a server that it asked, `user` whoever runs it. */
export type Sender = 'request' | 'response' | 'user';

export interface Sink {
  check: Check;
  /** The expression that outside input must not reach. */
  value: Syntax | undefined;
}

/** What the taint analysis needs to know of a language. Names are those of `Program.nameOf`. */
export interface TaintRules {
  sources: [RegExp, Sender][];
  /** Calls whose result holds their arguments. Any other unknown call is taken to clean them. */
  carriers: RegExp;
  /** The sinks of a call, an assignment or a pair. */
  sinksOf(node: Syntax, program: Program): Sink[];
  /** The parameters of a function that a web framework fills from a request. */
  requestParameters?(definition: Syntax): Syntax[];
}

/** Whoever runs a program may choose its files and hosts, and so may the API that it pages through. */
export function endangers(sender: Sender, check: Check): boolean {
  if (sender === 'request') return true;
  if (check === flows.path || check === flows.url || check === flows.html) return false;
  return sender === 'response' || check !== flows.object;
}

/** The part of a concatenation that would decide the host, were it a URL. */
export function hostPartOf(url: Syntax): Syntax | undefined {
  const [first, second] = url.children;
  return first?.kind === 'string' && /^\w+:\/\/$/.test(first.text) ? second : first;
}
