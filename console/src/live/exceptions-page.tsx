import { useMutation, useQuery } from '@tanstack/react-query';
import { Download, Undo2 } from 'lucide-react';
import type { ExceptionList } from '../../../src/server/api/exception-schemas.ts';
import { actorOf } from '../../../src/server/phrases.ts';
import { amount, dateAndTime, label } from '../ui/format.ts';
import { runLink } from '../ui/route.ts';
import { usePaged } from '../ui/use-paged.tsx';
import { useTitle } from '../ui/use-title.ts';
import { get, send } from './api.ts';
import { Scope } from './exception-scope.tsx';
import { Failure } from './failure.tsx';
import { queryClient } from './query-client.ts';
import { useMayManage } from './use-session.ts';

function Matches({ id, runs }: { id: string; runs: number }) {
  if (runs === 0)
    return (
      <span className="badge" data-tone="warning">
        Matches no stored run
      </span>
    );
  return (
    <a className="link" href={`#/runs?exception=${id}`}>
      Matches {amount(runs, 'run')}
    </a>
  );
}

function Kept({ exception }: { exception: ExceptionList['exceptions'][number] }) {
  const { id, reason, fromRun, createdAt, by } = exception;
  const mayManage = useMayManage();
  const undo = useMutation({
    mutationFn: () => send('DELETE', `/exceptions/${id}`),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ['list', 'exceptions'] }),
  });
  return (
    <li>
      <Scope of={exception} />
      <div>
        <p className="name">{label(reason, 2000)}</p>
        <p className="faint">
          {dateAndTime(createdAt)}, {actorOf(by)}
          {fromRun && (
            <>
              , for <a href={runLink(fromRun)}>{label(fromRun, 40)}</a>
            </>
          )}
        </p>
        <Matches {...exception} />
        <Failure error={undo.error} />
      </div>
      {mayManage && (
        <button
          type="button"
          className="button"
          disabled={undo.isPending}
          onClick={() => undo.mutate()}
        >
          <Undo2 />
          Undo
        </button>
      )}
    </li>
  );
}

export function ExceptionsPage() {
  const { data, error } = useQuery({
    queryKey: ['list', 'exceptions'],
    queryFn: () => get<ExceptionList>('/exceptions'),
  });
  const [exceptions, more] = usePaged(data?.exceptions ?? [], 50);
  const [configured, moreConfigured] = usePaged(data?.configured ?? [], 50);
  useTitle('Exceptions');
  return (
    <div className="page narrow">
      <div className="page-top">
        <h1>Exceptions</h1>
        {exceptions.length > 0 && (
          <a className="button" href="/api/export/exceptions.yaml" download="exceptions.yaml">
            <Download />
            Export for the config
          </a>
        )}
      </div>
      <p className="faint">
        False alarms that this server and its linked guards let through. None excuses a takeover or
        a new destination.
      </p>
      <Failure error={error} />
      {data?.exceptions.length === 0 && (
        <p className="panel nothing">
          There is no exception. To make one, open a run and mark a finding false.
        </p>
      )}
      {exceptions.length > 0 && (
        <ul className="panel entries" aria-label="Exceptions">
          {exceptions.map((exception) => (
            <Kept key={exception.id} exception={exception} />
          ))}
        </ul>
      )}
      {more}
      {configured.length > 0 && (
        <>
          <h2>In the server's config file</h2>
          <p className="faint">
            Guards follow their own config, not this one. Only runs that were analysed with an entry
            count for it.
          </p>
          <ul className="panel entries" aria-label="In the config">
            {configured.map(({ id, place, entry, runs }) => (
              <li key={place}>
                <Scope of={entry} />
                <div>
                  <p className="name">{label(entry.reason, 2000)}</p>
                  <p className="faint">
                    <code>{place}</code>
                  </p>
                  <Matches id={id} runs={runs} />
                </div>
              </li>
            ))}
          </ul>
          {moreConfigured}
        </>
      )}
    </div>
  );
}
