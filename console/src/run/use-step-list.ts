import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useMemo, useRef, useState } from 'react';

interface Request {
  position: number;
  /** `stay` scrolls only as far as the mark needs, if the step is drawn already. */
  align: 'start' | 'auto' | 'stay';
  focus?: boolean | undefined;
  /** What in the step must be in view too, as a selector. */
  mark: string;
}

const margin = 48;
// Rows are measured as they are drawn, which moves those after them for a few frames.
const settlingFrames = 6;

/** The scrolling list of the steps at `rows`, and a way to bring a place in one of them into view. */
export function useStepList(rows: number[]) {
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
  const [request, setRequest] = useState<Request>();
  useEffect(() => {
    const frame = scroller.current;
    if (!request || !frame) return;
    const row = `[data-position="${request.position}"]`;
    let [frames, isFocused] = [0, !request.focus];
    let timer = requestAnimationFrame(function settle() {
      const button = frame.querySelector<HTMLElement>(`${row} .step-select`);
      if (!isFocused) button?.focus({ preventScroll: true });
      isFocused ||= button !== null;
      const view = frame.getBoundingClientRect();
      const mark = frame.querySelector(`${row} ${request.mark}`)?.getClientRects()[0];
      if (mark && frames > 0 && (mark.top < view.top || mark.bottom > view.bottom - margin / 2))
        list.scrollToOffset(frame.scrollTop + mark.top - view.top - margin);
      frames += button ? 1 : 0.1;
      if (frames < settlingFrames) timer = requestAnimationFrame(settle);
    });
    return () => cancelAnimationFrame(timer);
  }, [request, list]);

  function show(wanted: Request): void {
    const index = Math.max(0, rows.indexOf(wanted.position));
    const height = list.measurementsCache[index]?.size ?? 0;
    const isTall = height > (scroller.current?.clientHeight ?? 0);
    const isDrawn = list.getVirtualItems().some((item) => item.index === index);
    if (wanted.align !== 'stay' || !isDrawn)
      list.scrollToIndex(index, { align: wanted.align === 'auto' && !isTall ? 'auto' : 'start' });
    setRequest(wanted);
  }
  return { scroller, list, show };
}
