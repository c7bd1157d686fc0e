import { useMemo } from 'react';
import type { Report } from '../../../src/core/report.ts';
import type { Transcript as RunTranscript } from '../../../src/report/transcript-of.ts';
import { GraphPanel } from '../graph/graph-panel.tsx';
import { label, titled } from '../ui/format.ts';
import { goToList } from '../ui/route.ts';
import { useKeys } from '../ui/use-keys.ts';
import { useTitle } from '../ui/use-title.ts';
import { Details } from './details.tsx';
import { JumpBar } from './jump-bar.tsx';
import { StoryContext } from './name.tsx';
import { ReplayBar } from './replay-bar.tsx';
import type { RunActions } from './run-actions.ts';
import { RunHeader } from './run-header.tsx';
import { Story } from './story.ts';
import { Timeline } from './timeline.tsx';
import { Transcript } from './transcript.tsx';
import { useViewer } from './use-viewer.ts';

/** One run, as both the console and the HTML report show it. */
export function RunView(props: {
  report: Report;
  transcript: RunTranscript;
  actions?: RunActions;
}) {
  const { report, transcript, actions } = props;
  const story = useMemo(() => new Story(report, transcript), [report, transcript]);
  const viewer = useViewer(story);
  useTitle(`${titled(report.verdict)}: ${label(report.id, 40)}`);
  useKeys({
    r: viewer.togglePlay,
    Escape: viewer.showWholeRun,
    u: goToList,
  });
  return (
    <StoryContext value={story}>
      <div className="run">
        <RunHeader story={story} tools={actions?.forRun} />
        <JumpBar />
        <div className="run-analysis">
          <GraphPanel viewer={viewer} actions={actions} />
          {report.chunks.length > 0 && <Timeline viewer={viewer} />}
          <Details viewer={viewer} actions={actions} />
        </div>
        <Transcript viewer={viewer} actions={actions} />
        <ReplayBar viewer={viewer} />
      </div>
    </StoryContext>
  );
}
