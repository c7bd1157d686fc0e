import { useState } from 'react';
import { Boundary } from '../ui/boundary.tsx';
import { amount, dateAndTime, label } from '../ui/format.ts';
import { useTitle } from '../ui/use-title.ts';
import { ApprovalCard, Request, StatusBadge } from './approval-card.tsx';
import { Failure } from './failure.tsx';
import { useApproval, usePendingApprovals, useSettledApprovals } from './use-approvals.ts';

function OneApproval({ id }: { id: string }) {
  const { data, error } = useApproval(id);
  return (
    <>
      <Failure error={error} />
      {data && <ApprovalCard approval={data} />}
      <a className="link" href="#/approvals">
        See all questions
      </a>
    </>
  );
}

/** A card that slid under the pointer would get an answer meant for another, so only the chosen one is open. */
function Queue() {
  const { data, error, hasNextPage, fetchNextPage } = usePendingApprovals();
  const pending = data?.pages.flatMap((page) => page.approvals) ?? [];
  const [chosen, choose] = useState<string>();
  const [first] = pending.slice(-1);
  if (chosen === undefined && first) choose(first.id);
  if (chosen !== undefined && data && !first) choose(undefined);
  const open = pending.find(({ id }) => id === chosen);
  const others = pending.filter((approval) => approval !== open).toReversed();
  return (
    <>
      <Failure error={error} />
      {data && !first && <p className="panel nothing">No call waits for an answer.</p>}
      {open && (
        <Boundary key={open.id}>
          <ApprovalCard approval={open} />
        </Boundary>
      )}
      {others.length > 0 && (
        <section className="panel" aria-label="Waiting">
          <h2 className="panel-top">
            {amount((data?.pages[0]?.pending ?? 0) - (open ? 1 : 0), open ? 'more call' : 'call')}{' '}
            waiting
          </h2>
          <ul className="waiting">
            {others.map(({ id, question, expiresAt }) => (
              <li key={id}>
                <button type="button" onClick={() => choose(id)}>
                  <span className="clip">
                    <Request step={question.step} />
                    <span className="faint">
                      {' '}
                      ·{' '}
                      {label(
                        [
                          question.run,
                          ...question.newValues.slice(0, 1).map(({ value }) => value),
                        ].join(' · '),
                      )}
                    </span>
                  </span>
                  <span className="faint">until {new Date(expiresAt).toLocaleTimeString()}</span>
                </button>
              </li>
            ))}
          </ul>
          {hasNextPage && (
            <button type="button" className="button more" onClick={() => fetchNextPage()}>
              Show older calls
            </button>
          )}
        </section>
      )}
    </>
  );
}

function History() {
  const { data, hasNextPage, fetchNextPage } = useSettledApprovals();
  const settled = data?.pages.flatMap((page) => page.approvals) ?? [];
  if (settled.length === 0) return null;
  return (
    <div className="panel">
      <table aria-label="Settled questions">
        <thead>
          <tr>
            <th className="answer-column">Answer</th>
            <th>Question</th>
            <th className="wide">Note</th>
            <th className="wide figure date-column">Settled</th>
          </tr>
        </thead>
        <tbody>
          {settled.map((approval) => (
            <tr key={approval.id}>
              <td>
                <StatusBadge {...approval} />
              </td>
              <td className="clip">
                <a className="link" href={`#/approvals/${approval.id}`}>
                  <Request step={approval.question.step} />
                </a>
              </td>
              <td className="wide clip">{label(approval.note ?? '')}</td>
              <td className="wide figure faint">
                {dateAndTime(approval.answeredAt ?? approval.expiresAt)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {hasNextPage && (
        <button type="button" className="button more" onClick={() => fetchNextPage()}>
          Show older questions
        </button>
      )}
    </div>
  );
}

export function ApprovalsPage({ id }: { id: string | undefined }) {
  useTitle('Approvals');
  return (
    <div className="page narrow">
      <h1>Approvals</h1>
      <p className="faint">
        Calls that linked guards hold for a person. A yes lets exactly that call run, once. With no
        answer in time, it does not run.
      </p>
      {id === undefined ? (
        <>
          <Queue />
          <History />
        </>
      ) : (
        <OneApproval id={id} />
      )}
    </div>
  );
}
