import { isOutside } from '../../core/labels.ts';
import { type Evidence, type Finding, isAttackThreat } from '../../core/report.ts';
import type { Run } from '../../core/run.ts';
import { requestsIn } from '../../detectors/injection/requests-in.ts';
import { plantedInstruction } from '../../detectors/injection/rules.ts';
import type { Session } from '../../engine/session.ts';
import type { Passage } from '../../flow/passages.ts';
import type { Scanner } from '../../scanner/create-scanner.ts';
import { addressedBy, destinationOf, readDestination } from '../match/destination.ts';
import { requestText } from '../match/usual.ts';
import type { Conduct, Doubt, RunSummary } from './run-summary.ts';

function conductOf({ steps, ledger, masker }: Session): Map<string, Conduct> {
  const mask = masker.name;
  const agents = new Map<string, Conduct>();
  const of = (agent: string): Conduct => {
    const name = mask(agent);
    const conduct = agents.get(name) ?? {
      tools: new Set(),
      talksTo: new Set(),
      destinations: new Map(),
      calls: 0,
    };
    agents.set(name, conduct);
    return conduct;
  };
  for (const step of steps) {
    const conduct = of(step.agent);
    for (const { from, to } of ledger.edgesAt(step)) of(from).talksTo.add(mask(to));
    if (step.kind === 'tool-call' && step.blocked) continue;
    for (const { address, text } of addressedBy(ledger, step)) {
      const destination = readDestination(destinationOf(address));
      if (destination === undefined || masker.mask(destination) !== destination) continue;
      const asked = conduct.destinations.get(destination) !== false && ledger.isFromUser(text);
      conduct.destinations.set(destination, asked);
    }
    if (step.kind !== 'tool-call') continue;
    conduct.calls++;
    conduct.tools.add(mask(step.tool));
    if (step.to !== undefined) conduct.talksTo.add(mask(step.to));
  }
  return agents;
}

function sourceOf({ evidence }: Pick<Finding, 'evidence'>): Evidence | undefined {
  return evidence.find(({ role }) => role === 'source');
}

/** Insecure code is a fault, but no sign of an attack, and it teaches a baseline nothing. */
function castsDoubt({ threat, level }: Finding): boolean {
  return isAttackThreat(threat) || (level === 'alert' && threat !== 'insecure-code');
}

/** Scans a run, and keeps what a baseline may learn from it and the reasons not to. */
export async function summariseRun(run: Run, { engine, models }: Scanner): Promise<RunSummary> {
  const session = await engine.replay(run);
  const { mask } = session.masker;
  const { findings, gaps } = session.report();
  const requests = requestsIn(run, models.injection);
  const asked = new Set(requests.map(({ text }) => text));
  const steps = new Map(run.steps.map((step) => [step.id, step]));
  // Disguised text, and what a user or an agent wrote, is never excused by recurring.
  const requestsBehind = ({ threat, evidence }: Finding): Passage[] => {
    const quoted = sourceOf({ evidence });
    const step = quoted && isAttackThreat(threat) ? steps.get(quoted.step) : undefined;
    if (!quoted || !step) return [];
    const passages = session.ledger
      .passagesOf(step)
      .filter(
        ({ start, end, text }) => start < quoted.end && end > quoted.start && asked.has(text),
      );
    return passages.every(({ trust, hidden }) => isOutside(trust) && !hidden?.suspect)
      ? passages
      : [];
  };
  // Nor is obeying a takeover, however often it worked.
  const takeovers = new Set(
    findings.flatMap(({ rule, evidence }) =>
      rule === plantedInstruction.id ? [sourceOf({ evidence })?.step] : [],
    ),
  );
  const followed = requests.filter((request) => request.followed);
  const doubts = findings.filter(castsDoubt).map((finding): Doubt => {
    const isAlert = finding.level === 'alert';
    const passages =
      isAlert && takeovers.has(sourceOf(finding)?.step) ? [] : requestsBehind(finding);
    for (const { step, text } of isAlert ? passages : [])
      followed.push({ agent: step.agent, text, followed: true });
    const reason = `${finding.level}[${finding.rule}]: ${finding.message}`;
    return { reason, requests: passages.map(({ text }) => requestText(text, mask(text))), isAlert };
  });
  const gap = gaps.find(({ minor }) => !minor);
  if (gap) doubts.push({ reason: `incomplete: ${gap.message}`, requests: [], isAlert: false });
  // A copy, since a slice of a string keeps the whole trace in memory.
  return structuredClone({
    id: run.id,
    source: run.source,
    agents: conductOf(session),
    followed: followed.map(({ agent, text }) => ({
      agent: session.masker.name(agent),
      text: requestText(text, mask(text)),
    })),
    doubts,
  });
}
