import { Check, Clock, X } from 'lucide-react';
import { useId, useState } from 'react';
import type { Approval } from '../../../src/server/api/guard-schemas.ts';
import { actorOf } from '../../../src/server/phrases.ts';
import { dateAndTime, label, prose, titled } from '../ui/format.ts';
import { runLink } from '../ui/route.ts';
import { Sentence } from '../ui/sentence.tsx';
import { useNow } from '../ui/use-now.ts';
import { Failure } from './failure.tsx';
import { useAnswer } from './use-approvals.ts';
import { useSession } from './use-session.ts';

type Question = Approval['question'];

const tones = { pending: 'warning', approved: 'clean', denied: 'alert', expired: 'incomplete' };

export function StatusBadge({ status, collected }: Approval) {
  const isUnused = status === 'approved' && !collected;
  return (
    <span
      className="badge"
      data-tone={tones[status]}
      title={isUnused ? 'No guard has taken this answer.' : undefined}
    >
      {isUnused ? 'Approved, unused' : titled(status)}
    </span>
  );
}

export function Request({ step }: Pick<Question, 'step'>) {
  const isCall = step.kind === 'tool-call';
  return (
    <>
      <bdi className="name">{label(step.agent)}</bdi>{' '}
      {isCall ? 'asks to call ' : step.kind === 'output' ? 'asks to say this' : 'asks to read this'}
      {isCall && <bdi className="name">{label(step.tool ?? '')}</bdi>}
    </>
  );
}

function TimeLeft({ until }: { until: string }) {
  const seconds = Math.max(0, Math.ceil((Date.parse(until) - useNow(1000)) / 1000));
  const left =
    seconds < 3600
      ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
      : `${Math.floor(seconds / 3600)} h`;
  return (
    <span className="time-left faint" title={dateAndTime(until)}>
      <Clock /> {left} left
    </span>
  );
}

/** Nothing is cut short: the answer holds for all of the call. */
function Arguments({ step, newValues }: Question) {
  const { args = step.text } = step;
  const isRecord = typeof args === 'object' && args !== null && !Array.isArray(args);
  const rows: [string, unknown][] = isRecord ? Object.entries(args) : [['text', args]];
  if (rows.length === 0) return <p className="faint">It has no arguments.</p>;
  const isNew = (name: string) =>
    newValues.some(({ argument }) => argument?.split(/[.[]/)[0] === name);
  return (
    <dl className="pairs call">
      {rows.map(([name, value]) => (
        <div key={name} data-new={isNew(name)}>
          <dt>{prose(name)}</dt>
          <dd>
            {prose(typeof value === 'string' ? value : (JSON.stringify(value, null, 2) ?? ''))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Grounds({ reasons, newValues, sources }: Question) {
  return (
    <div className="grounds">
      <h3>Why it is held</h3>
      <ul>
        {[...new Set(reasons.map(({ message }) => message))].map((message) => (
          <li key={message}>
            <Sentence text={message} />
          </li>
        ))}
      </ul>
      {newValues.length > 0 && <h3>What is new</h3>}
      {newValues.map(({ kind, value, source }) => (
        <p key={`${kind} ${value}`}>
          {titled(label(kind))} <mark>{label(value, 600)}</mark>
          {source && (
            <>
              , from <bdi className="name">{label(source)}</bdi>
            </>
          )}
        </p>
      ))}
      {sources.length > 0 && <h3>In the source's own words, which may be an attacker's</h3>}
      {sources.map(({ step, action, quote }) => (
        <figure key={`${step} ${quote}`}>
          <blockquote>{prose(quote)}</blockquote>
          <figcaption className="faint">{label(action.split(' <- ').at(-1) ?? '')}</figcaption>
        </figure>
      ))}
    </div>
  );
}

function AnswerForm({ id }: { id: string }) {
  const [note, setNote] = useState('');
  const answer = useAnswer(id);
  const give = (approved: boolean) => answer.mutate({ approved, note: note.trim() || undefined });
  return (
    <>
      <Failure error={answer.error} />
      <input
        aria-label="Note"
        placeholder="Add a note"
        maxLength={2000}
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
      <button
        type="button"
        className="button"
        disabled={answer.isPending}
        onClick={() => give(false)}
      >
        <X />
        Deny
      </button>
      <button
        type="button"
        className="button primary"
        disabled={answer.isPending}
        onClick={() => give(true)}
      >
        <Check />
        Approve this call
      </button>
    </>
  );
}

export function ApprovalCard({ approval }: { approval: Approval }) {
  const { id, status, question, expiresAt, answeredAt, answeredBy, note } = approval;
  const session = useSession().data;
  const mayApprove = session?.rights.includes('approve');
  const heading = useId();
  const isPending = status === 'pending';
  return (
    <article className="panel approval" aria-labelledby={heading}>
      <header>
        <h2 id={heading}>
          <Request step={question.step} />
        </h2>
        {question.effects.map((effect) => (
          <span key={effect} className="tag">
            {label(effect)}
          </span>
        ))}
        {isPending ? <TimeLeft until={expiresAt} /> : <StatusBadge {...approval} />}
      </header>
      <div className="approval-body">
        <div>
          <h3>The call</h3>
          <Arguments {...question} />
        </div>
        <Grounds {...question} />
      </div>
      <footer>
        <a className="link clip" href={runLink(question.run)}>
          Run <code>{label(question.run, 60)}</code>
        </a>
        {isPending && mayApprove && <AnswerForm id={id} />}
        {isPending && !mayApprove && (
          <span className="faint">
            {session?.tokenRequired
              ? 'Your token may not answer.'
              : 'To answer, open the link that "stitchguard serve" printed. It holds the key.'}
          </span>
        )}
        {!isPending && (
          <span className="faint">
            {note && `${label(note, 2000)} · `}
            {dateAndTime(answeredAt ?? expiresAt)}
            {answeredBy && `, ${actorOf(answeredBy)}`}
          </span>
        )}
      </footer>
    </article>
  );
}
