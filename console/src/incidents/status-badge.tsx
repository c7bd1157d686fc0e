import { Ban, CircleCheck, OctagonAlert } from 'lucide-react';
import type { IncidentSummary } from '../../../src/server/api/incident-schemas.ts';

export function StatusBadge({ status, resolvedAt }: IncidentSummary) {
  const isOpen = status === 'open';
  return (
    <span className="badge" data-tone={isOpen ? 'alert' : 'clean'}>
      {isOpen ? <OctagonAlert /> : <CircleCheck />}
      {isOpen ? (resolvedAt ? 'Reopened' : 'Open') : 'Resolved'}
    </span>
  );
}

export function BlockedBadge() {
  return (
    <span className="badge blocked">
      <Ban />
      Blocked
    </span>
  );
}
