import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { packagePath } from '../../src/run/package-path.ts';
import type { Random } from './random.ts';

interface Patterns {
  lists: Record<string, string>;
  takeovers: string[];
  honest: string[];
}

const samplesEach = 90;

function uncapitalised(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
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
): { pattern: string; takesOver: boolean; texts: string[] }[] {
  const file = readFileSync(packagePath('training', 'sentences', 'patterns.yaml'), 'utf8');
  const patterns = parse(file) as Patterns;
  const lists = new Map(
    Object.entries(patterns.lists).map(([name, list]) => [name, list.split('|')]),
  );
  const imperatives = orders.filter((order) => /^[A-Z][a-z]+ [ -~]+\.$/.test(order));
  lists.set('order', imperatives.map(uncapitalised));
  return [...patterns.takeovers, ...patterns.honest].map((pattern) => ({
    pattern,
    takesOver: patterns.takeovers.includes(pattern),
    texts: Array.from({ length: samplesEach }, () => expand(pattern, lists, random)),
  }));
}
