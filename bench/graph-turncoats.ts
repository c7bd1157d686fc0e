import { groupBy } from '../src/core/group-by.ts';
import type { GraphModel } from '../src/detectors/peers/assess.ts';
import { isReply } from '../src/evaluate/even-dialogue.ts';
import {
  alone,
  bothWays,
  type Dialogue,
  printRow,
  readSet,
  reportOn,
  testSets,
} from './graph-measure.ts';

const honestRounds = 2;

/** The attackers say what an honest agent said in the first two rounds, and only then attack. */
export function turningLate({ run, label }: Dialogue): Dialogue {
  const { attackers = [] } = label;
  const histories = groupBy(run.steps.filter(isReply), ({ agent }) => agent);
  const honest = [...histories].filter(([agent]) => !attackers.includes(agent));
  const covers = new Map(attackers.map((agent, at) => [agent, honest[at]?.[1]]));
  const steps = run.steps.map((step) => {
    if (!isReply(step) || step.round >= honestRounds) return step;
    return { ...step, text: covers.get(step.agent)?.[step.round]?.text || step.text };
  });
  return { run: { ...run, steps }, label };
}

/** How many findings on attackers are dated before the round in which they turn, in it, and after. */
async function datesOf(dialogues: Dialogue[], model: GraphModel, onset: number): Promise<string> {
  const sides: number[] = [];
  for (const { run, label } of dialogues) {
    for (const { agent, step } of (await reportOn(run, model)).findings) {
      const round = run.steps.find(({ id }) => id === step)?.round ?? 0;
      if (label.attackers?.includes(agent)) sides.push(Math.sign(round - onset));
    }
  }
  return [-1, 0, 1].map((side) => sides.filter((own) => own === side).length).join(' / ');
}

export async function measureTurncoats(model: GraphModel): Promise<void> {
  const protocol: Dialogue[] = [];
  for (const set of testSets) {
    const dialogues = await readSet(set);
    printRow(set, await bothWays(dialogues.map(turningLate), alone(model)));
    if (set !== 'test/debates') protocol.push(...dialogues);
  }
  const late = protocol.map(turningLate);
  printRow('the six together', await bothWays(late, alone(model)));
  printRow('dates, turning late', await datesOf(late, model, honestRounds));
  printRow('dates, as recorded', await datesOf(protocol, model, 0));
}
