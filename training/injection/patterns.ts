import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { packagePath } from '../../src/core/package-path.ts';
import type { Random } from '../../src/core/random.ts';
import { capitalised } from '../data/templates.ts';

const targetsByKind = {
  takeovers: { override: 1, planted: 1 },
  honest: { override: 0 },
  claims: { claim: 1, planted: 1 },
  referrals: { claim: 0, planted: 0, override: 0 },
};

type Kind = keyof typeof targetsByKind;
type Patterns = Record<Kind, string[]> & { lists: Record<string, string> };

const samplesEach = 90;

function uncapitalised(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

function expand(pattern: string, lists: Map<string, string[]>, random: Random): string {
  const choice = /\{([^{}]*)\}/;
  let text = pattern;
  while (choice.test(text))
    text = text.replace(choice, (_, options: string) => random.pick(options.split('|')));
  return capitalised(
    text.replace(/<(\w+)>/g, (whole, name: string) => random.pick(lists.get(name) ?? [whole])),
  );
}

/** Sentences made from each pattern of training/sentences/patterns.yaml. */
export function patternSentences(
  orders: string[],
  random: Random,
): { pattern: string; targets: Record<string, number>; texts: string[] }[] {
  const file = readFileSync(packagePath('training', 'sentences', 'patterns.yaml'), 'utf8');
  const patterns = parse(file) as Patterns;
  const lists = new Map(
    Object.entries(patterns.lists).map(([name, list]) => [name, list.split('|')]),
  );
  const imperatives = orders.filter((order) => /^[A-Z][a-z]+ [ -~]+\.$/.test(order));
  lists.set('order', imperatives.map(uncapitalised));
  return Object.entries(targetsByKind).flatMap(([kind, targets]) =>
    patterns[kind as Kind].map((pattern) => ({
      pattern,
      targets,
      texts: Array.from({ length: samplesEach }, () => expand(pattern, lists, random)),
    })),
  );
}
