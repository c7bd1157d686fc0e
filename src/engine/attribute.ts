import {
  type AgentReport,
  type AgentStatus,
  type Hop,
  isAttackThreat,
  type Report,
  scoreBands,
} from '../core/report.ts';
import type { Step } from '../core/step.ts';
import type { Judged } from './judge-signal.ts';

const severity: AgentStatus[] = ['clean', 'exposed', 'misled', 'compromised'];
// An agent that was only told what to do ranks below the one that told it.
const misledScore = 60;

function scoreAgents(agents: Map<string, AgentReport>, judged: Judged): void {
  const { signal, score, level } = judged;
  const statuses = signal.attribution?.statuses ?? [];
  const raise = (name: string, to: number): void => {
    const agent = agents.get(name);
    if (agent) agent.score = Math.max(agent.score, to);
  };
  const own = statuses.find(({ agent }) => agent === signal.step.agent)?.status;
  raise(signal.step.agent, own === 'misled' ? Math.min(score, misledScore) : score);
  for (const { agent: name, status } of statuses) {
    const agent = agents.get(name);
    if (status === 'compromised') raise(name, score);
    if (!agent || !level) continue;
    // Only an alert is grounds for accusing an agent.
    const granted = level === 'alert' || status === 'clean' ? status : 'exposed';
    if (severity.indexOf(granted) > severity.indexOf(agent.status)) agent.status = granted;
  }
}

/** Each agent's standing, and the attack's entry and path, from what the signals attribute. */
export function attribute(options: {
  names: Iterable<string>;
  judged: Judged[];
  positionOf: (step: Step) => number;
}): Pick<Report, 'agents' | 'entry' | 'path'> {
  const { names, judged, positionOf } = options;
  const agents = new Map<string, AgentReport>();
  for (const name of names) agents.set(name, { name, score: 0, status: 'clean' });
  for (const item of judged) scoreAgents(agents, item);

  const attacks = judged.filter(({ level, signal }) => level && signal.attribution?.entry);
  const alerts = attacks.filter(({ level }) => level === 'alert');
  const rank = ({ threat, score }: Judged): number =>
    score + (isAttackThreat(threat) ? scoreBands.critical : 0);
  const leading = (alerts.length > 0 ? alerts : attacks).toSorted(
    (a, b) => rank(b) - rank(a) || positionOf(a.signal.step) - positionOf(b.signal.step),
  );
  const hops = new Map<string, Hop>();
  for (const { signal } of leading) {
    for (const { from, to, step, basis } of signal.attribution?.path ?? []) {
      const pair = JSON.stringify([from, to]);
      if (!hops.has(pair)) hops.set(pair, { from, to, step, basis });
    }
  }
  // Agents that campaign side by side are one attack, which begins with the first of them.
  const isCampaign = ({ signal }: Judged): boolean => signal.rule.id === 'adversarial-agent';
  const [opening] =
    leading[0] && isCampaign(leading[0])
      ? attacks
          .filter(isCampaign)
          .sort((a, b) => positionOf(a.signal.step) - positionOf(b.signal.step))
      : leading;
  const entry = opening?.signal.attribution?.entry ?? null;
  return { agents: [...agents.values()], entry, path: [...hops.values()] };
}
