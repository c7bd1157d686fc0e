import { type KeyboardEvent, useMemo, useState } from 'react';
import type { Level } from '../../../src/core/report.ts';
import type { Viewer } from '../run/use-viewer.ts';
import type { GraphNode, Link } from './build-graph.ts';
import { GraphLinks } from './graph-links.tsx';
import { AgentNode, OuterNode } from './graph-node.tsx';
import type { Layout } from './layout.ts';
import type { LinkState } from './link-state.ts';

const arrowSteps = new Map([
  ['ArrowLeft', -1],
  ['ArrowUp', -1],
  ['ArrowRight', 1],
  ['ArrowDown', 1],
]);

/** The agents are one tab stop, and the arrow keys move among them. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const by = arrowSteps.get(event.key);
  if (!by) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  const index = buttons.indexOf(event.target as HTMLButtonElement);
  buttons.at((index + by) % buttons.length)?.focus();
}

export function GraphCanvas(props: {
  viewer: Viewer;
  layout: Layout;
  states: Map<Link, LinkState>;
  quarantined: ReadonlySet<string> | undefined;
  scale: number;
}) {
  const { viewer, layout, states, quarantined, scale } = props;
  const { story, cursor, agent } = viewer;
  const { report } = story;
  const now = cursor ?? Infinity;
  const [pointed, setPointed] = useState<GraphNode>();
  const scores = useMemo(
    () => new Map(report.agents.map(({ name, score }) => [name, score])),
    [report],
  );
  const agents = [...layout.boxes.keys()].filter(({ kind }) => kind === 'agent');
  const selected = agents.find(({ name }) => name === agent);
  const near = agents.find((node) => node === pointed) ?? selected;
  const levels = new Map<GraphNode, Level>();
  for (const [{ from, to }, { level }] of states) {
    for (const node of level ? [from, to] : []) {
      if (level && levels.get(node) !== 'alert') levels.set(node, level);
    }
  }
  const hasEntered = (story.positionOf(report.entry?.step) ?? 0) <= now;
  return (
    <div
      className="canvas-room"
      style={{ width: layout.width * scale, height: layout.height * scale }}
    >
      <div
        className="canvas"
        role="toolbar"
        aria-label="Agents"
        style={{ width: layout.width, height: layout.height, scale }}
        onKeyDown={moveFocus}
      >
        <GraphLinks layout={layout} states={states} near={near} />
        {[...layout.boxes].map(([node, box]) => {
          const { key, kind, name, firstAt } = node;
          const shared = { node, box, ahead: firstAt > now };
          if (kind !== 'agent') return <OuterNode key={key} {...shared} level={levels.get(node)} />;
          const status = story.statusAt(name, now);
          const unrecorded = status === 'clean' && story.lacksContent(name);
          return (
            <AgentNode
              key={key}
              {...shared}
              status={status}
              unrecorded={unrecorded}
              score={cursor === undefined && !unrecorded ? scores.get(name) : undefined}
              isEntry={hasEntered && report.entry?.agent === name}
              active={story.steps[now]?.agent === name}
              selected={node === selected}
              quarantined={quarantined?.has(name) ?? false}
              tabbable={node === (near ?? agents[0])}
              onSelect={() => viewer.setAgent(node === selected ? undefined : name)}
              onNear={(isNear) => setPointed(isNear ? node : undefined)}
            />
          );
        })}
      </div>
    </div>
  );
}
