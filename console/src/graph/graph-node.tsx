import { Bot, Lock, ScrollText, User, Wrench } from 'lucide-react';
import type { AgentStatus, Level } from '../../../src/core/report.ts';
import { Name } from '../run/name.tsx';
import { toneIcons } from '../ui/badge.tsx';
import { label, wholeScore } from '../ui/format.ts';
import type { GraphNode } from './build-graph.ts';
import { type Box, nameLengths } from './layout.ts';

interface NodeProps {
  node: GraphNode;
  box: Box;
  ahead: boolean;
}

function frameOf({ x, y, width, height }: Box) {
  return { left: x - width / 2, top: y - height / 2, width, height };
}

/** A dot's name points outwards, and is turned over on the left so that it reads the right way up. */
function Spoke({ name, angle }: { name: string; angle: number }) {
  return (
    <span className="spoke" style={{ rotate: `${angle}deg` }}>
      <Name name={name} length={13} className={Math.abs(angle) > 90 ? 'clip flipped' : 'clip'} />
    </span>
  );
}

export function OuterNode({ node, box, ahead, level }: NodeProps & { level: Level | undefined }) {
  const Icon = node.kind === 'tool' ? Wrench : node.name === 'user' ? User : ScrollText;
  return (
    <div
      className={box.angle === undefined ? 'node outer' : 'dot outer'}
      style={frameOf(box)}
      title={label(node.name)}
      data-tone={level}
      data-ahead={ahead}
    >
      {box.angle === undefined ? (
        <>
          <Icon />
          <Name name={node.name} length={nameLengths[node.kind]} className="clip" />
        </>
      ) : (
        <Spoke name={node.name} angle={box.angle} />
      )}
    </div>
  );
}

export function AgentNode(
  props: NodeProps & {
    status: AgentStatus;
    /** Absent in a replay, since it is the score of the whole run. */
    score: number | undefined;
    unrecorded: boolean;
    isEntry: boolean;
    active: boolean;
    selected: boolean;
    quarantined: boolean;
    tabbable: boolean;
    onSelect(): void;
    onNear(near: boolean): void;
  },
) {
  const { node, box, status, score, isEntry, quarantined, onNear } = props;
  const Icon = quarantined ? Lock : status === 'clean' ? Bot : toneIcons[status];
  const standing = props.unrecorded ? 'not recorded' : status === 'clean' ? 'no finding' : status;
  const facts = [
    label(node.name),
    standing,
    score !== undefined && `score ${wholeScore(score)}`,
    isEntry && 'entry',
    quarantined && 'quarantined',
  ];
  const description = facts.filter(Boolean).join(', ');
  return (
    <button
      type="button"
      className={box.angle === undefined ? 'node agent' : 'dot agent'}
      style={frameOf(box)}
      title={description}
      aria-label={box.angle === undefined ? undefined : description}
      aria-pressed={props.selected}
      tabIndex={props.tabbable ? 0 : -1}
      data-tone={status === 'clean' ? undefined : status}
      data-ahead={props.ahead}
      data-active={props.active}
      data-quarantined={quarantined}
      onClick={props.onSelect}
      onPointerEnter={() => onNear(true)}
      onPointerLeave={() => onNear(false)}
      onFocus={() => onNear(true)}
      onBlur={() => onNear(false)}
    >
      {box.angle === undefined ? (
        <>
          <Icon />
          <Name name={node.name} length={nameLengths[node.kind]} className="clip" />{' '}
          {node.name.length > nameLengths.agent && (
            <span className="unseen">{label(node.name)} </span>
          )}
          <small>
            {quarantined ? 'quarantined' : standing}{' '}
            {score !== undefined && <b>{wholeScore(score)}</b>}
          </small>{' '}
          {isEntry && <span className="entry-flag">entry</span>}
        </>
      ) : (
        <Spoke name={node.name} angle={box.angle} />
      )}
    </button>
  );
}
