import { Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { type PointerEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { RunActions } from '../run/run-actions.ts';
import type { Viewer } from '../run/use-viewer.ts';
import { amount } from '../ui/format.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { useSize } from '../ui/use-size.ts';
import { attackPart } from './attack-part.ts';
import { buildGraph } from './build-graph.ts';
import { GraphCanvas } from './graph-canvas.tsx';
import { GraphLegend } from './graph-legend.tsx';
import { layOut } from './lay-out.ts';
import { linkState } from './link-state.ts';
import { maxCards } from './ring-layout.ts';

const heights = { least: 150, most: 460 };
const zoomFactor = 1.4;
const maxScale = 2;

function pan({ buttons, pointerType, currentTarget, movementX, movementY }: PointerEvent): void {
  if (buttons === 1 && pointerType === 'mouse') currentTarget.scrollBy(-movementX, -movementY);
}

export function GraphPanel({
  viewer,
  actions,
}: {
  viewer: Viewer;
  actions: RunActions | undefined;
}) {
  const { story, cursor, agent } = viewer;
  const quarantined = actions?.quarantined;
  const whole = useMemo(() => buildGraph(story), [story]);
  const part = useMemo(() => attackPart(whole, story), [whole, story]);
  const [wantsAll, setWantsAll] = useState(false);
  const hasPart =
    whole.nodes.length > maxCards &&
    part.nodes.length > 0 &&
    part.nodes.length < whole.nodes.length;
  const graph = hasPart && !wantsAll ? part : whole;
  const agents = amount(story.report.agents.length, 'agent');
  const layout = useMemo(() => layOut(graph), [graph]);
  const allStates = useMemo(
    () =>
      new Map(whole.links.map((link) => [link, linkState(link, { story, cursor, quarantined })])),
    [whole, story, cursor, quarantined],
  );
  const states =
    graph === whole
      ? allStates
      : new Map([...allStates].filter(([link]) => layout.curves.has(link)));
  const frame = useRef<HTMLDivElement>(null);
  const { width } = useSize(frame);
  const [zoom, setZoom] = useState(1);
  const fit = Math.min(1, (width - 1) / (layout.width || 1), heights.most / (layout.height || 1));
  const scale = Math.max(0, fit * zoom);
  useLayoutEffect(() => {
    const { current } = frame;
    if (!current || zoom === 1) return;
    current.scrollTo(
      (current.scrollWidth - current.clientWidth) / 2,
      (current.scrollHeight - current.clientHeight) / 2,
    );
  }, [zoom]);
  return (
    <section className="panel graph" aria-label="Agent graph">
      <header className="panel-top">
        <h2>Agent graph</h2>
        {hasPart ? (
          <fieldset className="switch" aria-label="Show">
            <button type="button" aria-pressed={!wantsAll} onClick={() => setWantsAll(false)}>
              The attack
            </button>
            <button type="button" aria-pressed={wantsAll} onClick={() => setWantsAll(true)}>
              All {agents}
            </button>
          </fieldset>
        ) : (
          <span className="faint">{agents}</span>
        )}
        <span className="spacer" />
        <GraphLegend states={allStates} />
        {agent !== undefined && actions?.forAgent(agent)}
        <span className="zoom">
          <IconButton
            icon={ZoomOut}
            name="Zoom out"
            disabled={zoom <= 1}
            onClick={() => setZoom(Math.max(1, zoom / zoomFactor))}
          />
          <IconButton
            icon={ZoomIn}
            name="Zoom in"
            disabled={scale >= maxScale}
            onClick={() => setZoom(zoom * zoomFactor)}
          />
          <IconButton
            icon={Scan}
            name="Fit the graph"
            disabled={zoom === 1}
            onClick={() => setZoom(1)}
          />
        </span>
      </header>
      <div
        ref={frame}
        className="graph-frame"
        data-zoomed={zoom > 1}
        style={{ height: Math.max(heights.least, Math.ceil(layout.height * fit)) }}
        onPointerMove={pan}
      >
        <GraphCanvas
          viewer={viewer}
          layout={layout}
          states={states}
          quarantined={quarantined}
          scale={scale}
        />
      </div>
    </section>
  );
}
