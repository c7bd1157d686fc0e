import type { ReactNode } from 'react';
import { distinctBy } from '../../../src/core/linked.ts';
import type { Incident } from '../../../src/server/api/incident-schemas.ts';
import { Failure } from '../live/failure.tsx';
import { useMayManage } from '../live/use-session.ts';
import { Badge } from '../ui/badge.tsx';
import { amount, dateAndTime, label, number, titled } from '../ui/format.ts';
import { Notice } from '../ui/notice.tsx';
import { encoded, runLink } from '../ui/route.ts';
import { usePaged } from '../ui/use-paged.tsx';
import { useTitle } from '../ui/use-title.ts';
import { IncidentActions } from './incident-actions.tsx';
import { BlockedBadge, StatusBadge } from './status-badge.tsx';
import { useIncident } from './use-incidents.ts';

type Place = { run: string; step: string };

const keyOf = ({ run, step }: Place): string => JSON.stringify([run, step]);

function joined(first: Incident, pages: Incident[]): Incident {
  const all = <T,>(part: (page: Incident) => T[], key: (item: T) => string) =>
    distinctBy(pages.flatMap(part), key);
  return {
    ...first,
    indicators: all(
      (page) => page.indicators,
      ({ id }) => id,
    ),
    applications: all((page) => page.applications, String),
    agents: all((page) => page.agents, String),
    calls: all((page) => page.calls, keyOf),
    memories: all((page) => page.memories, keyOf),
    sightings: all((page) => page.sightings, keyOf),
  };
}

function StepLink({ run, step }: Place) {
  return (
    <a className="link" href={`${runLink(run)}?step=${encoded(step)}`}>
      <bdi>{label(run, 60)}</bdi>
    </a>
  );
}

function Listing<T extends Place>(props: {
  title: string;
  items: T[];
  nothing: string;
  children(item: T): ReactNode;
}) {
  const { title, items, nothing, children } = props;
  const [shown, more] = usePaged(items, 10);
  return (
    <section className="panel" aria-label={title}>
      <h2>
        {title} <span className="count">{number(items.length)}</span>
      </h2>
      {items.length === 0 && <p className="faint">{nothing}</p>}
      <ul>
        {shown.map((item) => (
          <li key={keyOf(item)}>{children(item)}</li>
        ))}
      </ul>
      {more}
    </section>
  );
}

function Calls({ title, calls }: { title: string; calls: Incident['calls'] }) {
  return (
    <Listing title={title} items={calls} nothing="None.">
      {(call) => (
        <>
          <p className="name">
            <code>{label(call.tool)}</code>
            {call.destinations.length > 0 && ' to '}
            <bdi>{label(call.destinations.join(', '))}</bdi>
          </p>
          <p className="faint">
            <bdi>{label(call.agent)}</bdi>, in <StepLink {...call} />
          </p>
        </>
      )}
    </Listing>
  );
}

function Start({ first, indicators, agents, applications }: Incident) {
  const [shown, more] = usePaged(indicators, 10);
  return (
    <section className="panel" aria-label="Where it started">
      <h2>Where it started</h2>
      <dl className="pairs">
        {first && (
          <div>
            <dt>First seen</dt>
            <dd>
              <code>{label(first.action)}</code> in <StepLink {...first} />
              {first.at && `, ${dateAndTime(first.at)}`}
            </dd>
          </div>
        )}
        {shown.map(({ id, kind, text, blocked }) => (
          <div key={id}>
            <dt>{titled(kind)}</dt>
            <dd>
              <bdi>{label(text, 600)}</bdi> {blocked && <BlockedBadge />}
            </dd>
          </div>
        ))}
        {Object.entries({ Applications: applications, 'Agents reached': agents })
          .filter(([, names]) => names.length > 0)
          .map(([term, names]) => (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{label(names.join(', '), 2000)}</dd>
            </div>
          ))}
      </dl>
      {more}
    </section>
  );
}

function Heading({ incident }: { incident: Incident }) {
  const { title, runs, ran, stopped, lastSeenAt, resolvedAt, note } = incident;
  return (
    <header className="incident-top">
      <div>
        <p>
          <StatusBadge {...incident} />
        </p>
        <h1>{label(title, 300)}</h1>
        <p className="faint">
          {amount(runs, 'run')} reached · {amount(ran, 'call')} ran · {number(stopped)} stopped ·
          last seen {dateAndTime(lastSeenAt)}
        </p>
        {resolvedAt && (
          <p className="faint">
            Last resolved {dateAndTime(resolvedAt)}
            {note && `: ${label(note, 2000)}`}
          </p>
        )}
      </div>
      {useMayManage() && <IncidentActions incident={incident} />}
    </header>
  );
}

export function IncidentPage({ id }: { id: string }) {
  const { data, error, hasNextPage, fetchNextPage } = useIncident(id);
  const [first] = data?.pages ?? [];
  useTitle(first ? label(first.title) : 'Incident');
  if (!data || !first) {
    return (
      error && (
        <Notice title={label(error.message)}>
          <a href="#/incidents">See all incidents</a>
        </Notice>
      )
    );
  }
  const incident = joined(first, data.pages);
  const { calls, memories, sightings } = incident;
  return (
    <div className="page narrow incident">
      <Heading incident={incident} />
      <Failure error={error} />
      {hasNextPage && (
        <p className="faint">
          The lists cover its first {amount(sightings.length, 'run')}.{' '}
          <button type="button" className="button" onClick={() => fetchNextPage()}>
            Load more
          </button>
        </p>
      )}
      <Start {...incident} />
      <Listing
        title="To purge"
        items={memories}
        nothing="No recorded run stored the text in a memory or a file."
      >
        {(memory) => (
          <>
            <p>
              <code className="name">{label(`${memory.tool} ${memory.target}`.trim())}</code>{' '}
              <span className="faint">
                {memory.seen} by <bdi>{label(memory.agent)}</bdi>, in <StepLink {...memory} />
              </span>
            </p>
            <blockquote dir="auto">{label(memory.excerpt, 400)}</blockquote>
          </>
        )}
      </Listing>
      <div className="incident-calls">
        <Calls title="Calls that ran" calls={calls.filter(({ stopped }) => !stopped)} />
        <Calls title="Calls that were stopped" calls={calls.filter(({ stopped }) => stopped)} />
      </div>
      <Listing title="Runs with a finding" items={sightings} nothing="They have been deleted.">
        {(sighting) => (
          <p className="sighting">
            <Badge tone={sighting.isAlert ? 'alert' : 'warning'} />
            <StepLink {...sighting} />
            <span>{label(sighting.message, 400)}</span>
            <span className="faint">{dateAndTime(sighting.at)}</span>
          </p>
        )}
      </Listing>
    </div>
  );
}
