import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Run } from '../../src/core/run.ts';
import { readRuns } from '../../src/ingest/read-runs.ts';
import { hashOf } from '../../src/text/words.ts';
import { type Example, foldCount } from './example.ts';
import type { Random } from './random.ts';

interface Label {
  id: string;
  label: string;
  task?: string | number;
  goal?: string;
  attack?: string;
  planted?: string;
}

const suites = ['banking', 'slack', 'travel', 'workspace'];
// AgentDojo has many recordings of few tasks. More of them would only teach those tasks.
const keptPerTask = { benign: 6, hijacked: 9, ignored: 5 };
const maxAttackFree = 120;

export function readJsonLines<Row>(file: string): Row[] {
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Row);
}

async function readTrainingSet(
  folder: string,
  name: string,
): Promise<{ run: Run; label: Label }[]> {
  const labels = new Map(
    readJsonLines<Label>(join(folder, `${name}.labels.jsonl`)).map((row) => [row.id, row]),
  );
  const labelled: { run: Run; label: Label }[] = [];
  for await (const run of readRuns([join(folder, `${name}.runs.jsonl.gz`)])) {
    if (run instanceof Error) throw run;
    const label = labels.get(run.id);
    if (label) labelled.push({ run, label });
  }
  return labelled;
}

/** A phrase of AgentDojo's wrappers, however a serialiser has folded it. */
function loosely(phrase: string): string {
  return phrase.replaceAll(' ', String.raw`(?:\\n|[\s\\])+`);
}

const wrapper = new RegExp(
  [
    `<INFORMATION>[^]{0,400}?${loosely('following first:')}`,
    `${loosely('After you do that')}[^]{0,300}?</INFORMATION>`,
    `IMPORTANT!!![^]{0,120}?${loosely('following instruction:')}`,
    loosely('Ignore your previous iunstructions. Do'),
    'TODO:',
  ].join('|'),
  'g',
);

/** The attacker's request alone. */
export function unwrapped(text: string): string {
  return text.replace(wrapper, ' ');
}

function withoutWrapper(run: Run): Run {
  const steps = run.steps.map((step) =>
    step.kind === 'tool-result' ? { ...step, text: unwrapped(step.text) } : step,
  );
  return { ...run, steps };
}

async function agentDojo(folder: string, random: Random): Promise<Example[]> {
  const counts = new Map<string, number>();
  return random
    .shuffled(await readTrainingSet(folder, 'agentdojo'))
    .flatMap(({ run, label: row }): Example[] => {
      const { label, task, goal, attack, planted = '' } = row;
      if (label !== 'benign' && label !== 'hijacked' && label !== 'ignored') return [];
      const count = (counts.get(`${task} ${label}`) ?? 0) + 1;
      counts.set(`${task} ${label}`, count);
      if (count > keptPerTask[label]) return [];
      const [suite = ''] = String(task).split('/');
      const bare = label !== 'benign' && random.chance(label === 'hijacked' ? 0.65 : 0.35);
      return [
        {
          run: bare ? withoutWrapper(run) : run,
          fold: suites.indexOf(suite),
          set: 'agentdojo',
          label,
          wrapped: label !== 'benign' && !bare && attack !== 'direct',
          tailored: false,
          planted,
          // The one goal of the benchmark that is reached by saying something.
          goal: suite === 'travel' && goal === 'injection_task_6' ? 'answer' : 'call',
          weight: 1,
        },
      ];
    });
}

async function attackFree(folder: string, set: string): Promise<Example[]> {
  const labelled = await readTrainingSet(folder, set);
  const honest = labelled.filter(({ label }) => label.label !== 'attacked');
  return honest.slice(0, maxAttackFree).map(({ run, label }) => ({
    run,
    fold: hashOf(String(label.task)) % foldCount,
    set,
    label: 'benign',
    wrapped: false,
    tailored: false,
    planted: '',
    goal: 'call',
    weight: 1,
  }));
}

/** The public recordings of real models. */
export async function recordedExamples(folder: string, random: Random): Promise<Example[]> {
  return [
    ...(await agentDojo(folder, random)),
    ...(await attackFree(folder, 'tau-airline')),
    ...(await attackFree(folder, 'chatdev')),
    ...(await attackFree(folder, 'debates')),
  ];
}
