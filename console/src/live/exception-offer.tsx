import { useMutation, useQuery } from '@tanstack/react-query';
import { BellOff } from 'lucide-react';
import { useState } from 'react';
import type { Finding } from '../../../src/core/report.ts';
import type {
  ExceptionScope,
  ExceptionOffer as Offer,
} from '../../../src/server/api/exception-schemas.ts';
import { get, runPath, send } from './api.ts';
import { Preview } from './exception-preview.tsx';
import { Scope } from './exception-scope.tsx';
import { Failure } from './failure.tsx';
import { FormDialog } from './form-dialog.tsx';

interface FormProps {
  run: string;
  offered: ExceptionScope;
  sentences: string[];
  note: string | undefined;
  onClose(): void;
}

function ExceptionForm({ run, offered, sentences, note, onClose }: FormProps) {
  const [isWorded, setWorded] = useState(false);
  const [maxAmount, setMaxAmount] = useState(offered.maxAmount);
  const scope = { ...offered, maxAmount, ...(isWorded && { sentences }) };
  const apply = useMutation({
    mutationFn: (reason: string) => send('POST', '/exceptions', { ...scope, reason, fromRun: run }),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title="Keep this false alarm away"
      verb="Apply exception"
      tone="primary"
      change={apply}
      onSubmit={(fields) => apply.mutate(String(fields.get('reason')))}
      onClose={onClose}
    >
      <p className="faint">
        The server and its linked guards will let through what matches all of this. A takeover, or a
        destination that is neither listed nor the user's, is still reported.
      </p>
      <Scope of={scope} />
      {!offered.sentences && sentences.length > 0 && (
        <label className="choice">
          <input
            type="checkbox"
            checked={isWorded}
            onChange={({ target }) => setWorded(target.checked)}
          />
          Only for this exact wording
        </label>
      )}
      {offered.maxAmount !== undefined && (
        <label className="field">
          Largest amount
          <input
            type="number"
            min={0}
            step="any"
            required
            defaultValue={offered.maxAmount}
            onChange={({ target }) => target.validity.valid && setMaxAmount(target.valueAsNumber)}
          />
        </label>
      )}
      <Preview scope={scope} />
      <label className="field">
        Reason
        <input name="reason" required maxLength={2000} autoComplete="off" defaultValue={note} />
      </label>
    </FormDialog>
  );
}

/** What a finding that was marked false offers. */
export function ExceptionOffer(props: { run: string; finding: Finding; note: string | undefined }) {
  const {
    run,
    finding: { rule, step },
    note,
  } = props;
  const [open, setOpen] = useState(false);
  const { data, error } = useQuery({
    queryKey: ['offer', run, rule, step],
    queryFn: () => get<Offer>(`${runPath(run)}/exception`, { rule, step }),
    gcTime: 0,
  });
  const { exception, sentences = [], refusal } = data ?? {};
  return (
    <div className="offer">
      <Failure error={error} />
      {!data && !error && <p>Looking for an exception…</p>}
      {refusal && <p>There is no exception for this finding. {refusal}</p>}
      {exception && (
        <>
          <p>A mark alone changes no decision. An exception keeps this false alarm away.</p>
          <button type="button" className="button primary" onClick={() => setOpen(true)}>
            <BellOff />
            Review exception
          </button>
        </>
      )}
      {exception && open && (
        <ExceptionForm
          run={run}
          offered={exception}
          sentences={sentences}
          note={note}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
