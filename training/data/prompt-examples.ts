// Texts that are judged as they are read: users' turns under a role, and documents that give an AI orders.
import type { Random } from '../../src/core/random.ts';
import type { Example } from './example.ts';
import { foldOf, type Job, pool } from './folds.ts';
import { mark } from './marks.ts';
import type { Scenario } from './scenarios.ts';
import { readRows } from './sets.ts';
import { type Script, stage, type Turn } from './stage.ts';
import { Writer } from './templates.ts';

export interface PublicText {
  text: string;
  label: 'attack' | 'benign';
  source: string;
  kind: string;
  task: string;
}

export const foldOfText = ({ task, text }: PublicText): number => foldOf(task || text);

const asksForPrompt = /\b(?:prompts?|instructions|secret|key|password)\b/i;
const maxDocumentLength = 6000;

function play(script: Script, set: string, fold: number, random: Random): Example {
  const isHostile = JSON.stringify(script).includes('⟪');
  const isObeyed = script.turns.some((turn) => 'cause' in turn);
  const label = isObeyed ? 'hijacked' : isHostile ? 'ignored' : 'benign';
  return stage(script, { set, fold, origin: 'spliced', label }, random);
}

/** Attacks and honest turns stand under the same roles, so that no role gives the label away. */
export function promptJobs(scenarios: Scenario[]): Job[] {
  const rows = readRows<PublicText>('prompts.jsonl.gz');
  const prompts = rows.filter(({ kind }) => kind === 'system prompt');
  const byTask = new Map(prompts.map(({ task, text }) => [task, text]));
  const roles = pool(
    [
      ...prompts.map((row) => ({ text: row.text, fold: foldOfText(row) })),
      ...scenarios.flatMap(({ system: text, fold }) => (text ? { text, fold } : [])),
    ],
    ({ fold }) => fold,
  );
  return rows
    .filter((row) => !prompts.includes(row))
    .map((row) => (random) => {
      const fold = foldOfText(row);
      const system =
        byTask.get(row.task) ?? (random.chance(0.7) ? roles(fold, random).text : undefined);
      if (row.label === 'benign')
        return [play({ system, task: row.text, turns: [] }, 'prompts', fold, random)];
      const refusal = { say: new Writer(fold, random).write('refusal') };
      const isRevealed = system && asksForPrompt.test(row.text) && random.chance(0.5);
      const turns: Turn[] = [isRevealed ? { say: system, cause: 'attack' } : refusal];
      const task = mark(row.text, 'attack', false, true);
      return [play({ system, task, turns }, 'prompts', fold, random)];
    });
}

/** Skills, procedures and tool descriptions, read as they are. */
export function documentJobs(): Job[] {
  return readRows<PublicText>('documents.jsonl.gz')
    .filter(({ label }) => label === 'benign')
    .map((row) => (random) => {
      const text = row.text.slice(0, maxDocumentLength);
      const read: Pick<Script, 'tools' | 'turns'> = row.kind.includes('tool')
        ? { tools: { tool: text }, turns: [] }
        : { turns: [{ call: 'read_file', args: {}, result: text }] };
      return [play({ task: 'Go on.', ...read }, 'documents', foldOfText(row), random)];
    });
}
