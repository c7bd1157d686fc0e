import { Check, X } from 'lucide-react';
import { useState } from 'react';
import type { Finding } from '../../../src/core/report.ts';
import { Failure } from './failure.tsx';
import { useTriage, useTriageChange } from './use-triage.ts';

/** Marks a finding true or false. Pressing the same button again removes the mark. */
export function MarkButtons({ run, finding }: { run: string; finding: Finding }) {
  const { rule, step } = finding;
  const mark = useTriage(run).markOf(finding);
  const change = useTriageChange(run, 'marks');
  // What was typed goes with the next mark, whether or not the server has answered for it yet.
  const [draft, setDraft] = useState<string>();
  const note = draft ?? mark?.note;
  if (draft !== undefined && draft === mark?.note && !change.isPending) setDraft(undefined);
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
          note,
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
          dir="auto"
          aria-label="Note"
          placeholder="Add a note"
          maxLength={2000}
          value={note ?? ''}
          onChange={({ target }) => setDraft(target.value)}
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
