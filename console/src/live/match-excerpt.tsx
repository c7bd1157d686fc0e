import { useQuery } from '@tanstack/react-query';
import type { Excerpt } from '../../../src/server/api/console-schemas.ts';
import type { RunSummary } from '../../../src/server/api/schemas.ts';
import { label } from '../ui/format.ts';
import { get, runPath } from './api.ts';

const inOneLine = (text: string): string => label(text.replace(/[ \t\r\n]+/g, ' '), 600);

/** Where a listed run holds the search. */
export function MatchExcerpt({ run, search }: { run: RunSummary; search: string }) {
  const { data } = useQuery({
    queryKey: ['excerpt', run.id, run.steps, search],
    queryFn: ({ signal }) =>
      get<{ excerpt: Excerpt }>(`${runPath(run.id)}/excerpt`, { q: search }, signal),
    staleTime: Number.POSITIVE_INFINITY,
  });
  const excerpt = data?.excerpt;
  if (excerpt === null) return null;
  return (
    <p className="excerpt" dir="auto">
      {excerpt && (
        <>
          {inOneLine(excerpt.before)}
          <mark>{inOneLine(excerpt.match)}</mark>
          {inOneLine(excerpt.after)}
        </>
      )}
    </p>
  );
}
