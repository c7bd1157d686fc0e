import type { Verdict } from '../../../src/core/report.ts';
import { toneIcons } from './badge.tsx';
import { number, titled } from './format.ts';
import { changeQuery } from './route.ts';

export const verdicts: Verdict[] = ['alert', 'warning', 'incomplete', 'clean'];

export function chosenVerdicts(query: URLSearchParams): Verdict[] {
  const named = query.get('verdict')?.split(',') ?? [];
  return verdicts.filter((verdict) => named.includes(verdict));
}

/** The count of each verdict, which is also its filter. */
export function VerdictFilter(props: {
  counts: Record<Verdict, number> | undefined;
  chosen: Verdict[];
}) {
  const { counts, chosen } = props;
  const toggle = (verdict: Verdict) => {
    const next = verdicts.filter((other) => chosen.includes(other) !== (other === verdict));
    changeQuery({ verdict: next.join(',') });
  };
  return (
    <fieldset className="tiles" aria-label="Verdicts">
      {verdicts.map((verdict) => {
        const Icon = toneIcons[verdict];
        return (
          <button
            key={verdict}
            type="button"
            data-tone={verdict}
            aria-pressed={chosen.includes(verdict)}
            onClick={() => toggle(verdict)}
          >
            <span>
              <Icon className="toned" /> {titled(verdict)}
            </span>{' '}
            <b>{counts ? number(counts[verdict]) : '–'}</b>
          </button>
        );
      })}
    </fieldset>
  );
}
