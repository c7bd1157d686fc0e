import { type KeyboardEvent, type MouseEvent, useMemo, useRef, useState } from 'react';
import { type ChunkReport, scoreBands } from '../../../src/core/report.ts';
import { label, number, wholeScore } from '../ui/format.ts';
import { Sentence } from '../ui/sentence.tsx';
import { useSize } from '../ui/use-size.ts';
import { Name } from './name.tsx';
import { type Column, timelineColumns } from './timeline-columns.ts';
import type { Viewer } from './use-viewer.ts';

const [left, right, laneHeight, height] = [92, 76, 40, 118];
const floors = { score: 46, confidence: 96 };
const minColumnWidth = 4;
const minLabelledWidth = 56;
const characterWidth = 6.5;

const yOf = (lane: keyof typeof floors, value: number) => floors[lane] - (value / 100) * laneHeight;

function Lane(props: { lane: keyof typeof floors; name: string; limit: number; end: number }) {
  const { lane, name, limit, end } = props;
  const y = yOf(lane, limit);
  return (
    <>
      <text x={14} y={yOf(lane, 40)}>
        {name}
      </text>
      <path className="axis" d={`M${left} ${floors[lane] + 0.5}H${end}`} />
      <path className="limit" d={`M${left} ${y}H${end}`} />
      <text className="limit-name" x={end + 8} y={y + 4}>
        alert at {limit}
      </text>
    </>
  );
}

/** Each agent execution's score, and the run's confidence so far, against their thresholds. */
export function Timeline({ viewer }: { viewer: Viewer }) {
  const { story, cursor } = viewer;
  const { chunks, thresholds } = story.report;
  const frame = useRef<HTMLDivElement>(null);
  const { width } = useSize(frame);
  const span = Math.max(minColumnWidth, width - left - right);
  const columns = useMemo(
    () => timelineColumns(chunks, Math.floor(span / minColumnWidth)),
    [chunks, span],
  );
  // A pointer that rests on a chunk gives way when the current step moves.
  const [pointer, setPointer] = useState<{ chunk: number | undefined; cursor: typeof cursor }>();
  const hovered = pointer?.cursor === cursor ? pointer?.chunk : undefined;
  const pitch = span / Math.max(1, columns.length);
  const barWidth = Math.min(40, pitch * 0.72);
  const highest = Math.max(...columns.map(({ score }) => score));
  const chunkId = cursor === undefined ? undefined : story.steps[cursor]?.chunk;
  const current = chunks.findIndex(({ id }) => id === chunkId);
  const worst = columns.find(({ score }) => score === highest)?.peak ?? 0;
  const chosen = current >= 0 ? current : worst;
  const told = chunks[hovered ?? chosen];

  const startOf = (index: number) => story.chunkStarts.get(chunks[index]?.id ?? '');
  const open = (index: number | undefined) => {
    const position = index === undefined ? undefined : startOf(index);
    if (position !== undefined) viewer.goTo(position);
  };
  const peakUnder = ({ clientX, currentTarget }: MouseEvent) =>
    columns[Math.floor((clientX - currentTarget.getBoundingClientRect().left - left) / pitch)]
      ?.peak;
  const onKeyDown = (event: KeyboardEvent) => {
    const targets = {
      ArrowLeft: chosen - 1,
      ArrowRight: chosen + 1,
      Home: 0,
      End: chunks.length - 1,
      Enter: chosen,
    };
    if (!Object.hasOwn(targets, event.key)) return;
    event.preventDefault();
    open(targets[event.key as keyof typeof targets]);
  };
  const toneOf = ({ score }: Column) =>
    score >= thresholds.chunk ? 'alert' : score >= scoreBands.minor ? 'warning' : undefined;
  const line = columns
    .map(
      ({ confidence }, index) => `V${yOf('confidence', confidence)}H${left + (index + 1) * pitch}`,
    )
    .join('');
  const crossing = columns.findIndex(({ confidence }) => confidence >= thresholds.confidence);
  const isUnseen = (chunk: ChunkReport | undefined) =>
    chunk !== undefined && chunk.issues.length === 0 && story.lacksContent(chunk.agent);
  const figures = isUnseen(told)
    ? 'not recorded in full'
    : told && `score ${wholeScore(told.score)}, confidence ${wholeScore(told.confidence)}`;
  const explanation = isUnseen(told)
    ? 'What is missing could not be inspected.'
    : told?.explanation;

  return (
    <section className="panel timeline" aria-label="Timeline">
      <header className="panel-top">
        <h2>Timeline</h2>
        {told && (
          <p className="clip faint" title={label(`${explanation} ${told.summary}`, 2000)}>
            Chunk {number((hovered ?? chosen) + 1)}, by <Name name={told.agent} className="name" />:{' '}
            {figures}. <Sentence text={explanation ?? ''} />
          </p>
        )}
      </header>
      <div
        ref={frame}
        className="timeline-plot"
        role="slider"
        tabIndex={0}
        aria-label={`Chunk. A score of ${thresholds.chunk} or a confidence of ${thresholds.confidence} alerts.`}
        aria-valuemin={1}
        aria-valuemax={chunks.length}
        aria-valuenow={chosen + 1}
        aria-valuetext={told && `${label(told.agent)}: ${figures}`}
        onKeyDown={onKeyDown}
        onClick={(event) => open(peakUnder(event))}
        onMouseMove={(event) => setPointer({ chunk: peakUnder(event), cursor })}
        onMouseLeave={() => setPointer(undefined)}
      >
        <svg width={width} height={height} aria-hidden="true">
          {columns.map((column, index) => {
            const { first, last, score } = column;
            const middle = left + (index + 0.5) * pitch;
            const top = Math.min(yOf('score', score), floors.score - 1.5);
            const lit = hovered ?? current;
            return (
              <g
                key={first}
                data-tone={isUnseen(chunks[column.peak]) ? 'incomplete' : toneOf(column)}
                data-ahead={(startOf(first) ?? 0) > (cursor ?? Infinity)}
              >
                {first <= lit && lit <= last && (
                  <rect
                    className="lit"
                    x={middle - pitch / 2}
                    y={2}
                    width={pitch}
                    height={height - 4}
                    rx={4}
                  />
                )}
                <rect
                  className="column"
                  x={middle - barWidth / 2}
                  y={top}
                  width={barWidth}
                  height={floors.score - top}
                  rx={Math.min(2, barWidth / 4)}
                />
                {pitch >= minLabelledWidth && (
                  <text x={middle} y={height - 7} textAnchor="middle">
                    {story.shortName(
                      chunks[first]?.agent ?? '',
                      Math.floor(pitch / characterWidth) - 1,
                    )}
                  </text>
                )}
              </g>
            );
          })}
          <path
            className="confidence-area"
            d={`M${left} ${floors.confidence}${line}V${floors.confidence}z`}
          />
          <Lane lane="score" name="Chunk score" limit={thresholds.chunk} end={left + span} />
          <Lane
            lane="confidence"
            name="Confidence"
            limit={thresholds.confidence}
            end={left + span}
          />
          <path className="confidence-line" d={`M${left} ${floors.confidence}${line}`} />
          {crossing >= 0 && (
            <circle
              className="crossing"
              cx={left + crossing * pitch}
              cy={yOf('confidence', thresholds.confidence)}
              r={4}
            />
          )}
          {pitch < minLabelledWidth && (
            <>
              <text x={left} y={height - 7}>
                chunk 1
              </text>
              <text x={left + span} y={height - 7} textAnchor="end">
                {number(chunks.length)}
              </text>
            </>
          )}
        </svg>
      </div>
    </section>
  );
}
