import { Siren } from 'lucide-react';
import { amount, label } from '../ui/format.ts';
import { incidentLink, useIncidents } from './use-incidents.ts';

/** Leads from a run to the incidents that reached it. */
export function RunIncidents({ run }: { run: string }) {
  const incidents = useIncidents({ run }).data?.pages[0]?.incidents ?? [];
  return incidents.slice(0, 3).map(({ id, title, runs }) => (
    <a key={id} className="button" href={incidentLink(id)} title={label(title, 300)}>
      <Siren />
      Incident of {amount(runs, 'run')}
    </a>
  ));
}
