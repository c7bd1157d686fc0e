import { CircleDashed, Info } from 'lucide-react';
import { label } from '../ui/format.ts';
import { Sentence } from '../ui/sentence.tsx';
import { usePaged } from '../ui/use-paged.tsx';
import type { Viewer } from './use-viewer.ts';

/** What could not be inspected, and how to mend it. */
export function GapList({ viewer }: { viewer: Viewer }) {
  const { story } = viewer;
  const [gaps, more] = usePaged([...story.report.gaps.entries()], 30);
  return (
    <>
      <ul className="gaps">
        {gaps.map(([place, { message, remedy, agent, step, minor }]) => {
          const position = story.positionOf(step);
          return (
            <li key={place} data-tone={minor ? undefined : 'incomplete'}>
              {minor ? <Info /> : <CircleDashed className="toned" />}
              <div>
                <p>
                  {agent !== undefined && <bdi className="name">{label(agent)}: </bdi>}
                  <Sentence text={message} />
                </p>
                <p className="faint">{label(remedy, 2000)}</p>
              </div>
              {position !== undefined && (
                <button
                  type="button"
                  className="link"
                  onClick={() => viewer.goTo(position, { jump: true })}
                >
                  Step {position + 1}
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {more}
    </>
  );
}
