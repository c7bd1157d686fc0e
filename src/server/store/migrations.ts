import { sql } from 'kysely';
import { StitchguardError } from '../../core/errors.ts';
import type { Database } from './database.ts';
import { noteDeletion } from './erase-deleted.ts';
import { readSetting, writeSetting } from './settings.ts';

interface Dialect {
  serial: string;
  blob: string;
  /** Text that sorts by its bytes. */
  name: string;
  terms: string;
  /** What keeps counting a search's runs quick. */
  counting: string;
}

const sqlite: Dialect = {
  serial: 'integer primary key autoincrement',
  blob: 'blob',
  name: 'text',
  terms: `create virtual table run_terms using fts5(
    terms, content='', contentless_delete=1, detail=none, tokenize='ascii')`,
  counting: '',
};

const postgres: Dialect = {
  serial: 'bigint generated always as identity primary key',
  blob: 'bytea',
  name: 'text collate "C"',
  terms: `create table run_terms (rowid bigint primary key, terms tsvector not null);
    create index run_terms_terms on run_terms using gin (terms)`,
  // A search reads the rows that it finds, so their terms must lie elsewhere. PostgreSQL moves
  // values out only of a row over 2 kB: the padding makes each one so, and compresses to nothing.
  counting: `alter table run_terms add column padding text default repeat(' ', 2048),
      set (toast_tuple_target = 128);
    create index runs_counted on runs (key, received_at, verdict)`,
};

/** Entry N takes a database from version N to N + 1. Add to the list; never edit a released entry. */
const migrations: ((dialect: Dialect) => string)[] = [
  ({ serial, blob, name, terms }) => `
    create table runs (
      key ${serial}, id ${name} not null unique, verdict text not null, origin text not null,
      received_at bigint not null, updated_at bigint not null, parts integer not null,
      label text, chosen_label text, details text not null);
    create index runs_verdict on runs (verdict, key);
    create index runs_origin on runs (origin, key);
    create index runs_received on runs (received_at, verdict);
    create index runs_labelled on runs (key) where label is not null;
    create table reports (
      run_key bigint primary key references runs on delete cascade,
      report ${blob} not null, transcript ${blob} not null);
    ${terms};
    create table traces (
      id ${name} primary key, run_key bigint references runs on delete cascade,
      holds integer not null, call_id text, first_us bigint not null, last_us bigint not null,
      received_at bigint not null, updated_at bigint not null);
    create index traces_run on traces (run_key, updated_at);
    create index traces_time on traces (holds, first_us, last_us);
    create table parts (
      id ${serial}, trace_id ${name} not null references traces on delete cascade,
      digest ${name} not null, origin text not null, spans integer not null,
      bytes integer not null, body ${blob} not null, unique (trace_id, digest));
    create table sessions (
      session ${name} not null, trace_id ${name} not null references traces on delete cascade,
      primary key (session, trace_id));
    create index sessions_trace on sessions (trace_id);
    create table echoes (
      digest ${name} not null, is_repeat integer not null, at_us bigint not null,
      trace_id ${name} not null references traces on delete cascade,
      primary key (digest, is_repeat, at_us, trace_id));
    create index echoes_trace on echoes (trace_id);
    create table tasks (
      kind ${name} not null, key ${name} not null, ticket text not null, version integer not null,
      due_at bigint not null, claimed integer not null, attempts integer not null, payload text,
      primary key (kind, key));
    create index tasks_due on tasks (kind, due_at);
    create table alerts (
      key ${serial}, id text not null, run_key bigint not null references runs on delete cascade,
      finding text not null, body text not null, raised_at bigint not null,
      withdrawn integer not null, unique (run_key, id));
    create table marks (
      run_key bigint not null references runs on delete cascade, id text not null,
      body text not null, primary key (run_key, id));
    create table orders (
      id ${serial}, subject text not null unique, run_id ${name}, action text not null,
      body text not null, given_at bigint not null);
    create table events (id ${serial}, name text not null, data text not null, at bigint not null);
    create table webhooks (id text primary key, seen_at bigint not null)`,
  // Version 1 read a session of over 1,000 traces as many runs, so such sessions are read again.
  ({ serial, blob, name, counting }) => `
    update tasks set due_at = 0 where claimed = 1;
    alter table tasks drop column claimed;
    alter table tasks drop column version;
    alter table tasks rename column ticket to revision;
    alter table tasks add column run_key bigint references runs on delete cascade;
    create index tasks_run on tasks (run_key) where run_key is not null;
    insert into tasks (kind, key, revision, due_at, attempts)
      select 'analysis', min(trace_id), 'migrated', 0, 0
      from sessions join traces on traces.id = trace_id
      group by session having count(distinct run_key) > 1
      on conflict do nothing;
    delete from events;
    alter table events add column run_key bigint references runs on delete cascade;
    create index events_run on events (run_key);
    alter table traces add column is_apart integer not null default 0;
    create table span_ids (
      id ${name} not null, is_parent integer not null,
      trace_id ${name} not null references traces on delete cascade,
      primary key (id, is_parent, trace_id));
    create index span_ids_trace on span_ids (trace_id);
    create table sign_ins (id text primary key, expires_at bigint not null);
    alter table webhooks add column topics text not null default 'alert';
    create index alerts_raised on alerts (raised_at);
    create table interventions (
      key ${serial}, id text not null, run_key bigint not null references runs on delete cascade,
      kind text not null, body text not null, raised_at bigint not null, unique (run_key, id));
    create index interventions_raised on interventions (raised_at);
    create table approvals (
      key ${serial}, id ${name} not null unique, call ${name} not null, run_id ${name} not null,
      status text not null, question text not null, note text not null, collector text,
      asked_at bigint not null, expires_at bigint not null, answered_at bigint,
      answered_by text);
    create index approvals_call on approvals (call);
    create index approvals_run on approvals (run_id);
    create index approvals_status on approvals (status, expires_at);
    create table exceptions (
      key ${serial}, id ${name} not null unique, body text not null, created_at bigint not null);
    create table writes (
      key ${serial}, id text not null, run_key bigint not null references runs on delete cascade,
      body text not null, unique (run_key, id));
    create table write_prints (
      owner ${name} not null, print bigint not null, place ${name} not null, at bigint not null,
      arrival bigint not null, write_key bigint not null references writes on delete cascade,
      primary key (owner, print, place));
    create index write_prints_write on write_prints (write_key);
    create table readings (
      run_key bigint primary key references runs on delete cascade, owner ${name} not null,
      arrival bigint not null, at bigint not null, saved_at bigint not null,
      recalled text not null, prints ${blob} not null);
    create index readings_arrival on readings (owner, arrival);
    create index readings_at on readings (owner, at);
    create index readings_saved on readings (saved_at);
    create table incidents (
      key ${serial}, id ${name} not null unique, status text not null,
      merged_into bigint references incidents on delete cascade, opened_at bigint,
      resolved_at bigint, note text not null, is_told integer not null, latest bigint not null);
    create index incidents_latest on incidents (status, latest);
    create index incidents_merged on incidents (merged_into);
    create table indicators (
      id ${name} primary key, incident_key bigint not null references incidents on delete cascade);
    create index indicators_incident on indicators (incident_key);
    create table sightings (
      key ${serial}, id text not null, run_key bigint not null references runs on delete cascade,
      incident_key bigint not null references incidents, is_alert integer not null,
      at bigint not null, ran integer not null, stopped integer not null, body text not null,
      unique (run_key, id));
    create index sightings_totals on sightings (incident_key, is_alert, at, ran, stopped);
    create index sightings_incident on sightings (incident_key, key);
    create table reached (
      sighting_key bigint not null references sightings on delete cascade,
      run_id ${name} not null, incident_key bigint not null, primary key (sighting_key, run_id));
    create index reached_incident on reached (incident_key, run_id);
    create index reached_run on reached (run_id);
    create table blocks (
      id ${name} primary key, incident_key bigint not null references incidents,
      body text not null);
    create index blocks_incident on blocks (incident_key);
    create table run_names (
      facet ${name} not null, folded ${name} not null, name text not null,
      run_key bigint not null references runs on delete cascade,
      primary key (facet, folded, run_key));
    create index run_names_run on run_names (run_key);
    ${counting}`,
];

