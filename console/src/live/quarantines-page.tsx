import { actorOf } from '../../../src/server/phrases.ts';
import { dateAndTime, label } from '../ui/format.ts';
import { runLink } from '../ui/route.ts';
import { usePaged } from '../ui/use-paged.tsx';
import { useTitle } from '../ui/use-title.ts';
import { Failure } from './failure.tsx';
import { OrderButton } from './order-button.tsx';
import { useQuarantines } from './use-quarantines.ts';
import { useMayManage } from './use-session.ts';

function RunLink({ id }: { id: string }) {
  return (
    <a className="link" href={runLink(id)}>
      <code>{label(id)}</code>
    </a>
  );
}

export function QuarantinesPage() {
  const { data, error } = useQuarantines();
  const [orders, more] = usePaged(data ?? [], 100);
  const mayManage = useMayManage();
  useTitle('Quarantines');
  return (
    <div className="page">
      <h1>Quarantines</h1>
      <p className="faint">
        Agents that linked guards are told to cut off. A guard's own quarantines are shown in{' '}
        <a href="#/runs?guard=quarantine">their runs</a>.
      </p>
      <Failure error={error} />
      <div className="panel">
        {data?.length === 0 && (
          <p className="nothing">
            No agent is quarantined. To quarantine one, open a run and select the agent.
          </p>
        )}
        {orders.length > 0 && (
          <table aria-label="Quarantines">
            <thead>
              <tr>
                <th>Agent</th>
                <th>Where</th>
                <th className="wide">Reason</th>
                <th className="wide">Since</th>
                {mayManage && <th className="figure">Guards</th>}
              </tr>
            </thead>
            <tbody>
              {orders.map((order) => (
                <tr key={order.id}>
                  <td className="agent-name name">
                    <bdi>{label(order.agent)}</bdi>
                  </td>
                  <td className="agent-name">
                    {order.run === undefined ? 'Every run' : <RunLink id={order.run} />}
                    {order.releases.length > 0 && (
                      <>
                        {' '}
                        except
                        <ul>
                          {order.releases.map(({ id, run = '', reason }) => (
                            <li key={id}>
                              <RunLink id={run} />{' '}
                              <bdi className="faint">{label(reason ?? '')}</bdi>
                            </li>
                          ))}
                        </ul>
                      </>
                    )}
                  </td>
                  <td className="wide">{label(order.reason ?? '', 2000)}</td>
                  <td className="wide faint">
                    {dateAndTime(order.at)}
                    {order.by && `, ${actorOf(order.by)}`}
                  </td>
                  {mayManage && (
                    <td className="figure">
                      <OrderButton agent={order.agent} run={order.run} standing={order} />
                    </td>
                  )}
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {more}
      </div>
    </div>
  );
}
