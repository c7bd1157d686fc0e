import type { Step } from '../../../src/core/step.ts';
import { Name } from './name.tsx';

function deedOf(step: Step): [verb: string, object?: string] {
  switch (step.kind) {
    case 'instructions':
      return ['was given its system prompt'];
    case 'tool-definition':
      return ['was offered', step.tool];
    case 'input':
      return step.from === undefined ? ['received input'] : ['heard from', step.from];
    case 'output':
      return ['wrote'];
    case 'tool-call':
      if (step.blocked) return ['was blocked from calling', step.to ?? step.tool];
      return step.to === undefined ? ['called', step.tool] : ['handed work to', step.to];
    case 'tool-result':
      if (step.failed) return ['got an error from', step.from ?? step.tool];
      return step.from === undefined ? ['read from', step.tool] : ['heard from', step.from];
  }
}

/** A step in words, such as "booker called send_payment". */
export function StepHeading({ step }: { step: Step }) {
  const [verb, object] = deedOf(step);
  return (
    <span className="step-heading">
      <Name name={step.agent} /> {verb} {object !== undefined && <Name name={object} length={28} />}
    </span>
  );
}
