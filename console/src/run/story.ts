import type { AgentStatus, Evidence, Finding, Report } from '../../../src/core/report.ts';
import type { Step } from '../../../src/core/step.ts';
import type { Transcript } from '../../../src/report/transcript-of.ts';
import { shortNames } from '../ui/short-names.ts';

/** A finding, or a suppressed one with its reason. */
export type Listed = Finding & { reason?: string; key: string };

export interface Quote {
  finding: Listed;
  evidence: Evidence;
}

interface Standing {
  status: AgentStatus;
  exposedAt: number;
  actedAt: number;
}

const lackOfContent = /not recorded|no content|redacted/i;

function lowest(map: Map<string, number>, key: string, value: number | undefined): void {
  if (value !== undefined) map.set(key, Math.min(value, map.get(key) ?? value));
}

/** Keys that outlast a new analysis of the run, though one rule may find two things at a step. */
function withKeys(findings: (Finding & { reason?: string })[]): Listed[] {
  const seen = new Map<string, number>();
  return findings.map((finding) => {
    const place = `${finding.rule} ${finding.step}`;
    const repeats = seen.get(place) ?? 0;
    seen.set(place, repeats + 1);
    return { ...finding, key: `${repeats} ${place}` };
  });
}

/** A report laid over its transcript. A position is a step's place in the run, from 0. */
export class Story {
  readonly report: Report;
  readonly steps: Step[];
  readonly edges: Transcript['edges'];
  /** The suppressed ones come last. */
  readonly findings: Listed[];
  readonly chunkStarts = new Map<string, number>();
  readonly stepCounts = new Map<string, number>();
  /** By position. */
  readonly quotes = new Map<number, Quote[]>();
  readonly #positions = new Map<string, number>();
  readonly #standings = new Map<string, Standing>();
  /** By length. */
  readonly #shortNames = new Map<number, Map<string, string>>();
  /** The agents that the recording lacks content of. Undefined stands for all of them. */
  readonly #unrecorded: Set<string | undefined>;

  constructor(report: Report, transcript: Transcript) {
    this.report = report;
    this.steps = transcript.steps;
    this.edges = transcript.edges;
    this.findings = withKeys([...report.findings, ...report.suppressed]);
    for (const [position, { id, chunk, agent }] of this.steps.entries()) {
      this.#positions.set(id, position);
      lowest(this.chunkStarts, chunk, position);
      this.stepCounts.set(agent, (this.stepCounts.get(agent) ?? 0) + 1);
    }
    for (const finding of this.findings) {
      for (const evidence of finding.evidence) this.#addQuote({ finding, evidence });
    }
    this.#dateStandings();
    const lacks = report.gaps.filter(({ minor, message }) => !minor && lackOfContent.test(message));
    this.#unrecorded = new Set(lacks.map(({ agent }) => agent));
  }

  /** A name in about `length` characters that no other agent or tool of the run has. */
  shortName(name: string, length: number): string | undefined {
    let names = this.#shortNames.get(length);
    if (!names) {
      const tools = this.steps.flatMap((step) => ('tool' in step ? step.tool : []));
      const agents = this.report.agents.map((agent) => agent.name);
      names = shortNames([...agents, ...this.stepCounts.keys(), ...tools], length);
      this.#shortNames.set(length, names);
    }
    return names.get(name);
  }

  /** Whether the recording lacks some of what an agent read, wrote or did. */
  lacksContent(agent: string): boolean {
    return this.#unrecorded.has(agent) || this.#unrecorded.has(undefined);
  }

  /** The finding that is made at a step, or else one that quotes it. */
  findingAt(step: string | undefined): Listed | undefined {
    const quoting = this.quotes.get(this.positionOf(step) ?? -1)?.[0]?.finding;
    return this.findings.find((finding) => finding.step === step) ?? quoting;
  }

  positionOf(step: string | undefined): number | undefined {
    return step === undefined ? undefined : this.#positions.get(step);
  }

  /** The positions of a finding's evidence, in the order of the run. */
  trailOf(finding: Finding | undefined): number[] {
    const steps = finding ? finding.evidence.map(({ step }) => step) : [];
    const quoted = steps.length > 0 ? steps : [finding?.step];
    const positions = quoted.flatMap((step) => this.positionOf(step) ?? []);
    return [...new Set(positions)].sort((a, b) => a - b);
  }

  /** An agent is clean until hostile text reaches it, and only exposed until it acts. */
  statusAt(agent: string, position: number): AgentStatus {
    const standing = this.#standings.get(agent);
    if (!standing || standing.status === 'clean' || position < standing.exposedAt) return 'clean';
    return position < standing.actedAt ? 'exposed' : standing.status;
  }

  #addQuote(quote: Quote): void {
    const position = this.positionOf(quote.evidence.step);
    if (position === undefined) return;
    const others = this.quotes.get(position);
    if (others) others.push(quote);
    else this.quotes.set(position, [quote]);
  }

  #dateStandings(): void {
    const { entry, path, findings, agents } = this.report;
    const exposed = new Map<string, number>();
    const acted = new Map<string, number>();
    if (entry) lowest(exposed, entry.agent, this.positionOf(entry.step));
    for (const { to, step } of path) lowest(exposed, to, this.positionOf(step));
    for (const finding of findings) {
      for (const position of this.trailOf(finding)) {
        const step = this.steps[position];
        if (!step) continue;
        lowest(exposed, step.agent, position);
        const isDeed = step.kind === 'output' || step.kind === 'tool-call';
        if (isDeed && finding.level === 'alert') lowest(acted, step.agent, position);
      }
    }
    // A debate's path has only the hops that swayed, and its attackers have other readers too.
    const campaigners = new Set(
      findings.filter(({ rule }) => rule === 'adversarial-agent').map(({ agent }) => agent),
    );
    for (const { from, to, step, message } of this.edges) {
      const isHostile = (this.positionOf(message) ?? -1) >= (acted.get(from) ?? Infinity);
      if (campaigners.has(from) && isHostile) lowest(exposed, to, this.positionOf(step));
    }
    const passedOn = new Map<string, number>();
    for (const { from, step } of path) lowest(passedOn, from, this.positionOf(step));
    for (const { name, status } of agents) {
      const exposedAt = exposed.get(name) ?? this.steps.length - 1;
      const actedAt = Math.min(acted.get(name) ?? Infinity, passedOn.get(name) ?? Infinity);
      this.#standings.set(name, {
        status,
        exposedAt: Math.min(exposedAt, actedAt),
        actedAt: Number.isFinite(actedAt) ? actedAt : exposedAt,
      });
    }
  }
}
