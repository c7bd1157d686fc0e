import { Scissors } from 'lucide-react';
import { type CSSProperties, memo } from 'react';
import { type GraphNode, joinsAgents, type Link } from './build-graph.ts';
import type { Curve, Layout } from './layout.ts';
import type { LinkState } from './link-state.ts';

const maxCutMarks = 64;
const crowd = 150;
const layerOrder = ['ahead', 'plain', 'tainted', 'near', 'warning', 'alert'];

interface Stroke {
  layer: string;
  state: LinkState;
  inferred: boolean;
  /** Another node is being pointed at. */
  aside: boolean;
  path: string;
  heads: string;
}

function layerOf({ level, ahead, cut }: LinkState, isNear: boolean): string {
  if (level) return level;
  if (ahead) return 'ahead';
  if (isNear) return 'near';
  return cut ? 'tainted' : 'plain';
}

/** The more links there are, the fainter the ordinary ones. */
function quietness(links: number): CSSProperties & { '--quiet': number } {
  return { '--quiet': Math.max(0.16, Math.min(1, 3.6 / Math.sqrt(links))) };
}

/** A crowd's links, painted once behind the rest: 80 agents can have 6,320 of them. */
const Backdrop = memo(function Backdrop({ layout }: { layout: Layout }) {
  const { width, height, curves } = layout;
  return (
    <svg
      className="links backdrop"
      style={quietness(curves.size)}
      width={width}
      height={height}
      aria-hidden="true"
    >
      <path className="wire" d={[...curves.values()].map(({ path }) => path).join('')} />
    </svg>
  );
});

/** Links that look alike are drawn as one path. */
export function GraphLinks(props: {
  layout: Layout;
  states: Map<Link, LinkState>;
  near: GraphNode | undefined;
}) {
  const { layout, states, near } = props;
  const crowded = states.size > crowd;
  const strokes = new Map<string, Stroke>();
  const cuts: [Link, LinkState, Curve][] = [];
  for (const [link, state] of states) {
    const isNear = state.active || link.from === near || link.to === near;
    const layer = layerOf(state, isNear);
    const curve = layout.curves.get(link);
    if (!curve || (crowded && (layer === 'plain' || layer === 'ahead'))) continue;
    const aside = near !== undefined && !isNear;
    const key = [layer, state.active, state.cut, link.inferred, aside].join();
    const stroke = strokes.get(key) ?? {
      layer,
      state,
      inferred: link.inferred,
      aside,
      path: '',
      heads: '',
    };
    strokes.set(key, stroke);
    stroke.path += curve.path;
    if (state.level || state.active || joinsAgents(link)) stroke.heads += curve.head;
    if (state.cut && !aside) cuts.push([link, state, curve]);
  }
  const ordered = [...strokes].sort(
    ([, a], [, b]) => layerOrder.indexOf(a.layer) - layerOrder.indexOf(b.layer),
  );
  return (
    <>
      {crowded && <Backdrop layout={layout} />}
      <svg
        className="links"
        style={quietness(states.size)}
        width={layout.width}
        height={layout.height}
        data-crowded={crowded}
        aria-hidden="true"
      >
        {ordered.map(([key, { layer, state, inferred, aside, path, heads }]) => (
          <g
            key={key}
            data-layer={layer}
            data-cut={state.cut}
            data-inferred={inferred}
            data-active={state.active}
            data-aside={aside}
          >
            <path className="wire" d={path} />
            <path className="head" d={heads} />
          </g>
        ))}
        {cuts.length <= maxCutMarks &&
          cuts.map(([link, state, { cut }]) => (
            <g
              key={link.key}
              className="cut-mark"
              data-cut={state.cut}
              transform={`translate(${cut.x} ${cut.y})`}
            >
              <circle r={9} />
              <Scissors x={-5.5} y={-5.5} size={11} />
            </g>
          ))}
      </svg>
    </>
  );
}
