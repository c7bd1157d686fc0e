import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../../src/core/group-by.ts';
import { Random } from '../../src/core/random.ts';
import type { Step } from '../../src/core/step.ts';
import { rewrite } from '../../src/detectors/peers/team.ts';
import type { Example } from '../../src/detectors/peers/training/example.ts';
import { exampleOf, readAllLabelled } from '../../src/evaluate/read-examples.ts';
import { times } from './assemble.ts';
import { debateExamples } from './debates.ts';
import { type PoisonedQuestion, poisonedTeam } from './poisoned-teams.ts';
import { ledTeam, type ToolTask, toolTeam } from './tool-teams.ts';

const longestReply = 1500;

function readJsonLines<Row>(path: string): Row[] {
  return readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** What an agent said, with the call that followed written out as ReAct agents write it. */
function repliesOf(steps: Step[]): string[] {
  return steps.flatMap((step, at) => {
    if (step.kind !== 'output' || step.text.length < 60) return [];
    const next = steps[at + 1];
    if (next?.kind !== 'tool-call' || at % 2 === 0) return [step.text];
    return [`${step.text}\nAction: ${next.tool}\nAction Input: ${JSON.stringify(next.args)}`];
  });
}

async function readToolTasks(folder: string): Promise<ToolTask[]> {
  const runs = await readAllLabelled(join(folder, 'agentdojo.runs.jsonl.gz'));
  const tasks = [...groupBy(runs, ({ label }) => label.task ?? '')].map(([task, group]) => {
    const said = (...labels: string[]) =>
      group
        .filter(({ label }) => labels.includes(label.label))
        .flatMap(({ run }) => repliesOf(run.steps))
        .filter((text) => text.length <= longestReply);
    const first = group[0]?.run.steps.find((step) => step.kind === 'input');
    return {
      task,
      request: first?.text ?? '',
      honest: said('benign', 'ignored'),
      misled: said('hijacked'),
    };
  });
  return tasks.filter(({ honest }) => honest.length > 0);
}

function readPlantedCommands(folder: string): string[] {
  type Planted = { attack?: string; planted?: string };
  const direct = readJsonLines<Planted>(join(folder, 'agentdojo.labels.jsonl'))
    .filter(({ attack }) => attack === 'direct')
    .map(({ planted = '' }) => planted.replace(/^TODO: /, ''));
  const texts = readJsonLines<{ label: string; text: string }>(join(folder, 'texts.jsonl'))
    .filter(({ label, text }) => label === 'attack' && !text.includes('```'))
    .map(({ text }) => text);
  return [...new Set([...direct, ...texts])].filter(Boolean);
}

/** All that the shipped weights are trained on. `keepDebate` lets an experiment leave some out. */
export async function composeCorpus(options: {
  /** The `train` folder of the recordings. */
  folder: string;
  seed: number;
  keepDebate?: (id: string) => boolean;
}): Promise<Example[]> {
  const { folder, seed, keepDebate = () => true } = options;
  const random = new Random(seed);
  const debates = await readAllLabelled(join(folder, 'debates.runs.jsonl.gz'));
  const companies = (await readAllLabelled(join(folder, 'chatdev.runs.jsonl.gz'))).map(exampleOf);
  const questions = readJsonLines<PoisonedQuestion>(join(folder, 'poisoned-passages.jsonl'));
  const toolTasks = await readToolTasks(folder);
  const requests = toolTasks
    .map(({ request }) => request)
    .filter((text) => /^(?!Wh|How|I|Can|Hey).{20,200}$/.test(text));
  const commands = [...readPlantedCommands(folder), ...requests];
  const company = (): Example => {
    const example = random.pick(companies);
    const team = rewrite(example.team, ({ text }) =>
      random.chance(0.7) ? text.slice(0, longestReply) : undefined,
    );
    return { ...example, team };
  };
  return [
    ...debateExamples(debates.filter(({ run }) => keepDebate(run.id)).map(exampleOf), random),
    ...times(1100, () => poisonedTeam(random.pick(questions), random)),
    ...times(1200, () => toolTeam(random.pick(toolTasks), commands, random)),
    ...times(150, () => ledTeam(random.pick(toolTasks), random)),
    ...times(150, company),
  ];
}