/** Brings the tables up to date in one transaction. Processes that start together take turns. */
export async function migrate(database: Database): Promise<void> {
  await database.transaction(async (tx) => {
    await database.lock(tx, 'migrations');
    if (database.isPostgres) {
      // BullMQ would make its own, but fails now and then if two processes start together.
      for (const schema of ['stitchguard', 'stitchguard_jobs']) {
        const { rows } = await sql`select 1 from pg_namespace where nspname = ${schema}`.execute(
          tx,
        );
        if (rows.length === 0) await sql`create schema ${sql.id(schema)}`.execute(tx);
      }
    } else {
      const { rows } = await sql<{ name: string }>`select name from sqlite_master`.execute(tx);
      if (rows.length > 0 && !rows.some(({ name }) => name === 'stitchguard')) {
        throw new StitchguardError('it holds the tables of another program');
      }
    }
    await sql`create table if not exists stitchguard (name text primary key, value text not null)`.execute(
      tx,
    );
    const version = Number((await readSetting(tx, 'version')) ?? 0);
    if (version > migrations.length) {
      throw new StitchguardError(
        `its tables are of version ${version}, and this Stitchguard knows ${migrations.length}: upgrade Stitchguard`,
      );
    }
    for (const migration of migrations.slice(version)) {
      const statements = migration(database.isPostgres ? postgres : sqlite).split(';');
      for (const statement of statements.filter((text) => text.trim()))
        await sql.raw(statement).execute(tx);
    }
    if (version === 1) await noteDeletion(database, tx, 'unzeroed');
    await writeSetting(tx, 'version', String(migrations.length));
  });
}
