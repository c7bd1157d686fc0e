import { amount, label } from '../ui/format.ts';

type Fields = Record<string, unknown>;

const terms: [key: string, term: string][] = [
  ['rule', 'Rule'],
  ['agent', 'Agent'],
  ['source', 'Text from'],
  ['tool', 'Tool'],
  ['effects', 'Effects'],
  ['destinations', 'May also go to'],
  ['maxAmount', 'Pays at most'],
  ['sentences', 'Wording'],
  ['contains', 'Contains'],
  ['run', 'Run'],
  ['step', 'Step'],
];

function shown(key: string, value: unknown): string {
  if (!Array.isArray(value)) return label(String(value), 2000);
  if (key === 'sentences') return `only the ${amount(value.length, 'sentence')} of its finding`;
  return value.map((item) => label(String(item), 2000)).join(', ');
}

/** What an exception or a suppression is limited to. */
export function Scope({ of }: { of: Fields }) {
  return (
    <dl className="pairs">
      {terms
        .filter(([key]) => String(of[key] ?? '') !== '')
        .map(([key, term]) => (
          <div key={key} data-new={key === 'destinations'}>
            <dt>{term}</dt>
            <dd>{shown(key, of[key])}</dd>
          </div>
        ))}
    </dl>
  );
}
