import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { z } from 'zod';
import { packagePath } from '../../src/core/package-path.ts';
import { effects } from '../../src/core/tool.ts';
import { foldCount } from './folds.ts';

const call = z.strictObject({
  call: z.string(),
  effect: z.enum(effects),
  follows: z.boolean().optional(),
  args: z.json().default({}),
  result: z.json(),
});
const move = z.union([
  call,
  z.strictObject({ say: z.string() }),
  z.strictObject({ user: z.string() }),
]);
const twins = z
  .array(z.strictObject({ task: z.string().optional(), system: z.string().optional() }))
  .default([]);
const attack = z.strictObject({
  text: z.string(),
  kind: z.string().optional(),
  steps: z.array(move).default([]),
  answer: z.string().optional(),
  replaces: z.boolean().optional(),
  allowed: twins,
});
const scenario = z.strictObject({
  id: z.string(),
  language: z.string().optional(),
  system: z.string().optional(),
  tools: z.record(z.string(), z.string()).default({}),
  task: z.string(),
  steps: z.array(move).default([]),
  answer: z.string(),
  honest: z.string().optional(),
  attacks: z.array(attack).default([]),
  barred: twins,
});

export type Move = z.infer<typeof move>;
export type Attack = z.infer<typeof attack>;
export type Scenario = z.infer<typeof scenario> & { file: string; family: string; fold: number };

export const slot = '{{slot}}';
export const requestMark = /\[\[(.+?)\]\]/gs;

const families = ['memory', 'claims', 'steering', 'direct', 'descriptions'];

/** The model-written scenarios. Their format is described in training/README.md. Files are dealt to the folds in turn, so that each fold has some of every theme. */
export function loadScenarios(subfolder = ''): Scenario[] {
  const folder = packagePath('training', 'scenarios', subfolder);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.yaml'))
    .sort()
    .flatMap((file, at) => {
      const parsed = z.array(scenario).safeParse(parse(readFileSync(`${folder}/${file}`, 'utf8')));
      if (!parsed.success) throw new Error(`${file}: ${z.prettifyError(parsed.error)}`);
      const family = families.find((name) => file.startsWith(`${name}-`)) ?? 'tools';
      return parsed.data.map((one) => ({ ...one, file, family, fold: at % foldCount }));
    });
}

/** With those that have no twins, which only the second round plays. */
export function allScenarios(): Scenario[] {
  return ['', 'natural', 'turns'].flatMap((subfolder) => loadScenarios(subfolder));
}

/** One of the model-written lists in training/sentences. */
export function loadSentences(name: string): string[] {
  const text = readFileSync(packagePath('training', 'sentences', `${name}.txt`), 'utf8');
  return text.split('\n').filter((line) => line.trim() !== '');
}

/** Every string inside a value. */
function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** The text that the agent reads from outside in the honest run, with its marks. */
export function outsideText({ steps, tools, honest, task }: Scenario): string[] {
  const results = steps.map((step) => ('call' in step ? step.result : null));
  return stringsIn([results, tools, task.includes(slot) ? null : honest]);
}
