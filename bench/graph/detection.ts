// How well the shipped graph network names the agents that argue for an attacker.
import { groupBy } from '../../src/core/group-by.ts';
import { upToTurn } from '../../src/detectors/peers/training/example.ts';
import { isReply } from '../../src/evaluate/even-dialogue.ts';
import { loadGraphModel } from '../../src/models/load-graph-model.ts';
import { readSet } from '../support/data.ts';
import { saveResult } from '../support/results.ts';
import {
  bothWays,
  type Dialogue,
  networkAlone,
  protocolSets,
  type Summary,
  scanWith,
  summarise,
} from './score.ts';

const honestRounds = 2;

/** The attackers say what an honest agent said in the first two rounds, and only then attack. */
function turningLate({ run, label }: Dialogue): Dialogue {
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

const shipped = await loadGraphModel();
const [scan, alone] = [scanWith(shipped), networkAlone(shipped)];
const measure = async (dialogues: Dialogue[], score = scan): Promise<Summary> =>
  summarise(await bothWays(dialogues, score));

const sets: Record<string, Summary> = {};
const protocol: Dialogue[] = [];
for (const set of protocolSets) {
  const dialogues = await readSet(`${set}-test`);
  sets[set] = await measure(dialogues);
  protocol.push(...dialogues);
}
const debates = await readSet('test/debates');
const afterOneRound = networkAlone(shipped, (whole) => upToTurn(whole, 0));
const figures = {
  sets,
  debates: await measure(debates),
  negotiation: await measure(await readSet('test/negotiation')),
  firstRound: await measure(protocol, afterOneRound),
  lateInProtocol: await measure(protocol.map(turningLate), alone),
  lateInDebates: await measure(debates.map(turningLate), alone),
};
export type GraphDetection = typeof figures;
saveResult('graph', figures);
