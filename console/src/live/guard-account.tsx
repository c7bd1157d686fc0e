import { useQuery } from '@tanstack/react-query';
import type { Intervention, InterventionPage } from '../../../src/server/api/guard-schemas.ts';
import type { RunSummary } from '../../../src/server/api/schemas.ts';
import { deedOf, fateOf } from '../../../src/server/phrases.ts';
import type { RunActions } from '../run/run-actions.ts';
import type { Viewer } from '../run/use-viewer.ts';
import { label, titled } from '../ui/format.ts';
import { Sentence } from '../ui/sentence.tsx';
import { usePaged } from '../ui/use-paged.tsx';
import { get, runPath } from './api.ts';

const modes = {
  enforce: 'The guard was in enforce mode.',
  observe: 'The guard was in observe mode, and changed nothing.',
};

async function readAccount(run: string) {
  const { guard } = await get<RunSummary>(`${runPath(run)}/summary`);
  if (!guard) return null;
  const all: Intervention[] = [];
  for (let cursor: string | null = ''; cursor !== null; ) {
    const page: InterventionPage = await get('/interventions', { run, limit: '500', cursor });
    all.push(...page.interventions);
    cursor = page.next;
  }
  const byStep = new Map(all.map((one) => [one.step, one]));
  return { mode: guard.mode, interventions: all.reverse(), byStep };
}

function InterventionList(props: {
  mode: Intervention['mode'];
  interventions: Intervention[];
  viewer: Viewer;
}) {
  const { mode, interventions, viewer } = props;
  const [shown, more] = usePaged(interventions, 50);
  return (
    <div className="interventions">
      <p className="faint">
        {mode && modes[mode]} {interventions.length === 0 && 'It let every step through.'}
      </p>
      <ul>
        {shown.map((one) => {
          const position = viewer.story.positionOf(one.step);
          return (
            <li key={one.id}>
              <p>
                <span className="tag deed">{titled(deedOf(one))}</span>{' '}
                <bdi className="name">
                  {label(one.what).replace(' -> ', ' → ').replace(' <- ', ' ← ')}
                </bdi>{' '}
                {position !== undefined && (
                  <button
                    type="button"
                    className="link"
                    onClick={() => viewer.goTo(position, { jump: true })}
                  >
                    step {position + 1}
                  </button>
                )}
              </p>
              {[...new Set(one.reasons.map(({ message }) => message))].map((message) => (
                <p key={message}>
                  <Sentence text={message} />
                </p>
              ))}
              {[...new Set(one.removed)].map((quote) => (
                <blockquote key={quote}>{label(quote.replace(/\s+/g, ' '), 600)}</blockquote>
              ))}
            </li>
          );
        })}
      </ul>
      {more}
    </div>
  );
}

/** What a linked guard did in a run. Undefined for any other run. */
export function useGuardAccount(run: string): RunActions['guard'] {
  const { data } = useQuery({ queryKey: ['run', run, 'guard'], queryFn: () => readAccount(run) });
  if (!data) return undefined;
  const { mode, interventions, byStep } = data;
  return {
    count: interventions.length,
    list: (viewer) => (
      <InterventionList mode={mode} interventions={interventions} viewer={viewer} />
    ),
    deedAt(step) {
      const one = byStep.get(step);
      return one && deedOf(one);
    },
    fateOf({ step, level }) {
      const one = byStep.get(step);
      if (level === 'alert') return fateOf(one ?? { outcome: 'happened', mode });
      return one && deedOf(one);
    },
  };
}
