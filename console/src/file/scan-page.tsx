import { useMemo, useState } from 'react';
import { ErrorList } from '../ui/error-list.tsx';
import { amount } from '../ui/format.ts';
import { useRoute } from '../ui/route.ts';
import { type RunRow, RunTable } from '../ui/run-table.tsx';
import { SearchBox } from '../ui/search-box.tsx';
import { usePaged } from '../ui/use-paged.tsx';
import { useTitle } from '../ui/use-title.ts';
import { chosenVerdicts, VerdictFilter, verdicts } from '../ui/verdict-filter.tsx';
import type { Scan } from './read-scan.ts';

function worstFirst({ reports }: Scan): RunRow[] {
  const rows = reports.map(({ source, agents, findings, id, verdict, score, summary }, index) => ({
    id,
    link: `#/runs/${index + 1}`,
    verdict,
    score,
    summary,
    source: source?.file,
    threats: [...new Set(findings.map(({ threat }) => threat))],
    agents: agents.length,
    findings: findings.length,
  }));
  return rows.sort(
    (a, b) => verdicts.indexOf(a.verdict) - verdicts.indexOf(b.verdict) || b.score - a.score,
  );
}

export function ScanPage({ scan }: { scan: Scan }) {
  const chosen = chosenVerdicts(useRoute().query);
  const [search, setSearch] = useState('');
  const all = useMemo(() => worstFirst(scan), [scan]);
  const matching = all.filter(
    ({ verdict, id, summary, source, threats }) =>
      (chosen.length === 0 || chosen.includes(verdict)) &&
      [id, summary, source, ...threats]
        .join(' ')
        .toLowerCase()
        .includes(search.trim().toLowerCase()),
  );
  const [rows, more] = usePaged(matching, 200);
  const leftOut = scan.verdicts.clean - all.filter(({ verdict }) => verdict === 'clean').length;
  useTitle('Runs');
  return (
    <div className="page">
      <h1>Runs</h1>
      {scan.unreadable > 0 && (
        <section className="callout" data-tone="incomplete">
          <h2>{amount(scan.unreadable, 'input')} could not be read</h2>
          <ErrorList errors={scan.errors} />
        </section>
      )}
      <div className="panel">
        <VerdictFilter counts={scan.verdicts} chosen={chosen} />
      </div>
      <div className="panel">
        <div className="filters">
          <SearchBox name="Search summaries, ids and files" value={search} onChange={setSearch} />
          {leftOut > 0 && <span className="faint">{amount(leftOut, 'clean run')} left out</span>}
        </div>
        {rows.length > 0 ? <RunTable rows={rows} /> : <p className="nothing">No run to show.</p>}
        {more}
      </div>
    </div>
  );
}
