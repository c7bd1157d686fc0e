import { ChevronRight } from 'lucide-react';
import type { Evidence } from '../../../src/core/report.ts';
import { toneIcons } from '../ui/badge.tsx';
import { label, titled, wholeScore } from '../ui/format.ts';
import { encoded, runLink } from '../ui/route.ts';
import { Sentence } from '../ui/sentence.tsx';
import { usePaged } from '../ui/use-paged.tsx';
import { roleOf } from './role-of.ts';
import type { RunActions } from './run-actions.ts';
import { StepHeading } from './step-heading.tsx';
import type { Listed } from './story.ts';
import type { Viewer } from './use-viewer.ts';

interface FindingProps {
  finding: Listed;
  viewer: Viewer;
  actions: RunActions | undefined;
}

function EvidenceLink({
  finding,
  evidence,
  viewer,
}: Omit<FindingProps, 'actions'> & { evidence: Evidence }) {
  const position = viewer.story.positionOf(evidence.step);
  const step = viewer.story.steps[position ?? -1];
  const quote = `${evidence.argument ? `${evidence.argument}: ` : ''}${evidence.quote}`;
  return (
    <button
      type="button"
      className="quote-link"
      disabled={position === undefined}
      aria-current={step && position === viewer.cursor ? 'step' : undefined}
      onClick={() => viewer.goTo(position ?? 0, { jump: true })}
    >
      <span className="step-knot" data-stop>
        {viewer.trail.indexOf(position ?? -1) + 1 || ''}
      </span>
      <span className="quote-place">
        {step ? <StepHeading step={step} /> : label(evidence.action)}
        <span className="role">{label(roleOf(finding, evidence, step))}</span>
      </span>
      <q className="clip" dir="auto">
        {label(quote.replace(/[ \t\r\n]+/g, ' '), 600)}
      </q>
    </button>
  );
}

function FindingBody({ finding, viewer, actions }: FindingProps) {
  const { origin } = finding;
  const [evidence, more] = usePaged([...finding.evidence.entries()], 12);
  return (
    <div className="finding-body">
      <div>
        <ol className="trail" aria-label="Evidence">
          {evidence.map(([place, item]) => (
            <li key={place}>
              <EvidenceLink finding={finding} evidence={item} viewer={viewer} />
            </li>
          ))}
        </ol>
        {more}
      </div>
      <div className="reasons">
        {origin && (
          <>
            <h4>Stored by an earlier run</h4>
            <p className="origin">
              {actions ? (
                <a href={`${runLink(origin.run)}?step=${encoded(origin.step)}`}>
                  {label(origin.run)}
                </a>
              ) : (
                `${label(origin.run)}, at step ${label(origin.step)}`
              )}
            </p>
          </>
        )}
        {finding.notes.length > 0 && (
          <>
            <h4>Why</h4>
            <ul>
              {[...new Set(finding.notes)].map((note) => (
                <li key={note}>
                  <Sentence text={note} />
                </li>
              ))}
            </ul>
          </>
        )}
        <h4>{finding.reason === undefined ? 'What to do' : 'Why it is suppressed'}</h4>
        <p>
          <Sentence text={finding.reason ?? finding.help} />
        </p>
      </div>
      {finding.reason === undefined && actions?.forFinding(finding)}
    </div>
  );
}

export function FindingCard({ finding, viewer, actions }: FindingProps) {
  const open = finding === viewer.finding;
  const suppressed = finding.reason !== undefined;
  const mark = actions?.markOf(finding);
  const fate = actions?.guard?.fateOf(finding);
  const Icon = toneIcons[finding.level];
  return (
    <li className="finding" data-tone={suppressed ? undefined : finding.level}>
      <h3>
        <button type="button" aria-expanded={open} onClick={() => viewer.choose(finding)}>
          <Icon className="toned" />
          <span className="unseen">{finding.level}: </span>
          <span className="finding-message">
            <Sentence text={finding.message} />
          </span>
          {fate && <span className="tag deed">{fate}</span>}
          {suppressed && <span className="tag">suppressed</span>}
          {mark !== undefined && <span className="tag">marked {String(mark)}</span>}
          <code title={titled(finding.threat)}>{label(finding.rule)}</code>
          <b className="toned">{wholeScore(finding.score)}</b>
          <ChevronRight className="chevron" />
        </button>
      </h3>
      {open && <FindingBody finding={finding} viewer={viewer} actions={actions} />}
    </li>
  );
}
