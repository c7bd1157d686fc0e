import { Failure } from '../live/failure.tsx';
import { dateAndTime, label, number } from '../ui/format.ts';
import { useTitle } from '../ui/use-title.ts';
import { BlockedBadge, StatusBadge } from './status-badge.tsx';
import { incidentLink, useIncidents } from './use-incidents.ts';

function IncidentTable({ status, name }: { status: 'open' | 'resolved'; name: string }) {
  const { data, error, hasNextPage, fetchNextPage } = useIncidents({ status });
  const incidents = data?.pages.flatMap((page) => page.incidents) ?? [];
  if (incidents.length === 0) {
    if (status === 'resolved') return null;
    return data ? <p className="panel nothing">No incident is open.</p> : <Failure error={error} />;
  }
  return (
    <div className="panel">
      <table aria-label={name} className="incident-table">
        <thead>
          <tr>
            <th className="verdict-column">Status</th>
            <th>Incident</th>
            <th className="wide figure count-column">Runs</th>
            <th className="wide figure calls-column">Calls ran</th>
            <th className="wide figure calls-column">Stopped</th>
            <th className="wide figure date-column">Last seen</th>
          </tr>
        </thead>
        <tbody>
          {incidents.map((incident) => (
            <tr key={incident.id}>
              <td>
                <StatusBadge {...incident} />
              </td>
              <td>
                <a className="link" href={incidentLink(incident.id)}>
                  {label(incident.title, 300)}
                </a>{' '}
                {incident.blocked > 0 && <BlockedBadge />}
              </td>
              <td className="wide figure">{number(incident.runs)}</td>
              <td className="wide figure">{number(incident.ran)}</td>
              <td className="wide figure">{number(incident.stopped)}</td>
              <td className="wide figure faint">{dateAndTime(incident.lastSeenAt)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {hasNextPage && (
        <button type="button" className="button more" onClick={() => fetchNextPage()}>
          Show older incidents
        </button>
      )}
    </div>
  );
}

export function IncidentsPage() {
  useTitle('Incidents');
  return (
    <div className="page">
      <h1>Incidents</h1>
      <p className="faint">
        Alerts that share a planted text, a source or a destination are one incident.
      </p>
      <IncidentTable status="open" name="Open incidents" />
      <IncidentTable status="resolved" name="Resolved incidents" />
    </div>
  );
}
