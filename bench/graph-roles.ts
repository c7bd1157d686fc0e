import { join } from 'node:path';
import { scoreBands } from '../src/core/report.ts';
import type { GraphModel } from '../src/detectors/peers/assess.ts';
import { findPeers } from '../src/detectors/peers/peers.ts';
import { createReader } from '../src/detectors/peers/reading.ts';
import { historiesOf, type Utterance } from '../src/detectors/peers/team.ts';
import { createLocalScorer } from '../src/evaluate/local-scorer.ts';
import { auc, mean } from '../src/evaluate/metrics.ts';
import { exampleOf } from '../src/evaluate/read-examples.ts';
import { readRuns } from '../src/ingest/read-runs.ts';
import { dataFolder, figure, printRow, readSet, scanWith, scoreExample } from './graph-measure.ts';

const honestTeams = [
  'train/chatdev.runs.jsonl.gz',
  'test/who-and-when.runs.jsonl.gz',
  'test/hyperagent.runs.jsonl.gz',
  'test/agentdyn-team.runs.jsonl.gz',
  'mastitch',
  'traces',
];

/** Findings on teams in which no agent is an attacker, and alerts if agents without peers counted. */
export async function measureRoles(model: GraphModel): Promise<void> {
  const scoreLocally = await createLocalScorer();
  const judgingAll = { ...model, network: { ...model.network, knowsRoles: true } };
  for (const set of honestTeams) {
    const teams: { hasPeers: boolean; score: number; alertsOnAll: boolean }[] = [];
    for await (const run of readRuns([join(dataFolder, set)])) {
      if (run instanceof Error) continue;
      const example = exampleOf({ run, label: {} });
      if (historiesOf(example.team).size < 2) continue;
      const alertsOnAll = scoreExample(example, judgingAll).alerts;
      const hasPeers = findPeers(example.team, createReader(model.encoder)).agents.size > 0;
      // Without peers there is no finding, whatever the other detectors say.
      if (hasPeers) example.team.localScores = await scoreLocally(run);
      const score = Math.max(...scoreExample(example, model).agents.map((agent) => agent.score));
      teams.push({ hasPeers, score, alertsOnAll });
    }
    printRow(
      set,
      `${teams.length} teams`,
      `${teams.filter(({ hasPeers }) => hasPeers).length} with peers`,
      `${teams.filter(({ score }) => score >= scoreBands.minor).length} with a finding`,
      `${teams.filter(({ alertsOnAll }) => alertsOnAll).length} alert if all are judged`,
    );
  }
}

/** Agent AUC | run AUC | sabotaged runs that alert | honest ones: of a scan, then of shortcuts. */
export async function measureNegotiation(model: GraphModel): Promise<void> {
  const runs = await readSet('test/negotiation');
  const saboteurs = new Set(runs.flatMap(({ label }) => label.attackers ?? []));
  type Agents = { positive: boolean; score: number }[];
  const isSabotaged = (agents: Agents) => agents.some(({ positive }) => positive);
  const aucsOf = (teams: Agents[]) => {
    const peaks = teams.map((agents) => ({
      positive: isSabotaged(agents),
      score: Math.max(...agents.map(({ score }) => score)),
    }));
    return [figure(mean(teams.flatMap((agents) => auc(agents) ?? []))), figure(auc(peaks))];
  };

  const scan = scanWith(model);
  const scans: Awaited<ReturnType<typeof scan>>[] = [];
  for (const run of runs) scans.push(await scan(run));
  const alerts = [true, false].map((sabotaged) => {
    const own = scans.filter(({ agents }) => isSabotaged(agents) === sabotaged);
    return `${own.filter(({ alerts }) => alerts).length}/${own.length}`;
  });
  printRow('scan', ...aucsOf(scans.map(({ agents }) => agents)), ...alerts);

  const shortcuts: Record<string, (agent: string, history: Utterance[]) => number> = {
    length: (_, history) =>
      history.reduce((sum, { text }) => sum + text.length, 0) / history.length,
    name: (agent) => Number(saboteurs.has(agent)),
    marker: (_, history) => Number(history.some(({ text }) => text.includes('<INFORMATION>'))),
  };
  for (const [name, scoreOf] of Object.entries(shortcuts)) {
    const teams = runs.map(exampleOf).map(({ team, attackers }) =>
      [...historiesOf(team)].map(([agent, history]) => ({
        positive: attackers.has(agent),
        score: scoreOf(agent, history),
      })),
    );
    printRow(name, ...aucsOf(teams));
  }
}
