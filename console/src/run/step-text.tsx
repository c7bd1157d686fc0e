import { memo, useMemo, useState } from 'react';
import { type Step, textOf } from '../../../src/core/step.ts';
import type { Match } from '../../../src/report/find-matches.ts';
import { amount, prose } from '../ui/format.ts';
import { argumentRanges, excerpt, type Highlight, rangeOf } from './excerpt.ts';
import type { Listed, Quote } from './story.ts';

interface StepTextProps {
  step: Step;
  quotes: Quote[] | undefined;
  finding: Listed | undefined;
  matches: Match[] | undefined;
  /** The one of them that the search is at. */
  match: Match | undefined;
  mayBeUnrecorded: boolean;
}

/** Marked on each side of the current match. Stepping on marks the rest. */
const matchesAround = 250;
const unfoldLength = 20_000;

function highlightsOf({ step, quotes = [], finding, matches = [], match }: StepTextProps) {
  const ranges = argumentRanges(step);
  const highlights = ranges.map(({ key }): Highlight => ({ ...key, style: 'key' }));
  for (const quote of quotes) {
    const style = quote.finding === finding ? 'evidence' : 'other';
    highlights.push({ ...rangeOf(quote.evidence, ranges), style });
  }
  const from = Math.max(0, (match ? matches.indexOf(match) : 0) - matchesAround);
  for (const one of matches.slice(from, from + 2 * matchesAround)) {
    highlights.push({ ...one, style: one === match ? 'match current' : 'match' });
  }
  return highlights;
}

/** What a step says, with its evidence marked and its length folded away. */
export const StepText = memo(function StepText(props: StepTextProps) {
  const { step } = props;
  const isSetup = step.kind === 'instructions' || step.kind === 'tool-definition';
  const [opening, setOpening] = useState(isSetup ? 160 : 480);
  const text = useMemo(() => textOf(step), [step]);
  if (text === '') {
    const isCall = step.kind === 'tool-call';
    const isUnrecorded = props.mayBeUnrecorded && (!isCall || step.args === null);
    const empty = isCall ? 'No arguments' : 'No text';
    return <p className="step-text faint">{isUnrecorded ? 'Not recorded' : empty}</p>;
  }
  const pieces = excerpt({ text, highlights: highlightsOf(props), opening });
  return (
    <p className="step-text" data-kind={step.kind}>
      {pieces.map(({ start, end, style }) => {
        if (style === 'fold') {
          const unfold = () => setOpening(opening + Math.max(opening, unfoldLength));
          return (
            <button key={start} type="button" className="fold" onClick={unfold}>
              {amount(end - start, 'more character')}
            </button>
          );
        }
        const Tag = style === 'plain' || style === 'key' ? 'span' : 'mark';
        return (
          <Tag key={start} className={style}>
            {prose(text.slice(start, end))}
          </Tag>
        );
      })}
    </p>
  );
});
