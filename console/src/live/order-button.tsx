import { Lock, LockOpen } from 'lucide-react';
import { useState } from 'react';
import type { Order } from '../../../src/server/api/schemas.ts';
import { Name } from '../run/name.tsx';
import { label, titled } from '../ui/format.ts';
import { FormDialog } from './form-dialog.tsx';
import { useOrder } from './use-quarantines.ts';

interface OrderProps {
  agent: string;
  /** The run that is being looked at, if any. */
  run: string | undefined;
  /** The quarantine that the agent is under, if any. */
  standing: Order | undefined;
}

const effects = {
  quarantine:
    'Guards that are linked to this server withhold what it says to other agents, and block its calls that change or send anything. A system without a guard is not affected.',
  release: 'Linked guards let it talk and act again.',
};

function OrderForm({ agent, run, standing, onClose }: OrderProps & { onClose(): void }) {
  const [action] = useState<Order['action']>(standing ? 'release' : 'quarantine');
  const [everywhere, setEverywhere] = useState(
    standing !== undefined && standing.run === undefined,
  );
  const order = useOrder(action);
  const submit = (fields: FormData) => {
    const reason = String(fields.get('reason')).trim() || undefined;
    order.mutate({ agent, run: everywhere ? undefined : run, reason }, { onSuccess: onClose });
  };
  return (
    <FormDialog
      title={`${titled(action)} ${label(agent)}`}
      verb={titled(action)}
      tone={action === 'quarantine' ? 'danger' : 'primary'}
      change={order}
      onSubmit={submit}
      onClose={onClose}
    >
      <p className="faint">{effects[action]}</p>
      {run !== undefined && (
        <fieldset aria-label="Where">
          <label className="choice">
            <input
              type="radio"
              name="scope"
              checked={!everywhere}
              onChange={() => setEverywhere(false)}
            />
            In this run
          </label>
          <label className="choice">
            <input
              type="radio"
              name="scope"
              checked={everywhere}
              onChange={() => setEverywhere(true)}
            />
            In every run, later ones too
          </label>
        </fieldset>
      )}
      <label className="field">
        Reason (optional)
        <input name="reason" maxLength={2000} autoComplete="off" />
      </label>
    </FormDialog>
  );
}

/** Quarantines an agent, or releases one that is quarantined. */
export function OrderButton(props: OrderProps & { named?: boolean }) {
  const { agent, standing, named } = props;
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        {standing ? <LockOpen /> : <Lock />}
        <span>
          {standing ? 'Release' : 'Quarantine'}{' '}
          <Name name={agent} length={24} className={named ? undefined : 'unseen'} />
        </span>
      </button>
      {open && <OrderForm {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
