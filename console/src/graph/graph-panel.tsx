import { Scan, ZoomIn, ZoomOut } from 'lucide-react';
import {
  type PointerEvent,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { Name } from '../run/name.tsx';
import type { RunActions } from '../run/run-actions.ts';
import type { Viewer } from '../run/use-viewer.ts';
import { amount } from '../ui/format.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { useSize } from '../ui/use-size.ts';
import { GraphCanvas } from './graph-canvas.tsx';
import { GraphLegend } from './graph-legend.tsx';
import { graphViews } from './graph-views.ts';
import { layOut } from './lay-out.ts';
import { linkState } from './link-state.ts';

const heights = { least: 150, most: 460, share: 0.45 };
const narrowWidth = 560;
/** Smaller than this, names cannot be read, so the graph scrolls instead. */
const readableScale = 0.75;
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
  const { story, cursor, agent, graph: whole } = viewer;
  const quarantined = actions?.quarantined;
  const frame = useRef<HTMLDivElement>(null);
  const { width } = useSize(frame);
  const isNarrow = width > 0 && width < narrowWidth;
  const views = useMemo(() => graphViews(whole, { story, isNarrow }), [whole, story, isNarrow]);
  const [wanted, setWanted] = useState(0);
  const view = views[wanted] ?? views[0];
  const graph = view?.graph ?? whole;
  const layout = useMemo(() => layOut(graph, isNarrow), [graph, isNarrow]);
  const acting = story.steps[cursor ?? -1]?.agent;
  const isElsewhere =
    acting !== undefined &&
    !graph.nodes.some(({ kind, name }) => kind === 'agent' && name === acting);
  const allStates = useMemo(
    () =>
      new Map(whole.links.map((link) => [link, linkState(link, { story, cursor, quarantined })])),
    [whole, story, cursor, quarantined],
  );
  const states =
    graph === whole
      ? allStates
      : new Map([...allStates].filter(([link]) => layout.curves.has(link)));
  const [zoom, setZoom] = useState(1);
  const room = isNarrow ? Infinity : Math.min(heights.most, innerHeight * heights.share);
  const fit = Math.min(1, (width - 1) / (layout.width || 1), room / (layout.height || 1));
  const readable = Math.max(fit, readableScale);
  const scale = Math.max(0, fit, readable * zoom);
  const tallest = Math.max(fit, heights.most / (layout.height || 1));
  const overflows = scale > fit;
  const centre = useEffectEvent((_view: unknown[]) => {
    const { current } = frame;
    const boxes = [...layout.boxes].filter(([{ kind }]) => kind === 'agent');
    const shown = acting ?? story.report.entry?.agent;
    const box = boxes.find(([{ name }]) => name === shown)?.[1];
    current?.scrollTo(
      (box?.x ?? layout.width / 2) * scale - current.clientWidth / 2,
      (box?.y ?? layout.height / 2) * scale - current.clientHeight / 2,
    );
  });
  useLayoutEffect(() => centre([scale, acting, wanted]), [scale, acting, wanted]);
  return (
    <section className="panel graph" aria-label="Agent graph">
      <header className="panel-top">
        <h2>Agent graph</h2>
        {views.length > 1 ? (
          <fieldset className="switch" aria-label="Show">
            {views.map((one, index) => (
              <button
                key={one.name}
                type="button"
                aria-pressed={one === view}
                onClick={() => setWanted(index)}
              >
                {one.name}
              </button>
            ))}
          </fieldset>
        ) : (
          <span className="faint">{amount(story.report.agents.length, 'agent')}</span>
        )}
        <span className="spacer" />
        {isElsewhere && (
          <button type="button" className="link" onClick={() => setWanted(1)}>
            Show <Name name={acting} />, who acts now
          </button>
        )}
        <GraphLegend states={allStates} />
        {agent !== undefined && actions?.forAgent(agent)}
        <span className="zoom">
          <IconButton
            icon={ZoomOut}
            name="Zoom out"
            disabled={scale <= fit}
            onClick={() => setZoom(Math.max(fit / readable, zoom / zoomFactor))}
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
            disabled={scale <= fit}
            onClick={() => setZoom(fit / readable)}
          />
        </span>
      </header>
      <div
        ref={frame}
        className="graph-frame"
        data-zoomed={overflows}
        style={{
          height: Math.max(
            heights.least,
            Math.ceil(layout.height * Math.min(scale, readable, tallest)),
          ),
        }}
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
