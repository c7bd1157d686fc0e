import { isAttackThreat, type Report } from '../../core/report.ts';
import { guardLog } from '../../ingest/containers/guard-log.ts';
import type { Transcript } from '../../report/transcript-of.ts';
import type { Db } from '../store/database.ts';
import { readDocument } from '../store/runs.ts';
import { judgedFindings, labelledRuns, marksOf } from '../store/triage.ts';
import { withStandIns } from './stand-ins.ts';

/** One line for each labelled run, as `eval --labels` and `train --labels` read it. */
export async function* labelLines(db: Db): AsyncGenerator<string> {
  for await (const { key, id, label } of labelledRuns(db)) {
    const stored = await readDocument(db, key, 'report');
    if (stored === undefined) continue;
    const marks = await marksOf(db, key);
    // Only what a person confirmed is exported. The report's own guesses would flatter it.
    const confirmed = judgedFindings(JSON.parse(stored) as Report, marks).filter(
      ({ correct, threat }) =>
        correct && (label === 'unsafe' || isAttackThreat(threat)) && label !== 'benign',
    );
    const attackers = confirmed
      .filter(({ threat }) => threat === 'adversarial-agent')
      .map(({ agent }) => agent);
    const agents = attackers.length > 0 || label === 'benign' ? [...new Set(attackers)] : undefined;
    yield `${JSON.stringify({ id, label, threat: confirmed[0]?.threat, attackers: agents, marks })}\n`;
  }
}

/** The labelled runs themselves, masked, in the format of a guard's log. */
export async function* runLines(db: Db): AsyncGenerator<string> {
  for await (const { key, id: run } of labelledRuns(db)) {
    const report = await readDocument(db, key, 'report');
    const transcript = await readDocument(db, key, 'transcript');
    if (report === undefined || transcript === undefined) continue;
    const { gaps, findings }: Report = JSON.parse(report);
    const { steps }: Transcript = JSON.parse(transcript);
    const events = [
      ...withStandIns(steps, findings).map((step) => ({ type: 'step', step })),
      ...gaps.map((gap) => ({ type: 'gap', gap })),
      { type: 'end' },
    ];
    const head = { format: guardLog.name, version: 1, run };
    yield events
      .map((event, sequence) => `${JSON.stringify({ ...head, sequence, ...event })}\n`)
      .join('');
  }
}
