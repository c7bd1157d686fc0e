import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { useMemo } from 'react';
import { amount, number } from '../ui/format.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { StepHeading } from './step-heading.tsx';
import type { Viewer } from './use-viewer.ts';

const speeds = [1, 4, 16, 256];
const markerSlots = 400;

export function ReplayBar({ viewer }: { viewer: Viewer }) {
  const { story, cursor, playing, speed, trail, finding } = viewer;
  const last = Math.max(0, story.steps.length - 1);
  const at = cursor ?? last;
  const step = cursor === undefined ? undefined : story.steps[cursor];
  const markers = useMemo(
    () => [...new Set(trail.map((stop) => Math.round((stop / (last || 1)) * markerSlots)))],
    [trail, last],
  );
  const place = step
    ? `Step ${number(at + 1)} of ${number(last + 1)}`
    : amount(story.steps.length, 'step');
  return (
    <section className="replay" aria-label="Replay">
      <button type="button" className="button primary" onClick={viewer.togglePlay}>
        {playing ? <Pause /> : <Play />}
        {playing ? 'Pause' : 'Replay'}
      </button>
      <IconButton icon={ChevronLeft} name="Previous step" onClick={() => viewer.goTo(at - 1)} />
      <IconButton
        icon={ChevronRight}
        name="Next step"
        onClick={() => viewer.goTo((cursor ?? -1) + 1)}
      />
      <div className="scrubber" data-tone={finding?.level}>
        <div className="scrubber-track">
          <span className="scrubber-done" style={{ width: `${(at / (last || 1)) * 100}%` }} />
          {markers.map((slot) => (
            <span
              key={slot}
              className="scrubber-mark"
              style={{ left: `${(slot / markerSlots) * 100}%` }}
            />
          ))}
        </div>
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={step ? place : 'The whole run'}
          min={0}
          max={last}
          value={at}
          onChange={({ target }) => viewer.goTo(target.valueAsNumber)}
        />
      </div>
      <p className="replay-place" aria-live={playing ? 'off' : 'polite'}>
        {step ? place : `The whole run, ${place}`}
        {step && (
          <span className="unseen">
            : <StepHeading step={step} />
          </span>
        )}
      </p>
      <select
        aria-label="Speed"
        value={speed}
        onChange={({ target }) => viewer.setSpeed(Number(target.value))}
      >
        {speeds.map((value) => (
          <option key={value} value={value}>
            {value}×
          </option>
        ))}
      </select>
      <button type="button" className="button" disabled={!step} onClick={viewer.showWholeRun}>
        Whole run
      </button>
    </section>
  );
}
