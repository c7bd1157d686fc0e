import { Ban, CircleCheck, RotateCcw, Undo2 } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import type { Incident } from '../../../src/server/api/incident-schemas.ts';
import { Failure } from '../live/failure.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { label, titled } from '../ui/format.ts';
import { useChange } from './use-incidents.ts';

interface FormProps {
  incident: Incident;
  onClose(): void;
}

function ChangeForm(props: {
  title: string;
  verb: string;
  tone: 'danger' | 'primary';
  change: ReturnType<typeof useChange>;
  bodyOf(fields: FormData): object;
  onClose(): void;
  children: ReactNode;
}) {
  const { title, verb, tone, change, bodyOf, onClose, children } = props;
  const submit = (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    change.mutate(bodyOf(new FormData(event.currentTarget)), { onSuccess: onClose });
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form className="form" onSubmit={submit}>
        {children}
        <Failure error={change.error} />
        <div className="form-end">
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className={`button ${tone}`} disabled={change.isPending}>
            {verb}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

const unblockedOf = ({ indicators }: Incident) =>
  indicators.filter(({ kind, blocked }) => kind !== 'source' && !blocked);

function BlockForm({ incident, onClose }: FormProps) {
  // What arrives while the person reads is not blocked unseen.
  const [offered] = useState(() => unblockedOf(incident));
  return (
    <ChangeForm
      title="Block in all guards"
      verb="Block"
      tone="danger"
      change={useChange(incident.id, 'POST', 'block')}
      bodyOf={(fields) => ({ indicators: fields.getAll('indicator') })}
      onClose={onClose}
    >
      <p className="faint">
        Connected guards stop calls to these destinations, whoever asks, and cut these texts from
        what agents read. Untick anything honest.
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
    </ChangeForm>
  );
}

function ResolveForm({ incident, onClose }: FormProps) {
  return (
    <ChangeForm
      title="Resolve the incident"
      verb="Resolve"
      tone="primary"
      change={useChange(incident.id, 'PUT', 'status')}
      bodyOf={(fields) => ({ status: 'resolved', note: String(fields.get('note')).trim() })}
      onClose={onClose}
    >
      <p className="faint">Its blocks stay. It reopens if a later run has one of its alerts.</p>
      <label className="field">
        What was done (optional)
        <input name="note" maxLength={2000} autoComplete="off" />
      </label>
    </ChangeForm>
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
