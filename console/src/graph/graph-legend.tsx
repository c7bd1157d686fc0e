import { Scissors } from 'lucide-react';
import { amount, label, number } from '../ui/format.ts';
import type { Link } from './build-graph.ts';
import type { LinkState } from './link-state.ts';

const maxSpokenHops = 50;

/** Explains the marks in view, and says the attack's path for those who cannot see it. */
export function GraphLegend({ states }: { states: Map<Link, LinkState> }) {
  const shown = [...states].filter(([, { ahead }]) => !ahead);
  const hostile = shown
    .filter(([, { level }]) => level)
    .sort(([a], [b]) => (a.attack?.at ?? 0) - (b.attack?.at ?? 0));
  const level = hostile.some(([, state]) => state.level === 'alert') ? 'alert' : 'warning';
  const count = (cut: LinkState['cut']) => shown.filter(([, state]) => state.cut === cut).length;
  const [cut, advised] = [count('cut'), count('advised')];
  const hops = hostile
    .slice(0, maxSpokenHops)
    .map(([{ from, to }]) => `${label(from.name)} to ${label(to.name)}`);
  return (
    <ul className="legend">
      {hostile.length > 0 && (
        <li data-tone={level}>
          <span className="swatch" />
          {level === 'alert' ? 'Attack path' : 'Suspect path'}
          <span className="unseen">: {hops.join(', ')}</span>
        </li>
      )}
      {shown.some(([{ inferred }]) => inferred) && (
        <li title="No recording states this link: it was inferred from copied text">
          <span className="swatch inferred" />
          Inferred
        </li>
      )}
      {advised > 0 && (
        <li title="Links out of compromised agents, which a quarantine would cut">
          <Scissors />
          {number(advised)} to cut
        </li>
      )}
      {cut > 0 && (
        <li title="Links out of quarantined agents, and calls that a guard blocked">
          <Scissors className="done" />
          {amount(cut, 'link')} cut
        </li>
      )}
    </ul>
  );
}
