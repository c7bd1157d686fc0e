/**
 * The queue of questions. It lives in the database alone, so it outlasts restarts and any server can
 * take any request. Every change holds one lock, which keeps two servers from asking
 * twice, answering twice, or giving one yes to two guards.
 */
import { randomBytes } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { Actor } from '../api/field-schemas.ts';
import type { Approval, ApprovalPage } from '../api/guard-schemas.ts';
import { limits } from '../limits.ts';
import type { Database, Db } from './database.ts';
import { digestOf } from './digest.ts';
import { addEvents } from './events.ts';
import { storedId } from './pack-parts.ts';
import { countOf, isoTime, pageOf } from './read-rows.ts';
import type { Tables } from './tables.ts';
import { addApprovalDeliveries } from './webhooks.ts';

type Row = Selectable<Tables['approvals']>;
type Status = Approval['status'];

function approvalOf(row: Row): Approval {
  const isLate = row.status === 'pending' && row.expires_at <= Date.now();
  return {
    id: row.id,
    status: isLate ? 'expired' : row.status,
    question: JSON.parse(row.question),
    askedAt: isoTime(row.asked_at),
    expiresAt: isoTime(row.expires_at),
    answeredAt: row.answered_at === null ? null : isoTime(row.answered_at),
    answeredBy: JSON.parse(row.answered_by ?? 'null'),
    note: JSON.parse(row.note),
    collected: row.collector !== null,
  };
}

function inTurn<T>(database: Database, work: (tx: Db) => Promise<T>): Promise<T> {
  return database.transaction(async (tx) => {
    await database.lock(tx, 'approvals');
    return work(tx);
  });
}

/** The events come last: a delivery may wait for its run, whose analysis needs their lock. */
async function announce(database: Database, tx: Db, rows: Row[]): Promise<void> {
  for (const row of rows)
    await addApprovalDeliveries(tx, { ...approvalOf(row), status: row.status });
  await addEvents(
    database,
    tx,
    rows.map(({ id, status }) => ['approval', { id, status }]),
  );
}

const countPending = (db: Db): Promise<number> =>
  countOf(db.selectFrom('approvals').where('status', '=', 'pending'));

/**
 * The question about exactly this call of this run: a new one, or one that is unanswered, denied,
 * or approved and not yet taken. Undefined if the queue is full.
 */
export function askApproval(
  database: Database,
  question: Approval['question'],
  seconds: number,
): Promise<{ id: string; isNew: boolean } | undefined> {
  // What the person is shown counts too, so that no sender can pass off one call as another.
  const { id: _, ...shown } = question.step;
  const call = digestOf(question.run, question.id, shown);
  return inTurn(database, async (tx) => {
    const now = Date.now();
    const open = await tx
      .selectFrom('approvals')
      .select('id')
      .where('call', '=', call)
      .where('expires_at', '>', now)
      .where((eb) => eb('collector', 'is', null).or('status', '=', 'denied'))
      .executeTakeFirst();
    if (open) return { id: open.id, isNew: false };
    if ((await countPending(tx)) >= limits.pendingApprovals) return undefined;
    const row = await tx
      .insertInto('approvals')
      .values({
        id: `ap_${randomBytes(16).toString('hex')}`,
        call,
        run_id: storedId(question.run),
        status: 'pending',
        question: JSON.stringify(question),
        note: 'null',
        asked_at: now,
        expires_at: now + Math.ceil(seconds * 1000),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await announce(database, tx, [row]);
    return { id: row.id, isNew: true };
  });
}

/** Undefined unless the question is still open: the first answer stands. */
export function answerApproval(
  database: Database,
  id: string,
  { approved, note, by }: { approved: boolean; note?: string | undefined; by: Actor },
): Promise<Approval | undefined> {
  return inTurn(database, async (tx) => {
    const row = await tx
      .updateTable('approvals')
      .set({
        status: approved ? 'approved' : 'denied',
        answered_at: Date.now(),
        answered_by: JSON.stringify(by),
        note: JSON.stringify(note ?? null),
      })
      .where('id', '=', id)
      .where('status', '=', 'pending')
      .where('expires_at', '>', Date.now())
      .returningAll()
      .executeTakeFirst();
    if (row) await announce(database, tx, [row]);
    return row && approvalOf(row);
  });
}

/** The state of a question for one asker. A yes goes to the first that comes for it in time. */
export async function collectAnswer(
  database: Database,
  id: string,
  asker: string,
): Promise<Status | 'gone'> {
  const collector = digestOf(asker);
  const read = (db: Db) =>
    db
      .selectFrom('approvals')
      .select(['status', 'collector', 'expires_at'])
      .where('id', '=', id)
      .executeTakeFirst();
  // Expiry wakes those who wait, so a question that is pending needs no lock.
  if ((await read(database.db))?.status === 'pending') return 'pending';
  return inTurn(database, async (tx) => {
    const row = await read(tx);
    if (!row) return 'gone';
    const { status } = row;
    if (status === 'approved' && row.collector !== null)
      return row.collector === collector ? status : 'gone';
    if (status === 'expired' || row.collector !== null) return status;
    if (status === 'approved' && row.expires_at + limits.collectMs <= Date.now()) return 'expired';
    await tx.updateTable('approvals').set({ collector }).where('id', '=', id).execute();
    await addEvents(database, tx, [['approval', { id, status }]]);
    return status;
  });
}

/** Settles the questions whose time is up, and returns how many there were. */
export async function expireApprovals(database: Database): Promise<number> {
  const late = (db: Db) =>
    db
      .selectFrom('approvals')
      .select('key')
      .where('status', '=', 'pending')
      .where('expires_at', '<=', Date.now())
      .limit(200);
  if (!(await late(database.db).executeTakeFirst())) return 0;
  return inTurn(database, async (tx) => {
    const update = tx.updateTable('approvals').set({ status: 'expired' });
    const rows = await update.where('key', 'in', late(tx)).returningAll().execute();
    await announce(database, tx, rows);
    return rows.length;
  });
}

export async function findApproval(db: Db, id: string): Promise<Approval | undefined> {
  const row = await db.selectFrom('approvals').selectAll().where('id', '=', id).executeTakeFirst();
  return row && approvalOf(row);
}

export async function listApprovals(
  db: Db,
  options: {
    status?: Status[] | undefined;
    run?: string | undefined;
    limit: number;
    cursor?: string | undefined;
  },
): Promise<ApprovalPage> {
  const { status, run, limit, cursor } = options;
  let query = db.selectFrom('approvals').selectAll();
  if (status) query = query.where('status', 'in', status);
  if (run !== undefined) query = query.where('run_id', '=', storedId(run));
  if (cursor !== undefined) query = query.where('key', '<', Number(cursor));
  const { page, next } = pageOf(
    await query
      .orderBy('key', 'desc')
      .limit(limit + 1)
      .execute(),
    limit,
  );
  return { approvals: page.map(approvalOf), pending: await countPending(db), next };
}
