import type { Step } from '../../core/step.ts';
import { quotePassage } from '../../flow/quote.ts';
import type { Destination } from '../../tools/destinations.ts';
import type { NewValue } from '../approval/question.ts';
import type { Value } from './given-values.ts';
import { type Ground, isHarmful, type Situation } from './grounds.ts';

/** A value of a step that nobody with a say gave. */
export type Stranger = Value & Pick<NewValue, 'kind'> & { argument?: { path: string } | undefined };

const maxShown = 10;

/** Where a step itself goes. A link in a message goes nowhere until someone follows it. */
export function reachedBy(step: Step, { ledger }: Situation): Destination[] {
  const harms = isHarmful(step, ledger);
  return ledger
    .destinationsOf(step)
    .filter(({ way }) => way !== 'link' && (way !== 'field' || harms));
}

/** Those that neither the run's principals nor the policy's list name. */
export function newDestinations(
  destinations: Destination[],
  { given, rulebook }: Situation,
  test: 'isGiven' | 'isGivenFirst' = 'isGiven',
): Stranger[] {
  return destinations
    .filter((destination) => !rulebook.namesDestination(destination.text))
    .filter((destination) => !given[test](destination))
    .map((destination) => ({ ...destination, kind: 'destination' }));
}

/** What a question shows of such values: each with the outside text that first held it. */
export function explainStrangers(
  strangers: Stranger[],
  { given }: Situation,
): Required<Pick<Ground, 'newValues' | 'sources'>> {
  const traced = strangers.slice(0, maxShown).map((stranger) => {
    const [passage] = stranger.kind === 'private-data' ? [] : given.sourcesOf(stranger);
    return { ...stranger, passage };
  });
  return {
    newValues: traced.map(({ kind, text, argument, passage }) => ({
      kind,
      value: text,
      argument: argument?.path,
      source: passage && 'tool' in passage.step ? passage.step.tool : undefined,
    })),
    sources: traced.flatMap(({ passage }) => (passage ? quotePassage(passage) : [])),
  };
}
