import { type KeyboardEvent, useEffect, useId, useRef, useState } from 'react';
import { number } from '../ui/format.ts';
import { useKeys } from '../ui/use-keys.ts';
import { usePaged } from '../ui/use-paged.tsx';
import { AgentTable } from './agent-table.tsx';
import { FindingCard } from './finding-card.tsx';
import { GapList } from './gap-list.tsx';
import { LinkTable } from './link-table.tsx';
import type { RunActions } from './run-actions.ts';
import type { Viewer } from './use-viewer.ts';

/** The findings, the agents, their links, the gaps and what a guard did, a tab each. */
export function Details({ viewer, actions }: { viewer: Viewer; actions: RunActions | undefined }) {
  const { report, findings } = viewer.story;
  const id = useId();
  const tabs = [
    { name: 'Findings', count: report.findings.length },
    { name: 'Agents', count: report.agents.length },
    ...(viewer.graph.links.length > 0 ? [{ name: 'Links', count: viewer.graph.links.length }] : []),
    ...(report.gaps.length > 0 ? [{ name: 'Not inspected', count: report.gaps.length }] : []),
    ...(actions?.guard ? [{ name: 'Guard', count: actions.guard.count }] : []),
  ];
  const [wanted, setWanted] = useState(
    report.verdict === 'incomplete' ? 'Not inspected' : 'Findings',
  );
  const tab = Math.max(
    0,
    tabs.findIndex(({ name }) => name === wanted),
  );
  const setTab = (index: number) => setWanted(tabs[index]?.name ?? wanted);
  const chosen = viewer.finding ? findings.indexOf(viewer.finding) : 0;
  const [shown, more] = usePaged(findings, 50, chosen + 1);
  const { key } = viewer.finding ?? {};
  const lastKey = useRef(key);
  useEffect(() => {
    // The transcript and the address can choose a finding too.
    if (lastKey.current !== undefined && lastKey.current !== key) setWanted('Findings');
    lastKey.current = key;
  }, [key]);
  const chooseNear = (by: number) => {
    const finding = findings[chosen + by];
    if (finding) viewer.choose(finding);
    setTab(0);
  };
  useKeys({ ']': () => chooseNear(1), '[': () => chooseNear(-1) });
  const onKeyDown = ({ key }: KeyboardEvent) => {
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    const next = (tab + (key === 'ArrowLeft' ? tabs.length - 1 : 1)) % tabs.length;
    setTab(next);
    document.getElementById(`${id}${next}`)?.focus();
  };
  return (
    <section className="panel details" aria-label="Details">
      <h2 className="unseen">Details</h2>
      <div className="tabs" role="tablist" onKeyDown={onKeyDown}>
        {tabs.map(({ name, count }, index) => (
          <button
            key={name}
            id={`${id}${index}`}
            type="button"
            role="tab"
            aria-selected={index === tab}
            tabIndex={index === tab ? 0 : -1}
            onClick={() => setTab(index)}
          >
            {name} <span className="count">{number(count)}</span>
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={`${id}${tab}`}>
        {tab === 0 && (
          <>
            {findings.length === 0 && (
              <p className="nothing">
                {report.verdict === 'incomplete'
                  ? 'Nothing was found, but part of this run could not be inspected.'
                  : 'Nothing was found.'}
              </p>
            )}
            <ul>
              {shown.map((finding) => (
                <FindingCard
                  key={finding.key}
                  finding={finding}
                  viewer={viewer}
                  actions={actions}
                />
              ))}
            </ul>
            {more}
          </>
        )}
        {tab === 1 && <AgentTable viewer={viewer} actions={actions} />}
        {tabs[tab]?.name === 'Links' && <LinkTable viewer={viewer} actions={actions} />}
        {tabs[tab]?.name === 'Not inspected' && <GapList viewer={viewer} />}
        {tabs[tab]?.name === 'Guard' && actions?.guard?.list(viewer)}
      </div>
    </section>
  );
}
