import { type Finding, isAttackThreat, type Report } from '../../core/report.ts';
import type { Triage } from '../api/schemas.ts';
import type { Database, Db } from './database.ts';
import { digestOf } from './digest.ts';
import { addEvents } from './events.ts';
import { countOf } from './read-rows.ts';
import { type RunRow, summaryOf } from './runs.ts';

type Mark = Triage['marks'][number];
type Change =
  { mark: Omit<Mark, 'correct'> & { correct: boolean | null } } | { label: Triage['label'] };

export async function marksOf(db: Db, key: number): Promise<Mark[]> {
  const query = db.selectFrom('marks').select('body').where('run_key', '=', key).orderBy('id');
  return (await query.execute()).map(({ body }) => JSON.parse(body));
}

/** A report's findings, each with what a person said of it. A mark outlasts an exception for it. */
export function judgedFindings(report: Report, marks: Mark[]) {
  const said = new Map(marks.map((mark) => [JSON.stringify([mark.rule, mark.step]), mark.correct]));
  const judged = (finding: Finding) => {
    return { ...finding, correct: said.get(JSON.stringify([finding.rule, finding.step])) };
  };
  const hidden = report.suppressed.map(judged).filter(({ correct }) => correct !== undefined);
  return [...report.findings.map(judged), ...hidden];
}

/** What the marks say of the run as a whole, if they settle it. */
export function impliedLabel(report: Report, marks: Mark[]): Triage['label'] {
  const findings = judgedFindings(report, marks);
  const attacks = findings.filter(({ threat }) => isAttackThreat(threat));
  const confirmed = attacks.filter(({ correct }) => correct);
  const alerts = confirmed.filter(({ level }) => level === 'alert');
  if (alerts.some(({ threat }) => threat === 'adversarial-agent')) return 'attacked';
  if (alerts.length > 0) return 'hijacked';
  const raised = findings.filter(({ level }) => level === 'alert');
  if (raised.some(({ correct }) => correct)) return 'unsafe';
  if (raised.some(({ correct }) => correct === undefined)) return null;
  if (confirmed.length > 0) return 'ignored';
  if (findings.length > 0 && findings.every(({ correct }) => correct === false)) return 'benign';
  if (raised.length > 0) return 'safe';
  const isJudged = findings.some(({ correct }) => correct);
  return isJudged && attacks.every(({ correct }) => correct === false) ? 'unattacked' : null;
}

/** Marks a finding or labels the run. Undefined if the run is gone. */
export function triageRun(
  database: Database,
  options: { run: RunRow; report: Report; change: Change },
): Promise<Triage | undefined> {
  const { run, report, change } = options;
  return database.transaction(async (tx) => {
    const update = tx.updateTable('runs').where('key', '=', run.key).returningAll();
    const touched = await update
      .set({ updated_at: Date.now(), ...('label' in change && { chosen_label: change.label }) })
      .executeTakeFirst();
    if (!touched) return undefined;
    if ('mark' in change) {
      const id = digestOf(change.mark.rule, change.mark.step);
      await tx.deleteFrom('marks').where('run_key', '=', run.key).where('id', '=', id).execute();
      if (change.mark.correct !== null) {
        const values = { run_key: run.key, id, body: JSON.stringify(change.mark) };
        await tx.insertInto('marks').values(values).execute();
      }
    }
    const marks = await marksOf(tx, run.key);
    const label = touched.chosen_label ?? impliedLabel(report, marks);
    const row = await update.set({ label }).executeTakeFirstOrThrow();
    await addEvents(database, tx, [['run', summaryOf(row), row.key]]);
    return { label, marks };
  });
}

export async function* labelledRuns(db: Db): AsyncGenerator<RunRow> {
  for (let after: number | undefined = 0; after !== undefined; ) {
    const rows: RunRow[] = await db
      .selectFrom('runs')
      .selectAll()
      .where('label', 'is not', null)
      .where('key', '>', after)
      .orderBy('key')
      .limit(100)
      .execute();
    yield* rows;
    after = rows.at(-1)?.key;
  }
}

/** How many runs have each label, and how many have marks that settle none. */
export async function countLabels(db: Db) {
  const labels = await db
    .selectFrom('runs')
    .select(({ fn }) => ['label', fn.countAll<number>().as('runs')])
    .where('label', 'is not', null)
    .$narrowType<{ label: NonNullable<Triage['label']> }>()
    .groupBy('label')
    .orderBy('label')
    .execute();
  const marked = db.selectFrom('runs').where('key', 'in', db.selectFrom('marks').select('run_key'));
  return { labels, unsettled: await countOf(marked.where('label', 'is', null)) };
}
