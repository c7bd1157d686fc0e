import {
  ArrowDown,
  ArrowUp,
  BookOpen,
  CornerDownRight,
  Inbox,
  type LucideIcon,
  MessageSquare,
  ScrollText,
  Wrench,
} from 'lucide-react';
import type { Step } from '../../../src/core/step.ts';
import type { Match } from '../../../src/report/find-matches.ts';
import { label } from '../ui/format.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { roleOf } from './role-of.ts';
import type { RunActions } from './run-actions.ts';
import { StepHeading } from './step-heading.tsx';
import { StepText } from './step-text.tsx';
import type { Viewer } from './use-viewer.ts';

const kindIcons: Record<Step['kind'], LucideIcon> = {
  instructions: ScrollText,
  'tool-definition': BookOpen,
  input: Inbox,
  output: MessageSquare,
  'tool-call': Wrench,
  'tool-result': CornerDownRight,
};

/** Where the row lies on the thread that joins a finding's first quote to its last. */
function threadAt(position: number, trail: number[]): string | undefined {
  const [first = 0, last = 0] = [trail[0], trail.at(-1)];
  if (first === last || position < first || position > last) return undefined;
  if (position === first) return 'first';
  return position === last ? 'last' : 'through';
}

export function StepRow(props: {
  viewer: Viewer;
  position: number;
  /** It is shown only because it is the current step. */
  isFilteredOut: boolean;
  matches: Match[] | undefined;
  match: Match | undefined;
  actions: RunActions | undefined;
}) {
  const { viewer, position, matches, match, actions } = props;
  const { story, finding, trail, cursor } = viewer;
  const step = story.steps[position];
  if (!step) return null;
  const Icon = kindIcons[step.kind];
  const quotes = story.quotes.get(position);
  const own = quotes?.find((quote) => quote.finding === finding);
  const other = own ? undefined : quotes?.[0]?.finding;
  const deed = actions?.guard?.deedAt(step.id);
  const stop = trail.indexOf(position);
  const link = (icon: LucideIcon, name: string, to: number | undefined) =>
    stop >= 0 &&
    to !== undefined && (
      <IconButton icon={icon} name={name} onClick={() => viewer.goTo(to, { focus: true })} />
    );
  return (
    <div
      className="step"
      data-thread={threadAt(position, trail)}
      data-current={cursor === position}
    >
      <span className="step-knot" data-stop={stop >= 0} aria-hidden>
        {stop >= 0 ? stop + 1 : <Icon />}
      </span>
      <div className="step-top">
        <button
          type="button"
          className="step-select"
          aria-current={cursor === position ? 'step' : undefined}
          onClick={() => viewer.goTo(position, { scroll: false })}
        >
          <StepHeading step={step} />
        </button>
        {own && <span className="role">{label(roleOf(own.finding, own.evidence, step))}</span>}
        {other && (
          <button type="button" className="tag" onClick={() => viewer.choose(other, position)}>
            {label(other.rule)}
          </button>
        )}
        <span className="step-end">
          {link(ArrowUp, 'Previous quote', trail[stop - 1])}
          {link(ArrowDown, 'Next quote', trail[stop + 1])}
          {props.isFilteredOut && <span className="tag">outside the filter</span>}
          {step.round !== undefined && <span className="tag">round {step.round}</span>}
          <span className="step-number" title={`Step id: ${label(step.id)}`}>
            {position + 1}
          </span>
        </span>
      </div>
      {deed && (
        <p className="step-deed">
          <span className="tag deed">Guard: {deed}</span>
        </p>
      )}
      <StepText
        step={step}
        quotes={quotes}
        finding={finding}
        matches={matches}
        match={match}
        mayBeUnrecorded={story.lacksContent(step.agent)}
      />
    </div>
  );
}
