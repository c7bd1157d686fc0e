import type { ReactNode } from 'react';
import type { Report } from '../../../src/core/report.ts';
import { Badge } from '../ui/badge.tsx';
import { amount, incompleteHeadline, label } from '../ui/format.ts';
import { Meter } from '../ui/meter.tsx';
import { Sentence } from '../ui/sentence.tsx';
import type { Story } from './story.ts';

function headlineOf({ verdict, findings }: Report): string {
  if (verdict === 'incomplete') return incompleteHeadline;
  return findings[0]?.message ?? 'Nothing was found';
}

/** The summary without what the headline says, and with the entry numbered as in the transcript. */
function restOfSummary(story: Story, headline: string): string {
  const { summary, entry } = story.report;
  const rest = summary.startsWith(`${headline}. `) ? summary.slice(headline.length + 2) : summary;
  const position = story.positionOf(entry?.step);
  return position === undefined
    ? rest
    : rest.replace(`step ${entry?.step}.`, `step ${position + 1}.`);
}

export function RunHeader({ story, tools }: { story: Story; tools: ReactNode }) {
  const { report } = story;
  const { id, source, verdict, score, confidence, thresholds, stats } = report;
  const headline = headlineOf(report);

  const facts = [
    source && `${source.file}${source.line && source.line > 1 ? `:${source.line}` : ''}`,
    source?.format,
    amount(stats.modelCalls, 'model call'),
    amount(stats.toolCalls, 'tool call'),
  ].filter(Boolean);
  return (
    <header className="run-header">
      <div className="run-title">
        <div className="run-headline">
          <Badge tone={verdict} />
          <h1>
            <Sentence text={headline} />
          </h1>
        </div>
        <p className="run-summary">
          <Sentence text={restOfSummary(story, headline)} />
        </p>
        <p className="clip faint">
          <code>{label(id)}</code> · {label(facts.join(' · '), 400)}
        </p>
      </div>
      <div className="run-side">
        <dl className="gauges">
          <div>
            <dt>Score</dt>
            <dd>
              <Meter value={score} tone={verdict} threshold={thresholds.chunk} />
            </dd>
          </div>
          <div>
            <dt>Confidence</dt>
            <dd>
              <Meter value={confidence} tone={verdict} threshold={thresholds.confidence} />
            </dd>
          </div>
        </dl>
        {tools}
      </div>
    </header>
  );
}
