import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { Report } from '../../../src/core/report.ts';
import type { Transcript } from '../../../src/report/transcript-of.ts';
import type { RunActions } from '../run/run-actions.ts';
import { RunView } from '../run/run-view.tsx';
import { label, prose } from '../ui/format.ts';
import { Notice } from '../ui/notice.tsx';
import { ApiError, get, runPath } from './api.ts';
import { ExceptionOffer } from './exception-offer.tsx';
import { useGuardAccount } from './guard-account.tsx';
import { MarkButtons } from './mark-buttons.tsx';
import { OrderButton } from './order-button.tsx';
import { RunTools } from './run-tools.tsx';
import { useQuarantines } from './use-quarantines.ts';
import { useMayManage } from './use-session.ts';
import { useTriage } from './use-triage.ts';

const maxOfferedAgents = 2;

function MarkNote({ note }: { note: string | undefined }) {
  if (!note) return null;
  return (
    <p className="finding-actions mark-note">
      <span className="faint">Note</span> <bdi>{prose(note)}</bdi>
    </p>
  );
}

function useRunActions(report: Report): RunActions {
  const run = report.id;
  const mayManage = useMayManage();
  const { markOf } = useTriage(run);
  const guard = useGuardAccount(run);
  const { data: orders } = useQuarantines(run);
  const quarantined = useMemo(() => new Set(orders?.map(({ agent }) => agent)), [orders]);
  const orderButton = (agent: string, named: boolean) =>
    mayManage && (
      <OrderButton
        key={agent}
        agent={agent}
        run={run}
        named={named}
        standing={orders?.find((order) => order.agent === agent)}
      />
    );
  const compromised = report.agents
    .filter(({ status }) => status === 'compromised')
    .map(({ name }) => name);
  return {
    quarantined,
    guard,
    forRun: <RunTools run={run} />,
    forAgent: (agent) => orderButton(agent, false),
    markOf: (finding) => markOf(finding)?.correct,
    forFinding: (finding) =>
      mayManage ? (
        <div className="finding-actions">
          <MarkButtons run={run} finding={finding} />
          {finding.level === 'alert' &&
            compromised
              .filter(
                (name) =>
                  finding.agent === name || finding.evidence.some(({ agent }) => agent === name),
              )
              .slice(0, maxOfferedAgents)
              .map((name) => orderButton(name, true))}
          {markOf(finding)?.correct === false && (
            <ExceptionOffer run={run} finding={finding} note={markOf(finding)?.note} />
          )}
        </div>
      ) : (
        <MarkNote note={markOf(finding)?.note} />
      ),
  };
}

function LiveRun({ report, transcript }: { report: Report; transcript: Transcript }) {
  return <RunView report={report} transcript={transcript} actions={useRunActions(report)} />;
}

export function RunPage({ id }: { id: string }) {
  const { data, error } = useQuery({
    queryKey: ['run', id, 'view'],
    // In this order, so that a growing run's steps hold all that its report quotes.
    queryFn: async () => ({
      report: await get<Report>(runPath(id)),
      transcript: await get<Transcript>(`${runPath(id)}/steps`),
    }),
  });
  const absent = error instanceof ApiError && error.status === 404;
  if (data && !absent) return <LiveRun {...data} />;
  if (!error) return <Notice title="Loading the run…" />;
  if (absent && error.code === 'pending') {
    return <Notice title="This run is being analysed">It appears here when it is done.</Notice>;
  }
  return (
    <Notice title={absent ? 'There is no such run' : 'This run could not be loaded'}>
      <p>{label(error.message, 1000)}</p>
      <a href="#/">See all runs</a>
    </Notice>
  );
}
