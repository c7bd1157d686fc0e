import type { Hop, Report } from '../core/report.ts';
import { type Json, type Step, textOf } from '../core/step.ts';
import { Provenance } from '../flow/provenance.ts';
import type { Edge } from '../flow/provenance-edges.ts';
import { findSecrets } from '../text/find-secrets.ts';
import { maskSecrets, maskSpans } from '../text/mask-secrets.ts';

/** A run as it may be stored and shown. Masking keeps every offset that a report refers to. */
export interface Transcript {
  steps: Step[];
  /** `message` is the step that holds what was sent. */
  edges: (Hop & { message: string })[];
}

const mostSecrets = 1000;
const shortestSecret = 6;
const longestLead = 64;
const mostEdges = 50_000;
const prose = new Set(['quote', 'message', 'summary', 'explanation', 'issues', 'notes', 'help']);

/** Masks secrets, and also the places where one of the steps' secrets stands with nothing to mark it. */
export function secretMasker(steps: readonly Step[]): (text: string) => string {
  const values = new Set<string>();
  for (const text of new Set(steps.map(textOf))) {
    for (const { start, end } of findSecrets(text)) {
      if (end - start >= shortestSecret && values.size < mostSecrets)
        values.add(text.slice(start, end));
    }
  }
  if (values.size === 0) return maskSecrets;
  const known = new RegExp(
    [...values]
      .sort((a, b) => b.length - a.length)
      .map((value) => value.slice(0, longestLead).replace(/[^\w\s]/g, '\\$&'))
      .join('|'),
    'g',
  );
  const lengths = new Map([...values].map((value) => [value.slice(0, longestLead), value.length]));
  return (text) => {
    const spans = [...text.matchAll(known)].map(({ index: start, 0: lead }) => {
      return { start, end: Math.min(text.length, start + (lengths.get(lead) ?? 0)) };
    });
    return maskSpans(maskSecrets(text), spans);
  };
}

/** Masks the words of a report, and leaves its ids and names alone. */
export function maskedReport(report: Report, mask: (text: string) => string): Report {
  const masked = (value: unknown): unknown => (typeof value === 'string' ? mask(value) : value);
  const json = JSON.stringify(report, (key, value) => {
    if (!prose.has(key)) return value;
    return Array.isArray(value) ? value.map(masked) : masked(value);
  });
  return JSON.parse(json);
}

/** An argument's name may be all that marks its value as a secret. */
function maskArguments(value: Json, mask: (text: string) => string, label = ''): Json {
  if (typeof value === 'string') return mask(label + value).slice(label.length);
  if (typeof value === 'number') {
    const masked = mask(`${label}${value}`).slice(label.length);
    return masked === String(value) ? value : masked;
  }
  if (Array.isArray(value)) return value.map((item) => maskArguments(item, mask, label));
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      mask(key),
      maskArguments(item, mask, `${key.slice(-longestLead)}: `),
    ]),
  );
}

/** A large team that broadcasts has millions of edges. Each pair then keeps its first few and its last. */
function thinned(edges: Edge[]): Edge[] {
  if (edges.length <= mostEdges) return edges;
  const pairs = new Map<string, Edge[]>();
  for (const edge of edges) {
    const pair = JSON.stringify([edge.from, edge.to]);
    const own = pairs.get(pair);
    if (own) own.push(edge);
    else pairs.set(pair, [edge]);
  }
  const each = Math.max(1, Math.floor(mostEdges / pairs.size) - 1);
  const kept = new Set([...pairs.values()].flatMap((own) => [...own.slice(0, each), own.at(-1)]));
  return edges.filter((edge) => kept.has(edge));
}

function provenanceOf(steps: readonly Step[]): Provenance {
  const provenance = new Provenance();
  for (const step of steps) provenance.record(step);
  return provenance;
}

/** The steps and edges of a run, or of a session that has traced the edges already. */
export function transcriptOf(
  run: { steps: readonly Step[]; provenance?: Provenance },
  mask = secretMasker(run.steps),
): Transcript {
  const { steps, provenance = provenanceOf(steps) } = run;
  return {
    steps: steps.map((step) =>
      step.kind === 'tool-call'
        ? { ...step, args: maskArguments(step.args, mask) }
        : { ...step, text: mask(step.text) },
    ),
    edges: thinned(provenance.edges).map(({ from, to, step, message, basis }) => {
      return { from, to, step, message: message.id, basis };
    }),
  };
}
