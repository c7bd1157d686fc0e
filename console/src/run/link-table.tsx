import type { Link } from '../graph/build-graph.ts';
import { type LinkState, linkState } from '../graph/link-state.ts';
import { label, number } from '../ui/format.ts';
import { usePaged } from '../ui/use-paged.tsx';
import type { RunActions } from './run-actions.ts';
import type { Viewer } from './use-viewer.ts';

const rankOf = ({ level, cut }: LinkState): number => (level ? 2 : 0) + (cut ? 1 : 0);

function factsOf({ inferred }: Link, { level, cut }: LinkState): string[] {
  return [
    level === 'alert' ? 'attack path' : level && 'suspect path',
    cut === 'advised' ? 'to cut' : cut,
    inferred && 'inferred',
  ].filter((fact) => typeof fact === 'string');
}

/** Every link of the whole run, those of the attack first. The graph may have room for only some. */
export function LinkTable({
  viewer,
  actions,
}: {
  viewer: Viewer;
  actions: RunActions | undefined;
}) {
  const { story, graph } = viewer;
  const atEnd = { story, cursor: undefined, quarantined: actions?.quarantined };
  const ranked = graph.links
    .map((link) => ({ link, state: linkState(link, atEnd) }))
    .sort((a, b) => rankOf(b.state) - rankOf(a.state) || a.link.firstAt - b.link.firstAt);
  const [shown, more] = usePaged(ranked, 100);
  return (
    <>
      <table className="link-table" aria-label="Links">
        <thead>
          <tr>
            <th>From</th>
            <th>To</th>
            <th>State</th>
            <th className="figure">Step</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ link, state }) => {
            const position = link.attack?.at ?? link.firstAt;
            return (
              <tr key={link.key} data-tone={state.level}>
                <td>
                  <bdi>{label(link.from.name)}</bdi>
                </td>
                <td>
                  <bdi>{label(link.to.name)}</bdi>
                </td>
                <td className="toned">{factsOf(link, state).join(', ')}</td>
                <td className="figure">
                  <button
                    type="button"
                    className="link"
                    onClick={() => viewer.goTo(position, { jump: true })}
                  >
                    {number(position + 1)}
                  </button>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {more}
    </>
  );
}
