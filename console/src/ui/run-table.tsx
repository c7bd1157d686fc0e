import { type ReactNode, useEffect, useRef } from 'react';
import type { Threat, Verdict } from '../../../src/core/report.ts';
import { Badge } from './badge.tsx';
import { incompleteHeadline, label, number, titled } from './format.ts';
import { Meter } from './meter.tsx';
import { rememberList, useRoute } from './route.ts';
import { Sentence } from './sentence.tsx';
import { shortNames } from './short-names.ts';
import { useKeys } from './use-keys.ts';

export interface RunRow {
  id: string;
  link: string;
  verdict: Verdict;
  score: number;
  summary: string;
  /** Its service or file. */
  source: string | null | undefined;
  threats: Threat[];
  agents: number;
  findings: number;
  label?: string | null;
  /** What a guard did. */
  tags?: string[];
  /** Where it holds the search. */
  excerpt?: ReactNode;
  received?: { text: string; exact: string };
}

function openingOf({ verdict, summary }: RunRow): string {
  if (verdict === 'incomplete') return incompleteHeadline;
  return /^.*?\.(?= |$)/s.exec(summary)?.[0].slice(0, -1) ?? summary;
}

export function RunTable({ rows }: { rows: RunRow[] }) {
  const body = useRef<HTMLTableSectionElement>(null);
  const move = (by: number) => {
    const links = [...(body.current?.querySelectorAll('a') ?? [])];
    links[Math.max(0, links.indexOf(document.activeElement as HTMLAnchorElement) + by)]?.focus();
  };
  useKeys({ j: () => move(1), k: () => move(-1) });
  const { query } = useRoute();
  useEffect(() => rememberList(query), [query]);
  const ids = shortNames(
    rows.map(({ id }) => id),
    32,
  );
  const timed = rows[0]?.received !== undefined;
  return (
    <table className="runs" aria-label="Runs">
      <thead>
        <tr>
          <th className="verdict-column">Verdict</th>
          <th>Run</th>
          <th className="threat-column wide">Threats</th>
          <th className="score-column wide">Score</th>
          <th className="figure count-column wide">Agents</th>
          <th className="figure count-column wide">Findings</th>
          {timed && <th className="figure time-column wide">Received</th>}
        </tr>
      </thead>
      <tbody ref={body}>
        {rows.map((row) => (
          <tr key={row.link} data-verdict={row.verdict}>
            <td>
              <Badge tone={row.verdict} />
            </td>
            <td>
              <a className="clip" href={row.link}>
                <Sentence text={openingOf(row)} />
              </a>
              <p className="clip faint">
                <code>{ids.get(row.id)}</code>
                {row.source && ` · ${label(row.source)}`}
                {row.tags?.map((tag) => (
                  <span key={tag} className="tag deed">
                    {tag}
                  </span>
                ))}
                {row.label && <span className="tag">{row.label}</span>}
              </p>
              {row.excerpt}
            </td>
            <td className="clip wide faint" title={row.threats.map(titled).join(', ')}>
              {row.threats.map(titled).join(', ')}
            </td>
            <td className="wide">
              <Meter value={row.score} tone={row.verdict} />
            </td>
            <td className="figure wide">{number(row.agents)}</td>
            <td className="figure wide">{number(row.findings)}</td>
            {row.received && (
              <td className="figure wide faint">
                <span title={row.received.exact}>{row.received.text}</span>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
