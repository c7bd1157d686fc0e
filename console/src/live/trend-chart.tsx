import { type KeyboardEvent, type MouseEvent, useState } from 'react';
import type { Verdict } from '../../../src/core/report.ts';
import type { Trend } from '../../../src/server/api/schemas.ts';
import { amount, dateAndTime, number } from '../ui/format.ts';
import { changeQuery } from '../ui/route.ts';
import { verdicts } from '../ui/verdict-filter.tsx';

const dayMs = 86_400_000;
const hourMs = 3_600_000;

function tick(time: number, spanMs: number): string {
  const date = new Date(time);
  if (spanMs > 2 * dayMs)
    return date.toLocaleDateString(undefined, { month: 'short', day: 'numeric' });
  return date.toLocaleTimeString(undefined, { timeStyle: spanMs > hourMs ? 'short' : 'medium' });
}

/** Runs over time, by verdict. Choosing a column narrows the list to its time. */
export function TrendChart({ trend, chosen }: { trend: Trend; chosen: Verdict[] }) {
  const { buckets, bucketMs } = trend;
  const shown = chosen.length > 0 ? chosen : verdicts;
  const [pointed, setPointed] = useState<number>();
  const totals = buckets.map((bucket) => shown.reduce((sum, verdict) => sum + bucket[verdict], 0));
  const peak = Math.max(1, ...totals);
  const first = Date.parse(buckets[0]?.start ?? '');
  const spanMs = buckets.length * bucketMs;
  const last = buckets.length - 1;
  const describe = (index: number) => {
    const bucket = buckets[index];
    if (!bucket) return undefined;
    const parts = shown
      .filter((verdict) => bucket[verdict] > 0)
      .map((verdict) => `${number(bucket[verdict])} ${verdict}`);
    return `${dateAndTime(bucket.start)}: ${parts.join(', ') || 'no runs'}`;
  };
  const narrowTo = (index: number) => {
    if (!totals[index]) return;
    const start = first + index * bucketMs;
    changeQuery({
      last: '',
      since: new Date(start).toISOString(),
      until: new Date(start + bucketMs).toISOString(),
    });
  };
  const indexUnder = ({ clientX, currentTarget }: MouseEvent) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    return Math.min(last, Math.floor(((clientX - left) / width) * buckets.length));
  };
  const onKeyDown = ({ key }: KeyboardEvent) => {
    if (key === 'ArrowLeft') setPointed(Math.max(0, (pointed ?? last) - 1));
    if (key === 'ArrowRight') setPointed(Math.min(last, (pointed ?? last) + 1));
    if (key === 'Enter') narrowTo(pointed ?? last);
  };
  if (buckets.length === 0) return null;
  return (
    <section className="trend" aria-label="Trend">
      <p className="trend-top faint">
        <span>
          {describe(pointed ?? -1) ??
            amount(
              totals.reduce((sum, total) => sum + total),
              'run',
            )}
        </span>
        <span>peak {number(Math.max(...totals))}</span>
      </p>
      <div
        className="trend-plot"
        role="slider"
        tabIndex={0}
        aria-label="Runs over time"
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={pointed ?? last}
        aria-valuetext={describe(pointed ?? last)}
        onClick={(event) => narrowTo(indexUnder(event))}
        onKeyDown={onKeyDown}
        onMouseMove={(event) => setPointed(indexUnder(event))}
        onMouseLeave={() => setPointed(undefined)}
        onFocus={() => setPointed(pointed ?? last)}
        onBlur={() => setPointed(undefined)}
      >
        {buckets.map((bucket, index) => (
          <div key={bucket.start} data-lit={index === pointed}>
            {shown.map(
              (verdict) =>
                bucket[verdict] > 0 && (
                  <span
                    key={verdict}
                    data-tone={verdict}
                    style={{ height: `${(bucket[verdict] / peak) * 100}%` }}
                  />
                ),
            )}
          </div>
        ))}
      </div>
      <p className="trend-top faint" aria-hidden>
        {[0, 0.25, 0.5, 0.75, 1].map((share) => (
          <span key={share}>{tick(first + share * spanMs, spanMs)}</span>
        ))}
      </p>
    </section>
  );
}
