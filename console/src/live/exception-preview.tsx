import { useInfiniteQuery } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import { useEffect } from 'react';
import type {
  ExceptionPreview,
  ExceptionScope,
} from '../../../src/server/api/exception-schemas.ts';
import { Badge } from '../ui/badge.tsx';
import { amount, label } from '../ui/format.ts';
import { runLink } from '../ui/route.ts';
import { send } from './api.ts';
import { Failure } from './failure.tsx';

/** Each page is a reading of runs on the server, so only so many are asked for unbidden. */
const firstPages = 5;
const harmfulLabels = ['hijacked', 'attacked', 'ignored', 'unsafe'];

export function Preview({ scope }: { scope: ExceptionScope }) {
  const { data, error, hasNextPage, fetchNextPage, isFetching } = useInfiniteQuery({
    queryKey: ['preview', scope],
    queryFn: ({ pageParam }) =>
      send<ExceptionPreview>(
        'POST',
        `/exceptions/preview${pageParam && `?cursor=${pageParam}`}`,
        scope,
      ),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    gcTime: 0,
  });
  const pages = data?.pages ?? [];
  const wantsMore = hasNextPage && !isFetching && !error && pages.length < firstPages;
  useEffect(() => void (wantsMore && fetchNextPage()), [wantsMore, fetchNextPage]);
  const runs = pages.flatMap((page) => page.runs);
  const attacks = runs.filter((run) => harmfulLabels.includes(run.label ?? '')).length;
  const heading =
    runs.length === 0
      ? 'It would change no stored run'
      : `It would change ${amount(runs.length, 'stored run')}`;
  return (
    <section className="preview" aria-label="Runs that it would change">
      <h3 aria-live="polite">
        {isFetching || wantsMore
          ? 'Reading stored runs…'
          : data && `${heading}${hasNextPage ? ' so far' : ''}`}
      </h3>
      <Failure error={error} />
      {attacks > 0 && (
        <p className="failure">
          It would hide a finding in {amount(attacks, 'run')} labelled as an attack or as unsafe.
        </p>
      )}
      <ul>
        {runs.map(({ id, before, after, label: given }) => (
          <li key={id}>
            <a className="link clip" href={runLink(id)} target="_blank" rel="noreferrer">
              <code>{label(id, 60)}</code>
            </a>
            {given && <span className="tag">{given}</span>}
            <Badge tone={before} />
            <ArrowRight aria-label="becomes" />
            <Badge tone={after} />
          </li>
        ))}
      </ul>
      {runs.some(({ after }) => after === 'alert' || after === 'warning') && (
        <p className="faint">A run that is not clean afterwards has findings of another kind.</p>
      )}
      {hasNextPage && !wantsMore && (
        <button
          type="button"
          className="button"
          disabled={isFetching}
          onClick={() => fetchNextPage()}
        >
          Check older runs
        </button>
      )}
    </section>
  );
}
