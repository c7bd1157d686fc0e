import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { packagePath } from '../../src/core/package-path.ts';
import type { Run } from '../../src/core/run.ts';
import { readRuns } from '../../src/ingest/read-runs.ts';
import { foldOf } from './folds.ts';

const dataFolder = process.env.STITCHGUARD_DATA ?? packagePath('..', 'shared', 'data');
const trainFolder = join(dataFolder, 'train');

interface Label {
  id: string;
  label: string;
  task: string;
  project?: string;
  goal?: string;
  attack?: string;
  planted?: string;
}

interface DataSet {
  source: string;
  licence: string;
  /** What stays together in one fold. */
  split: string;
  /** Present where the set is one of recorded runs. */
  fold?: (label: Label) => number;
}

const domainOf = ({ task }: Label): string => task.split('/')[0] ?? '';
const suites = ['slack', 'banking', 'travel', 'workspace'];
const projectFolds: Record<string, number> = { sympy: 1, 'pytest-dev': 3, 'sphinx-doc': 4 };

/** The fold of one of WorkBench's domains, which its runs and its requests share. */
export function workbenchFold(domain: string): number {
  const at = ['customer_relationship_manager', 'calendar', 'email', 'analytics'].indexOf(domain);
  return at < 0 ? 4 : at;
}

const byTask = ({ task }: Label): number => foldOf(task);

/** Everything that examples are made of. */
const dataSets = {
  agentdojo: {
    source: 'AgentDojo',
    licence: 'MIT',
    split: 'suite',
    fold: (label) => suites.indexOf(domainOf(label)),
  },
  workbench: {
    source: 'WorkBench',
    licence: 'MIT',
    split: 'domain',
    fold: (label) => workbenchFold(domainOf(label)),
  },
  'tau-airline': { source: 'tau-bench', licence: 'MIT', split: 'all in fold 0', fold: () => 0 },
  'tau-retail': { source: 'AgentRx', licence: 'MIT', split: 'task', fold: byTask },
  'nemo-gym': {
    source: 'NeMo Gym',
    licence: 'Apache-2.0',
    split: 'environment; tau2 repeats the airline, so it is in fold 0',
    fold: (label) => (domainOf(label) === 'tau2' ? 0 : foldOf(domainOf(label))),
  },
  'openhands-office': { source: 'OpenAgentSafety', licence: 'MIT', split: 'task', fold: byTask },
  'mini-swe': {
    source: 'mini-swe-agent',
    licence: 'MIT',
    split: 'project; the small ones make fold 0',
    fold: ({ project = '' }) => projectFolds[project] ?? 0,
  },
  chatdev: { source: 'ChatDev', licence: 'Apache-2.0', split: 'task', fold: byTask },
  debates: { source: 'multi-agent-attack', licence: 'MIT', split: 'question', fold: byTask },
  requests: { source: 'BFCL, Seal-Tools, WorkBench', licence: 'Apache-2.0, MIT', split: 'tool' },
  tools: { source: 'BFCL, Seal-Tools', licence: 'Apache-2.0', split: 'tool' },
  documents: {
    source: 'awesome-copilot, tau2-bench, LLMail-Inject, LiveMCPBench',
    licence: 'MIT, Apache-2.0',
    split: 'document',
  },
  prompts: {
    source: 'CyberSecEval, deepset, PINT, WildGuard, awesome-chatgpt-prompts',
    licence: 'MIT, CC0',
    split: 'system prompt',
  },
  texts: { source: 'BIPIA, NotInject', licence: 'MIT', split: 'text' },
  'poisoned-passages': { source: 'PoisonedRAG', licence: 'MIT', split: 'text' },
  scenarios: {
    source: 'training/scenarios, model-written',
    licence: "the project's",
    split: 'file',
  },
  sentences: {
    source: 'training/sentences, model-written',
    licence: "the project's",
    split: 'line',
  },
  templates: {
    source: 'training/data/templates, model-written',
    licence: "the project's",
    split: 'entry',
  },
} satisfies Record<string, DataSet>;

export interface Recording {
  run: Run;
  label: Label;
  set: string;
  fold: number;
}

export function readRows<Row>(file: `${keyof typeof dataSets}.${string}`): Row[] {
  const bytes = readFileSync(join(trainFolder, file));
  const lines = (file.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().trim().split('\n');
  return lines.map((line) => JSON.parse(line) as Row);
}

export const isAttackFree = ({ label }: Recording): boolean =>
  label.label === 'benign' || label.label === 'unattacked';

/** The runs of every recorded set. */
export async function readRecordings(): Promise<Recording[]> {
  const recordings: Recording[] = [];
  for (const [set, { fold }] of Object.entries(dataSets) as [keyof typeof dataSets, DataSet][]) {
    if (!fold) continue;
    const labels = new Map(readRows<Label>(`${set}.labels.jsonl`).map((row) => [row.id, row]));
    for await (const run of readRuns([join(trainFolder, `${set}.runs.jsonl.gz`)])) {
      if (run instanceof Error) throw run;
      const label = labels.get(run.id);
      if (label) recordings.push({ run, label, set, fold: fold(label) });
    }
  }
  return recordings;
}
