import { Ban, CircleCheck, RotateCcw, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { Incident } from '../../../src/server/api/incident-schemas.ts';
import { Failure } from '../live/failure.tsx';
import { FormDialog } from '../live/form-dialog.tsx';
import { label, titled } from '../ui/format.ts';
import { useChange } from './use-incidents.ts';

interface FormProps {
  incident: Incident;
  onClose(): void;
}

const unblockedOf = ({ indicators }: Incident) =>
  indicators.filter(({ kind, blocked }) => kind !== 'source' && !blocked);

function BlockForm({ incident, onClose }: FormProps) {
  // What arrives while the person reads is not blocked unseen.
  const [offered] = useState(() => unblockedOf(incident));
  const block = useChange(incident.id, 'POST', 'block');
  return (
    <FormDialog
      title="Block in all guards"
      verb="Block"
      tone="danger"
      change={block}
      onSubmit={(fields) =>
        block.mutate({ indicators: fields.getAll('indicator') }, { onSuccess: onClose })
      }
      onClose={onClose}
    >
      <p className="faint">
        Linked guards stop calls to these destinations, whoever asks, and cut these texts from what
        agents read. Untick anything honest.
      </p>
      <fieldset aria-label="What to block" className="to-block">
        {offered.map(({ id, kind, text }) => (
          <label key={id} className="choice">
            <input type="checkbox" name="indicator" value={id} defaultChecked />
            <span>
              <span className="faint">{titled(kind)}</span> <bdi>{label(text, 600)}</bdi>
            </span>
          </label>
        ))}
      </fieldset>
    </FormDialog>
  );
}

function ResolveForm({ incident, onClose }: FormProps) {
  const resolve = useChange(incident.id, 'PUT', 'status');
  const submit = (fields: FormData) => {
    const note = String(fields.get('note')).trim();
    resolve.mutate({ status: 'resolved', note }, { onSuccess: onClose });
  };
  return (
    <FormDialog
      title="Resolve the incident"
      verb="Resolve"
      tone="primary"
      change={resolve}
      onSubmit={submit}
      onClose={onClose}
    >
      <p className="faint">Its blocks stay. It reopens if a later run has one of its alerts.</p>
      <label className="field">
        What was done (optional)
        <input name="note" maxLength={2000} autoComplete="off" />
      </label>
    </FormDialog>
  );
}

export function IncidentActions({ incident }: { incident: Incident }) {
  const [form, setForm] = useState<'block' | 'resolve'>();
  const lift = useChange(incident.id, 'DELETE', 'block');
  const reopen = useChange(incident.id, 'PUT', 'status');
  const onClose = () => setForm(undefined);
  return (
    <div className="incident-actions">
      {unblockedOf(incident).length > 0 && (
        <button type="button" className="button danger" onClick={() => setForm('block')}>
          <Ban />
          Block in all guards
        </button>
      )}
      {incident.blocked > 0 && (
        <button type="button" className="button" onClick={() => lift.mutate(undefined)}>
          <Undo2 />
          Lift blocks
        </button>
      )}
      {incident.status === 'open' ? (
        <button type="button" className="button" onClick={() => setForm('resolve')}>
          <CircleCheck />
          Resolve
        </button>
      ) : (
        <button type="button" className="button" onClick={() => reopen.mutate({ status: 'open' })}>
          <RotateCcw />
          Reopen
        </button>
      )}
      <Failure error={lift.error ?? reopen.error} />
      {form === 'block' && <BlockForm incident={incident} onClose={onClose} />}
      {form === 'resolve' && <ResolveForm incident={incident} onClose={onClose} />}
    </div>
  );
}
