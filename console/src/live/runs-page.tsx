import { keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { Pause, Play } from 'lucide-react';
import { useState } from 'react';
import type { RunPage, RunSummary, Trend } from '../../../src/server/api/schemas.ts';
import { deedOf } from '../../../src/server/phrases.ts';
import { dateAndTime, number } from '../ui/format.ts';
import { encoded, runLink, useRoute } from '../ui/route.ts';
import { type RunRow, RunTable } from '../ui/run-table.tsx';
import { useNow } from '../ui/use-now.ts';
import { useTitle } from '../ui/use-title.ts';
import { chosenVerdicts, VerdictFilter } from '../ui/verdict-filter.tsx';
import { get } from './api.ts';
import { ConnectPage } from './connect-page.tsx';
import { ExportButton } from './export-button.tsx';
import { Failure } from './failure.tsx';
import { MatchExcerpt } from './match-excerpt.tsx';
import { apiFilter, isFiltered, RunFilters } from './run-filters.tsx';
import { TrendChart } from './trend-chart.tsx';

const clockMs = 15_000;

function ago(time: string, now: number): string {
  const minutes = Math.floor((now - Date.parse(time)) / 60_000);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${minutes} min ago`;
  return minutes < 48 * 60
    ? `${Math.floor(minutes / 60)} h ago`
    : `${Math.floor(minutes / 1440)} days ago`;
}

function guardTags(guard: RunSummary['guard']): string[] {
  if (!guard) return [];
  const { mode, ...counts } = guard;
  return (Object.entries(counts) as [keyof typeof counts, number][])
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => `${deedOf({ kind, mode })} ${number(count)}`);
}

function rowOf(run: RunSummary, now: number, search: string | undefined): RunRow {
  const received = { text: ago(run.receivedAt, now), exact: dateAndTime(run.receivedAt) };
  return {
    ...run,
    link: runLink(run.id) + (search ? `?q=${encoded(search)}` : ''),
    excerpt: search && <MatchExcerpt run={run} search={search} />,
    source: run.service,
    received,
    tags: guardTags(run.guard),
  };
}

export function RunsPage() {
  const { query } = useRoute();
  const now = useNow(clockMs);
  // A paused list has a key of its own, which the server's events do not renew.
  const [pausedAt, setPausedAt] = useState<number>();
  const key = pausedAt === undefined ? ['list'] : ['paused', pausedAt];
  const shared = {
    placeholderData: keepPreviousData,
    refetchInterval: !pausedAt && query.has('last') && clockMs,
  };
  const list = useInfiniteQuery({
    ...shared,
    queryKey: [...key, 'runs', String(query)],
    queryFn: ({ pageParam }) => get<RunPage>('/runs', { ...apiFilter(query), cursor: pageParam }),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
  });
  const trend = useQuery({
    ...shared,
    queryKey: [...key, 'trend', String(query)],
    queryFn: () => get<Trend>('/trend', { ...apiFilter(query), verdict: undefined, buckets: '60' }),
  });
  const runs = list.data?.pages.flatMap((page) => page.runs);
  const search = list.isPlaceholderData ? undefined : query.get('q')?.trim();
  const chosen = chosenVerdicts(query);
  const isEmpty = runs?.length === 0 && !isFiltered(query) && !list.isPlaceholderData && !pausedAt;
  useTitle('Runs');
  if (isEmpty) return <ConnectPage title="Waiting for the first run" />;
  if (list.isPending && !isFiltered(query)) return null;
  return (
    <div className="page">
      <div className="page-top">
        <h1>Runs</h1>
        <button
          type="button"
          className="button"
          onClick={() => setPausedAt(pausedAt ? undefined : Date.now())}
        >
          {pausedAt ? <Play /> : <Pause />}
          {pausedAt ? 'Resume updates' : 'Pause updates'}
        </button>
        <ExportButton />
      </div>
      <div className="panel overview">
        <VerdictFilter counts={trend.data?.total} chosen={chosen} />
        {trend.data && <TrendChart trend={trend.data} chosen={chosen} />}
      </div>
      <div className="panel" aria-busy={list.isPlaceholderData}>
        <RunFilters query={query} />
        <Failure error={list.error ?? trend.error} />
        {runs?.length === 0 && <p className="nothing">No run matches these filters.</p>}
        {runs && runs.length > 0 && <RunTable rows={runs.map((run) => rowOf(run, now, search))} />}
        {list.hasNextPage && (
          <button type="button" className="button more" onClick={() => list.fetchNextPage()}>
            Show older runs
          </button>
        )}
      </div>
    </div>
  );
}
