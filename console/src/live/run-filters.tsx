import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { threats } from '../../../src/core/report.ts';
import type { Names } from '../../../src/server/api/console-schemas.ts';
import { dateAndTime, label, titled } from '../ui/format.ts';
import { changeQuery } from '../ui/route.ts';
import { SearchBox } from '../ui/search-box.tsx';
import { get } from './api.ts';

const typingMs = 250;

const periods = new Map([
  ['15m', { name: 'Last 15 minutes', minutes: 15 }],
  ['1h', { name: 'Last hour', minutes: 60 }],
  ['24h', { name: 'Last 24 hours', minutes: 24 * 60 }],
  ['7d', { name: 'Last 7 days', minutes: 7 * 24 * 60 }],
  ['30d', { name: 'Last 30 days', minutes: 30 * 24 * 60 }],
]);

const filterKeys = [
  'verdict',
  'q',
  'threat',
  'rule',
  'agent',
  'service',
  'origin',
  'guard',
  'exception',
  'triaged',
  'since',
  'until',
  'last',
];

export const isFiltered = (query: URLSearchParams): boolean =>
  filterKeys.some((key) => query.get(key));

/** The address's filters, as the API takes them now. */
export function apiFilter(query: URLSearchParams): Record<string, string | undefined> {
  const { last, ...filter } = Object.fromEntries(
    filterKeys.map((key) => [key, query.get(key) ?? undefined]),
  );
  const period = periods.get(last ?? '');
  return period
    ? { ...filter, since: new Date(Date.now() - period.minutes * 60_000).toISOString() }
    : filter;
}

/** A filter's text, which reaches the address once the typing pauses. */
function useTyped(key: string, query: URLSearchParams): [string, (text: string) => void] {
  const [draft, setDraft] = useState<string>();
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => {
      changeQuery({ [key]: draft });
      setDraft(undefined);
    }, typingMs);
    return () => clearTimeout(timer);
  }, [key, draft]);
  return [draft ?? query.get(key) ?? '', setDraft];
}

function NameFilter({ name, query }: { name: string; query: URLSearchParams }) {
  const [text, setText] = useTyped(name, query);
  const [isFocused, setFocused] = useState(false);
  const { data } = useQuery({
    queryKey: ['names', name, text],
    queryFn: () => get<Names>('/names', { facet: name, prefix: text }),
    placeholderData: keepPreviousData,
    enabled: isFocused,
  });
  return (
    <>
      <input
        aria-label={titled(name)}
        placeholder={titled(name)}
        list={`known-${name}`}
        value={text}
        maxLength={500}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
        data-set={text !== ''}
        onChange={({ target }) => setText(target.value)}
      />
      <datalist id={`known-${name}`}>
        {data?.names.map((value) => (
          <option key={value} value={value} label={label(value)} />
        ))}
      </datalist>
    </>
  );
}

export function RunFilters({ query }: { query: URLSearchParams }) {
  const [search, setSearch] = useTyped('q', query);
  const [since, until] = [query.get('since'), query.get('until')];
  const choice = (key: string, name: string, any: string, options: string[][], cleared = {}) => (
    <select
      aria-label={name}
      value={query.get(key) ?? ''}
      data-set={query.has(key)}
      onChange={({ target }) => changeQuery({ ...cleared, [key]: target.value })}
    >
      {[['', any], ...options].map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
  return (
    <search className="filters">
      <SearchBox name="Search transcripts" value={search} onChange={setSearch} />
      {choice(
        'last',
        'Period',
        'Any time',
        [...periods].map(([key, { name }]) => [key, name]),
        { since: '', until: '' },
      )}
      {choice(
        'threat',
        'Threat',
        'Any threat',
        threats.map((threat) => [threat, titled(threat)]),
      )}
      {choice('origin', 'Origin', 'Any origin', [
        ['otlp', 'OpenTelemetry'],
        ['guard', 'Guard'],
        ['upload', 'Upload'],
      ])}
      {choice('guard', 'Guard', 'Any decision', [
        ['any', 'Intervened'],
        ['block', 'Blocked'],
        ['hold', 'Held'],
        ['cut', 'Cut'],
        ['quarantine', 'Quarantined'],
      ])}
      {choice('triaged', 'Triage', 'Any label', [
        ['false', 'Not labelled'],
        ['true', 'Labelled'],
      ])}
      <NameFilter name="service" query={query} />
      <NameFilter name="agent" query={query} />
      <NameFilter name="rule" query={query} />
      {(since || until) && (
        <button
          type="button"
          className="chip"
          onClick={() => changeQuery({ since: '', until: '' })}
        >
          <span className="clip">
            {since ? dateAndTime(since) : 'The first run'} to {until ? dateAndTime(until) : 'now'}
          </span>
          <X />
        </button>
      )}
      {query.get('exception') && (
        <button type="button" className="chip" onClick={() => changeQuery({ exception: '' })}>
          Matched by one exception
          <X />
        </button>
      )}
      {isFiltered(query) && (
        <a className="link" href="#/">
          Clear filters
        </a>
      )}
    </search>
  );
}
