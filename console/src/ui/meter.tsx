import type { Tone } from './badge.tsx';
import { wholeScore } from './format.ts';

/** A score from 0 to 100, as a figure and a bar. */
export function Meter(props: { value: number; tone: Tone; threshold?: number }) {
  const { value, tone, threshold } = props;
  return (
    <span className="meter" data-tone={tone}>
      <b>{wholeScore(value)}</b>
      <span className="meter-track">
        <span className="meter-fill" style={{ width: `${value}%` }} />
        {threshold !== undefined && (
          <span className="meter-tick" style={{ left: `${threshold}%` }} />
        )}
      </span>
    </span>
  );
}
