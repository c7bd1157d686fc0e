import { Check, X } from 'lucide-react';
import type { Finding } from '../../../src/core/report.ts';
import { Failure } from './failure.tsx';
import { useTriage, useTriageChange } from './use-triage.ts';

/** Marks a finding true or false. Pressing the same button again removes the mark. */
export function MarkButtons({ run, finding }: { run: string; finding: Finding }) {
  const { rule, step } = finding;
  const mark = useTriage(run).markOf(finding);
  const change = useTriageChange(run, 'marks');
  const button = (correct: boolean) => (
    <button
      type="button"
      className="button"
      aria-pressed={mark?.correct === correct}
      onClick={() =>
        change.mutate({
          rule,
          step,
          correct: mark?.correct === correct ? null : correct,
          note: mark?.note,
        })
      }
    >
      {correct ? <Check /> : <X />}
      {correct ? 'True' : 'False'}
    </button>
  );
  return (
    <fieldset className="marks" aria-label="Mark this finding">
      <span className="faint">This finding is</span>
      {button(true)}
      {button(false)}
      {mark && (
        <input
          key={mark.note}
          aria-label="Note"
          placeholder="Add a note"
          maxLength={2000}
          defaultValue={mark.note}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
          onBlur={({ target: { value } }) => {
            if (value !== (mark.note ?? ''))
              change.mutate({ rule, step, correct: mark.correct, note: value });
          }}
        />
      )}
      <Failure error={change.error} />
    </fieldset>
  );
}
