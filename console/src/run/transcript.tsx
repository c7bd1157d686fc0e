import { useVirtualizer } from '@tanstack/react-virtual';
import { Highlighter, X } from 'lucide-react';
import { useDeferredValue, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { type Step, textOf } from '../../../src/core/step.ts';
import { amount, label, number } from '../ui/format.ts';
import { SearchBox } from '../ui/search-box.tsx';
import { useKeys } from '../ui/use-keys.ts';
import type { RunActions } from './run-actions.ts';
import { StepRow } from './step-row.tsx';
import type { Viewer } from './use-viewer.ts';

function patternOf(search: string): RegExp | undefined {
  const words = search.trim().replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return words ? new RegExp(words, 'gi') : undefined;
}

function holds(step: Step, pattern: RegExp): boolean {
  const texts = [step.id, step.agent, 'tool' in step ? step.tool : '', textOf(step)];
  return texts.some((text) => text.search(pattern) >= 0);
}

/** Every step of the run. Only those in view are drawn. */
export function Transcript({
  viewer,
  actions,
}: {
  viewer: Viewer;
  actions: RunActions | undefined;
}) {
  const { story, agent, cursor, trail, reveal, finding } = viewer;
  const [search, setSearch] = useState('');
  const [evidenceOnly, setEvidenceOnly] = useState(false);
  const settledSearch = useDeferredValue(search);
  const pattern = useMemo(() => patternOf(settledSearch), [settledSearch]);
  const rows = useMemo(
    () =>
      story.steps.flatMap((step, position) => {
        if (agent !== undefined && step.agent !== agent) return [];
        if (evidenceOnly && !story.quotes.has(position)) return [];
        return pattern && !holds(step, pattern) ? [] : [position];
      }),
    [story, agent, evidenceOnly, pattern],
  );
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useMemo(() => (index: number) => rows[index] ?? index, [rows]),
    estimateSize: () => 76,
    overscan: 8,
    paddingStart: 6,
    scrollPaddingStart: 6,
    useFlushSync: false,
  });

  const clearFilters = () => {
    setSearch('');
    setEvidenceOnly(false);
    viewer.setAgent(undefined);
  };
  const focusWanted = useRef<number>(undefined);
  const show = useEffectEvent((request: NonNullable<typeof reveal>) => {
    const index = rows.indexOf(request.position);
    if (request.focus) focusWanted.current = request.position;
    if (index >= 0)
      list.scrollToIndex(index, { align: trail.includes(request.position) ? 'start' : 'auto' });
    else if (!viewer.playing) clearFilters();
  });
  useEffect(() => reveal && show(reveal), [reveal]);

  // On opening and after a change of filter, the reader's place stays in view where it can.
  const settle = useEffectEvent((_filters: unknown[]) => {
    const index = rows.indexOf(cursor ?? reveal?.position ?? trail[0] ?? -1);
    list.scrollToIndex(Math.max(0, index), { align: 'start' });
  });
  useEffect(() => settle([agent, evidenceOnly, pattern]), [agent, evidenceOnly, pattern]);

  useEffect(() => {
    const selector = `[data-position="${focusWanted.current}"] .step-select`;
    const button = scroller.current?.querySelector<HTMLElement>(selector);
    if (!button) return;
    button.focus({ preventScroll: true });
    focusWanted.current = undefined;
  });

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
    <section className="panel transcript" aria-label="Transcript">
      <header className="panel-top">
        <h2>Transcript</h2>
        <span className="faint" role="status">
          {rows.length < story.steps.length ? `${number(rows.length)} of ${total}` : total}
        </span>
        <span className="spacer" />
        {agent !== undefined && (
          <button type="button" className="chip" onClick={() => viewer.setAgent(undefined)}>
            <span className="unseen">Stop showing only</span>
            <bdi className="clip">{label(agent)}</bdi>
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
        <SearchBox name="Search steps" value={search} onChange={setSearch} />
      </header>
      <div ref={scroller} className="steps" data-tone={finding?.level}>
        {rows.length === 0 && <p className="nothing">No step matches.</p>}
        <ol style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ key, index, start }) => (
            <li
              key={key}
              ref={list.measureElement}
              data-index={index}
              data-position={rows[index]}
              aria-posinset={index + 1}
              aria-setsize={rows.length}
              style={{ transform: `translateY(${start}px)` }}
            >
              <StepRow
                actions={actions}
                viewer={viewer}
                position={rows[index] ?? 0}
                pattern={pattern}
              />
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
