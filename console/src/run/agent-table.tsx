import { useMemo } from 'react';
import { Badge } from '../ui/badge.tsx';
import { label, number } from '../ui/format.ts';
import { Meter } from '../ui/meter.tsx';
import { usePaged } from '../ui/use-paged.tsx';
import type { RunActions } from './run-actions.ts';
import type { Viewer } from './use-viewer.ts';

const order = ['compromised', 'misled', 'exposed', 'clean'];

export function AgentTable({
  viewer,
  actions,
}: {
  viewer: Viewer;
  actions: RunActions | undefined;
}) {
  const { report, stepCounts } = viewer.story;
  const ranked = useMemo(
    () =>
      report.agents.toSorted(
        (a, b) => order.indexOf(a.status) - order.indexOf(b.status) || b.score - a.score,
      ),
    [report],
  );
  const [agents, more] = usePaged(ranked, 100);
  return (
    <>
      <table className="agents">
        <thead>
          <tr>
            <th>Agent</th>
            <th>Status</th>
            <th>Score</th>
            <th className="figure">Steps</th>
            {actions && <th className="figure">Guards</th>}
          </tr>
        </thead>
        <tbody>
          {agents.map(({ name, status, score, incomplete }) => (
            <tr key={name}>
              <td className="agent-name">
                <button
                  type="button"
                  className="link"
                  aria-pressed={viewer.agent === name}
                  onClick={() => viewer.setAgent(viewer.agent === name ? undefined : name)}
                >
                  <bdi>{label(name)}</bdi>
                </button>
                {report.entry?.agent === name && <span className="tag">entry</span>}
              </td>
              <td>
                {status === 'clean' && (incomplete || report.verdict === 'incomplete') ? (
                  <span className="faint">
                    {viewer.story.lacksContent(name)
                      ? 'Not recorded'
                      : incomplete
                        ? 'Not fully inspected'
                        : 'Nothing found'}
                  </span>
                ) : (
                  <Badge tone={status} />
                )}
              </td>
              <td>
                <Meter value={score} tone={status} />
              </td>
              <td className="figure">{number(stepCounts.get(name) ?? 0)}</td>
              {actions && <td className="figure">{actions.forAgent(name)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </>
  );
}
