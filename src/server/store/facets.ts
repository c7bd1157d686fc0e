import type { Finding } from '../../core/report.ts';
import { storable } from './database.ts';
import { digestOf } from './digest.ts';

const facets = ['threat', 'rule', 'agent', 'service', 'guard', 'exception'] as const;
const findingFacets = ['threat', 'rule', 'agent'] as const;

export const namedFacets = ['service', 'agent', 'rule'] as const;

export type Facet = (typeof facets)[number];
export type NamedFacet = (typeof namedFacets)[number];
type Facets = { [Name in Facet]?: string | undefined };

/** A name as filters compare it: whatever its letter case, and with a space for a hyphen. */
export function foldedName(name: string): string {
  return storable(name)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s-]+/g, ' ')
    .trim();
}

/** A term for properties that hold together. No word begins with its first character. */
function termOf(names: readonly Facet[], values: Facets): string {
  const parts = names.flatMap((name) => [name, foldedName(values[name] ?? '')]);
  return `§${digestOf(...parts).slice(0, 16)}`;
}

export const facetTerm = (facet: Facet, value: string): string =>
  termOf([facet], { [facet]: value });

/** A term for each way to ask for one finding by more than one of its properties. */
export function findingTerms(finding: Finding): string[] {
  const pairs = findingFacets.map((left) => findingFacets.filter((name) => name !== left));
  return [findingFacets, ...pairs].map((names) => termOf(names, finding));
}

/** The terms that a filter asks for. Its threat, rule and agent are those of one finding. */
export function filterTerms(filter: Facets): string[] {
  const given = facets.filter((name) => filter[name]?.trim());
  const ofFinding = findingFacets.filter((name) => given.includes(name));
  const terms = given.map((name) => termOf([name], filter));
  return ofFinding.length > 1 ? [...terms, termOf(ofFinding, filter)] : terms;
}
