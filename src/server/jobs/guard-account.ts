/** What a linked guard did in a run, as the server tells it. */
import { z } from 'zod';
import { actionOf, quoteStep } from '../../core/evidence.ts';
import { counted } from '../../core/phrases.ts';
import { type Finding, type Report, scoreBands, threats } from '../../core/report.ts';
import type { Step } from '../../core/step.ts';
import type { Masker } from '../../text/secrets/masker.ts';
import type { GuardSummary } from '../api/guard-schemas.ts';
import type { RunRecord } from '../guard-records.ts';
import type { Logged } from '../store/interventions.ts';

export interface GuardAccount {
  mode: GuardSummary['mode'];
  interventions: Logged[];
}

const mostCuts = 10;
const mostReasons = 20;
const mostAddedFindings = 100;

const offset = z.int().min(0);
const decisionSchema = z.object({
  step: z.string(),
  action: z.string(),
  replacement: z.string().optional(),
  approved: z.boolean().optional(),
  reasons: z
    .array(
      z.object({
        rule: z.string(),
        message: z.string(),
        threat: z.enum(threats).optional().catch(undefined),
      }),
    )
    .catch([]),
  removed: z.array(z.object({ start: offset, end: offset })).catch([]),
});

type Decision = z.output<typeof decisionSchema>;
type Decided = { step: Step; decision: Decision; mode: GuardAccount['mode'] };

function kindOf({ action }: Decision): Logged['kind'] {
  return action === 'ask' ? 'hold' : action === 'remove' ? 'cut' : 'block';
}

function interventionOf({ step, decision, mode }: Decided, masker: Masker): Logged {
  const { replacement, approved, reasons, removed } = decision;
  const isStopped = replacement !== undefined && !(approved && decision.action === 'ask');
  return {
    place: `step ${step.id}`,
    kind: kindOf(decision),
    mode,
    outcome: isStopped ? 'stopped' : 'happened',
    agent: masker.name(step.agent),
    step: step.id,
    ...('tool' in step && { tool: masker.name(step.tool) }),
    what: masker.mask(actionOf(step.kind === 'tool-call' ? { ...step, blocked: false } : step)),
    ...(approved !== undefined && { answer: approved ? 'approved' : 'denied' }),
    reasons: reasons
      .slice(0, mostReasons)
      .map(({ rule, message }) => ({ rule, message: masker.mask(message) })),
    removed: removed.slice(0, mostCuts).map((cut) => masker.quote(quoteStep(step, cut))),
  };
}

function quarantineOf(
  { fields, suffix }: RunRecord,
  mode: GuardAccount['mode'],
  masker: Masker,
): Logged {
  const agent = masker.name(String(fields.agent));
  return {
    place: `quarantine ${fields.sequence}${suffix}`,
    kind: 'quarantine',
    mode,
    outcome: mode === 'observe' ? 'happened' : 'stopped',
    agent,
    what: agent,
    reasons: [{ rule: 'quarantine', message: masker.mask(String(fields.reason ?? '')) }],
    removed: [],
  };
}

/** The grounds that no detector here has, such as an allow-list, would otherwise leave the run clean. */
function findingsBeyond(report: Report, decided: Decided[], masker: Masker): Finding[] {
  const known = new Set([...report.findings, ...report.suppressed].map(({ rule }) => rule));
  const findings = decided.flatMap(({ step, decision }) => {
    if (decision.approved && decision.action === 'ask') return [];
    const byRule = new Map(decision.reasons.toReversed().map((reason) => [reason.rule, reason]));
    return [...byRule.values()]
      .filter(({ rule }) => !known.has(rule))
      .map((reason) => ({ step, reason }));
  });
  return findings.slice(0, mostAddedFindings).map(({ step, reason }) => {
    const quoted = quoteStep(step);
    const agent = masker.name(step.agent);
    const evidence = {
      ...quoted,
      agent,
      action: masker.mask(quoted.action),
      quote: masker.quote(quoted),
    };
    return {
      rule: reason.rule,
      threat: reason.threat ?? 'spec-violation',
      level: 'warning',
      score: scoreBands.minor,
      agent,
      step: step.id,
      message: masker.mask(reason.message),
      evidence: [{ ...evidence, role: 'action' }],
      notes: ["the guard gave this reason, and the server's detectors did not"],
      help: "If the step was honest, change the guard's policy.",
    };
  });
}

function withFindings(report: Report, added: Finding[]): Report {
  const [first] = added;
  if (!first) return report;
  const lead = `${first.message.replace(/\.$/, '')}.`;
  const more = `The guard's policy gave ${counted(added.length, 'more finding')}.`;
  const rest = report.verdict === 'clean' ? '' : report.summary.replace(/^.*?\.(?= |$)/s, '');
  return {
    ...report,
    verdict: report.verdict === 'clean' ? 'warning' : report.verdict,
    score: Math.max(report.score, first.score),
    summary: report.findings.length > 0 ? `${report.summary} ${more}` : lead + rest,
    findings: [...report.findings, ...added],
  };
}

/** Reads a guard's decisions from its records, and adds those that the masked report lacks to it. */
export function accountFor(run: {
  records: RunRecord[];
  steps: Step[];
  report: Report;
  masker: Masker;
}): { guard: GuardAccount; report: Report } {
  const { records, report, masker } = run;
  const steps = new Map(run.steps.map((step) => [step.id, step]));
  const decided = new Map<string, Decided>();
  const logged = new Map<string, Logged>();
  let mode: GuardAccount['mode'] = null;
  for (const record of records) {
    const { type, mode: started } = record.fields;
    if (type === 'start') mode = started === 'enforce' || started === 'observe' ? started : null;
    const decision = decisionSchema.safeParse(record.fields.decision).data;
    const step = decision && steps.get(decision.step + record.suffix);
    let one = type === 'quarantine' ? quarantineOf(record, mode, masker) : undefined;
    if (step && decision.action !== 'allow') {
      decided.set(step.id, { step, decision, mode });
      one = interventionOf({ step, decision, mode }, masker);
    }
    // An answer takes the place of the hold that it settles.
    if (one) logged.set(one.place, one);
  }
  return {
    guard: { mode, interventions: [...logged.values()] },
    report: withFindings(report, findingsBeyond(report, [...decided.values()], masker)),
  };
}
