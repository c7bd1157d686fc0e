import { LogOut } from 'lucide-react';
import { IncidentPage } from '../incidents/incident-page.tsx';
import { IncidentsPage } from '../incidents/incidents-page.tsx';
import { useOpenCount } from '../incidents/use-incidents.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { Notice } from '../ui/notice.tsx';
import { useRoute } from '../ui/route.ts';
import { Shell } from '../ui/shell.tsx';
import { send } from './api.ts';
import { ApprovalsPage } from './approvals-page.tsx';
import { ConnectPage } from './connect-page.tsx';
import { ExceptionsPage } from './exceptions-page.tsx';
import { QuarantinesPage } from './quarantines-page.tsx';
import { RunPage } from './run-page.tsx';
import { RunsPage } from './runs-page.tsx';
import { SignIn } from './sign-in.tsx';
import { Uploader } from './uploader.tsx';
import { usePendingApprovals } from './use-approvals.ts';
import { useLiveEvents } from './use-live-events.ts';
import { useQuarantines } from './use-quarantines.ts';
import { useMayManage, useSession } from './use-session.ts';

function Page() {
  const { page, id } = useRoute();
  if (page === 'runs') return id === undefined ? <RunsPage /> : <RunPage id={id} />;
  if (page === 'incidents')
    return id === undefined ? <IncidentsPage /> : <IncidentPage key={id} id={id} />;
  if (page === 'approvals') return <ApprovalsPage id={id} />;
  if (page === 'exceptions') return <ExceptionsPage />;
  if (page === 'quarantines') return <QuarantinesPage />;
  if (page === 'connect') return <ConnectPage title="Connect a system" />;
  return (
    <Notice title="There is no such page">
      <a href="#/">See all runs</a>
    </Notice>
  );
}

function Console({ tokenRequired }: { tokenRequired: boolean }) {
  const { page } = useRoute();
  const live = useLiveEvents();
  const mayManage = useMayManage();
  const quarantined = useQuarantines().data?.length ?? 0;
  const waiting = usePendingApprovals().data?.pages[0]?.pending ?? 0;
  const incidents = useOpenCount();
  const current = (name: string) => (page === name ? 'page' : undefined);
  const signOut = () => send('DELETE', '/session').finally(() => location.reload());
  return (
    <Shell
      links={
        <>
          <a href="#/" aria-current={current('runs')}>
            Runs
          </a>
          <a href="#/incidents" aria-current={current('incidents')}>
            Incidents{' '}
            {incidents > 0 && (
              <span className="badge" data-tone="alert">
                {incidents}
              </span>
            )}
          </a>
          <a href="#/approvals" aria-current={current('approvals')}>
            Approvals{' '}
            {waiting > 0 && (
              <span className="badge" data-tone="warning">
                {waiting}
              </span>
            )}
          </a>
          <a href="#/exceptions" aria-current={current('exceptions')}>
            Exceptions
          </a>
          <a href="#/quarantines" aria-current={current('quarantines')}>
            Quarantines {quarantined > 0 && <span className="count">{quarantined}</span>}
          </a>
          <a href="#/connect" aria-current={current('connect')}>
            Connect
          </a>
        </>
      }
      tools={
        <>
          <span className="pulse" role="status" data-tone={live ? 'clean' : 'warning'}>
            {live ? 'Live' : 'Connecting'}
          </span>
          {mayManage && <Uploader />}
          {tokenRequired && <IconButton icon={LogOut} name="Sign out" onClick={signOut} />}
        </>
      }
    >
      <Page />
    </Shell>
  );
}

export function App() {
  const { data: session, error } = useSession();
  if (session?.rights.includes('read')) return <Console tokenRequired={session.tokenRequired} />;
  return (
    <Shell>
      {session ? <SignIn /> : error && <Notice title={error.message}>Trying again…</Notice>}
    </Shell>
  );
}
