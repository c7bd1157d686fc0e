import { memo, useMemo, useState } from 'react';
import { type Step, textOf } from '../../../src/core/step.ts';
import { amount, prose } from '../ui/format.ts';
import { argumentRanges, excerpt, type Highlight, rangeOf } from './excerpt.ts';
import type { Listed, Quote } from './story.ts';

interface StepTextProps {
  step: Step;
  quotes: Quote[] | undefined;
  finding: Listed | undefined;
  pattern: RegExp | undefined;
}

const maxMatches = 20;
const unfoldLength = 20_000;

function highlightsOf(text: string, { step, quotes = [], finding, pattern }: StepTextProps) {
  const ranges = argumentRanges(step);
  const highlights = ranges.map(({ key }): Highlight => ({ ...key, style: 'key' }));
  for (const quote of quotes) {
    const style = quote.finding === finding ? 'evidence' : 'other';
    highlights.push({ ...rangeOf(quote.evidence, ranges), style });
  }
  let matches = 0;
  for (const match of pattern ? text.matchAll(pattern) : []) {
    highlights.push({ start: match.index, end: match.index + match[0].length, style: 'match' });
    if (++matches === maxMatches) break;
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
    return (
      <p className="step-text faint">{step.kind === 'tool-call' ? 'No arguments' : 'No text'}</p>
    );
  }
  const pieces = excerpt({ text, highlights: highlightsOf(text, props), opening });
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
