import { ChevronDown, ChevronUp, Highlighter, X } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { amount, number } from '../ui/format.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { SearchBox } from '../ui/search-box.tsx';
import { useKeys } from '../ui/use-keys.ts';
import { Name } from './name.tsx';
import type { RunActions } from './run-actions.ts';
import { StepRow } from './step-row.tsx';
import { useStepList } from './use-step-list.ts';
import { useStepSearch } from './use-step-search.ts';
import type { Viewer } from './use-viewer.ts';

const [quoteMark, matchMark] = ['mark.evidence', 'mark.current'];

/** Every step of the run. Only those in view are drawn. */
export function Transcript({
  viewer,
  actions,
}: {
  viewer: Viewer;
  actions: RunActions | undefined;
}) {
  const { story, agent, cursor, trail, reveal, finding } = viewer;
  const [evidenceOnly, setEvidenceOnly] = useState(false);
  const search = useStepSearch(story.steps);
  const { found } = search;
  const kept = useMemo(
    () =>
      story.steps.flatMap((step, position) => {
        if (agent !== undefined && step.agent !== agent) return [];
        if (evidenceOnly && !story.quotes.has(position)) return [];
        return found && !found.has(position) ? [] : [position];
      }),
    [story, agent, evidenceOnly, found],
  );
  // The current step is shown whatever the filters say, since the other panels are at it.
  const pinned = cursor === undefined || kept.includes(cursor) ? undefined : cursor;
  const rows = useMemo(
    () => (pinned === undefined ? kept : [...kept, pinned].sort((a, b) => a - b)),
    [kept, pinned],
  );
  const matches = useMemo(
    () =>
      kept.flatMap((position) => found?.get(position)?.map((match) => ({ position, match })) ?? []),
    [kept, found],
  );
  // An object, so that going round to the only match brings it into view again.
  const [sought, setSought] = useState({ at: 0 });
  const matchAt = sought.at;
  const current = matches[matchAt];
  const { scroller, list, show } = useStepList(rows);
  const panel = useRef<HTMLElement>(null);

  // On opening and after a change of filter, the first match or else the reader's place is in view.
  const settle = useEffectEvent((_filters: unknown[]) => {
    setSought({ at: 0 });
    const position = matches[0]?.position ?? cursor ?? trail[0] ?? 0;
    show({ position, align: 'start', mark: matches[0] ? matchMark : quoteMark });
  });
  useEffect(
    () => settle([agent, evidenceOnly, search.settled]),
    [agent, evidenceOnly, search.settled],
  );

  const follow = useEffectEvent(({ position, focus, jump }: NonNullable<typeof reveal>) => {
    const align = trail.includes(position) ? 'start' : 'auto';
    show({ position, align, focus, mark: quoteMark });
    if (jump) panel.current?.scrollIntoView({ block: 'nearest' });
  });
  useEffect(() => reveal && follow(reveal), [reveal]);

  const toMatch = (by: number) => {
    const index = (matchAt + by + matches.length) % matches.length;
    const position = matches[index]?.position;
    if (position === undefined) return;
    setSought({ at: index });
    viewer.goTo(position, { scroll: false });
  };
  const showMatch = useEffectEvent((_sought: unknown) => {
    if (!current || current.position !== cursor) return;
    const isInStep = matches[matchAt - 1]?.position === cursor;
    show({ position: cursor, align: isInStep ? 'stay' : 'auto', mark: matchMark });
  });
  useEffect(() => showMatch(sought), [sought]);

  const move = (to: number | undefined) => to !== undefined && viewer.goTo(to, { focus: true });
  useKeys({
    j: () => move(rows.find((row) => row > (cursor ?? -1))),
    k: () => move(rows.findLast((row) => row < (cursor ?? Infinity))),
    n: () => move(trail.find((stop) => stop > (cursor ?? -1)) ?? trail[0]),
    p: () => move(trail.findLast((stop) => stop < (cursor ?? Infinity)) ?? trail.at(-1)),
    e: () => setEvidenceOnly(!evidenceOnly && story.quotes.size > 0),
  });

  const total = amount(story.steps.length, 'step');
  return (
    <section ref={panel} className="panel transcript" aria-label="Transcript">
      <header className="panel-top">
        <h2>Transcript</h2>
        <span className="faint" role="status">
          {kept.length < story.steps.length ? `${number(kept.length)} of ${total}` : total}
        </span>
        <span className="spacer" />
        {agent !== undefined && (
          <button type="button" className="chip" onClick={() => viewer.setAgent(undefined)}>
            <span className="unseen">Stop showing only</span>
            <Name name={agent} className="clip" />
            <X />
          </button>
        )}
        {story.quotes.size > 0 && (
          <button
            type="button"
            className="button"
            aria-pressed={evidenceOnly}
            onClick={() => setEvidenceOnly(!evidenceOnly)}
          >
            <Highlighter />
            Evidence only
          </button>
        )}
        <div className="step-search">
          <SearchBox
            name="Search steps"
            value={search.text}
            onChange={search.setText}
            onStep={toMatch}
          />
          {matches.length > 0 && (
            <>
              <span className="faint" aria-live="polite">
                Match {number(matchAt + 1)} of {number(matches.length)}
              </span>
              <IconButton icon={ChevronUp} name="Previous match" onClick={() => toMatch(-1)} />
              <IconButton icon={ChevronDown} name="Next match" onClick={() => toMatch(1)} />
            </>
          )}
        </div>
      </header>
      <div ref={scroller} className="steps" data-tone={finding?.level}>
        {kept.length === 0 && <p className="nothing">No step matches.</p>}
        <ol style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ key, index, start }) => {
            const position = rows[index] ?? 0;
            return (
              <li
                key={key}
                ref={list.measureElement}
                data-index={index}
                data-position={position}
                aria-posinset={index + 1}
                aria-setsize={rows.length}
                style={{ transform: `translateY(${start}px)` }}
              >
                <StepRow
                  actions={actions}
                  viewer={viewer}
                  position={position}
                  isFilteredOut={position === pinned}
                  matches={found?.get(position)}
                  match={current?.position === position ? current.match : undefined}
                />
              </li>
            );
          })}
        </ol>
      </div>
    </section>
  );
}
