import type { ReactNode, SubmitEvent } from 'react';
import { Dialog } from '../ui/dialog.tsx';
import { Failure } from './failure.tsx';

/** Asks before a change on the server, and stays open to say why one failed. */
export function FormDialog(props: {
  title: string;
  verb: string;
  tone: 'danger' | 'primary';
  change: { error: Error | null; isPending: boolean };
  onSubmit(fields: FormData): void;
  onClose(): void;
  children: ReactNode;
}) {
  const { title, verb, tone, change, onSubmit, onClose, children } = props;
  const submit = (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    onSubmit(new FormData(event.currentTarget));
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
