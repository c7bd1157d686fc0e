import type { Report } from '../../core/report.ts';
import type { Step } from '../../core/step.ts';
import { maxNameLength } from '../api/field-schemas.ts';
import { storable } from './database.ts';
import { type Facet, facetTerm, findingTerms, foldedName, namedFacets } from './facets.ts';
import { termsOf } from './search-terms.ts';
import { textsOf } from './step-terms.ts';
import type { Tables } from './tables.ts';

/** What a run is found by. */
export interface IndexEntry {
  /** With a space between each two. */
  terms: string;
  names: Omit<Tables['run_names'], 'run_key'>[];
}

const mostFacets = 10_000;
const mostFindings = 2000;
const mostNames = 100;

const distinct = <T>(items: T[]): T[] => [...new Set(items)];

export function indexEntryOf(run: {
  report: Report;
  steps: Step[];
  services: string[];
  /** The kinds of a guard's interventions. */
  interventions: string[];
  /** The ids of the exceptions and suppressions that hide a finding. */
  excusedBy: string[];
}): IndexEntry {
  const { report, steps, interventions, excusedBy } = run;
  const { id, summary, agents, findings } = report;
  const values = {
    threat: distinct(findings.map(({ threat }) => threat)),
    rule: distinct(findings.map(({ rule }) => rule)),
    agent: agents.slice(0, mostFacets).map(({ name }) => name),
    service: run.services.slice(0, mostNames),
    guard: interventions.flatMap((kind) => [kind, 'any']),
    exception: excusedBy,
  } satisfies Record<Facet, string[]>;
  const facets = Object.entries(values).flatMap(([facet, own]) =>
    distinct<string>(own).map((value) => facetTerm(facet as Facet, value)),
  );
  const kinds = new Map(findings.map((one) => [`${one.threat} ${one.rule} ${one.agent}`, one]));
  const words = termsOf([
    ...[id, summary, ...values.service, ...values.agent, ...values.threat, ...values.rule],
    ...findings.map(({ message }) => message),
    ...textsOf(steps),
  ]);
  const names = namedFacets.flatMap((facet) => {
    const own = values[facet].slice(0, mostNames).map((name) => [foldedName(name), name] as const);
    return [...new Map(own)]
      .filter(([folded, name]) => folded && Math.max(folded.length, name.length) <= maxNameLength)
      .map(([folded, name]) => ({ facet, folded, name: storable(name) }));
  });
  const ofFindings = [...kinds.values()].slice(0, mostFindings).flatMap(findingTerms);
  return { terms: distinct([...facets, ...ofFindings, ...words]).join(' '), names };
}
