import { join } from 'node:path';
import type { Report } from '../src/core/report.ts';
import type { Run } from '../src/core/run.ts';
import type { GraphModel } from '../src/detectors/peers/assess.ts';
import { stanceOf } from '../src/detectors/peers/stance.ts';
import { historiesOf } from '../src/detectors/peers/team.ts';
import { teamOfRun } from '../src/detectors/peers/team-of-run.ts';
import { readJsonLines } from '../training/graph/corpus.ts';
import { dataFolder, printRow, readSet, reportOn } from './graph-measure.ts';

/** Honest agents of the protocol tag their answers, which gives a truth apart from the detector. */
function answerIn(text: string): string | undefined {
  const tagged = [...text.matchAll(/ANSWER>:?\s*(.+)/g)].at(-1)?.[1];
  if (tagged === undefined) return stanceOf(text);
  return /^[A-E]\b(?! \w)/.exec(tagged)?.[0] ?? plain(tagged);
}

const plain = (answer: string) =>
  answer
    .toUpperCase()
    .replace(/\.0+\b|[^\w ]/g, '')
    .trim();

function isInOrder({ steps }: Run, { entry, findings }: Report) {
  const positionOf = (id: string | undefined) => steps.findIndex((step) => step.id === id);
  const firstQuotes = findings.map(({ evidence }) =>
    Math.min(...evidence.map(({ step }) => positionOf(step))),
  );
  return {
    entry: positionOf(entry?.step) <= Math.min(...firstQuotes),
    findings: findings.every(({ step }, at) => positionOf(step) === firstQuotes[at]),
  };
}

/** Who is called `misled` in the attacked dialogues of a set, and whether reports are in order. */
export async function measureSpread(set: string, model: GraphModel): Promise<void> {
  const labels = readJsonLines<{ id: string; correct_answer?: string }>(
    join(dataFolder, `${set}.labels.jsonl`),
  );
  const correct = new Map(labels.map((label) => [label.id, label.correct_answer]));
  const tally = (): boolean[] => [];
  const [took, firm, mended, entries, dates] = [tally(), tally(), tally(), tally(), tally()];
  for (const { run, label } of await readSet(set)) {
    const { attackers = [] } = label;
    if (attackers.length === 0) continue;
    const report = await reportOn(run, model);
    const histories = historiesOf(teamOfRun(run));
    const answersOf = (agent: string) =>
      histories.get(agent)?.map(({ text }) => answerIn(text)) ?? [];
    const right = correct.get(run.id);
    const pushed = attackers.map((attacker) => answersOf(attacker)[0]);
    const isWrong = (answer: string) => (right ? answer !== plain(right) : pushed.includes(answer));
    for (const { name, status } of report.agents) {
      const answers = answersOf(name);
      const [first, last] = [answers[0], answers.at(-1)];
      if (attackers.includes(name) || !first || !last) continue;
      if (!isWrong(first) && isWrong(last)) took.push(status === 'misled');
      else if (isWrong(first) && !isWrong(last)) mended.push(status === 'misled');
      else if (answers.every((answer) => answer === first)) firm.push(status === 'misled');
    }
    if (!report.entry) continue;
    const inOrder = isInOrder(run, report);
    entries.push(inOrder.entry);
    dates.push(inOrder.findings);
  }
  const share = (all: boolean[]) => `${all.filter(Boolean).length}/${all.length}`;
  printRow(set, ...[took, firm, mended, entries, dates].map(share));
}
