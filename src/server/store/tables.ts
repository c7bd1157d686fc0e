import type { Generated } from 'kysely';
import type { Verdict } from '../../core/report.ts';
import type { Approval, Intervention } from '../api/guard-schemas.ts';
import type { Order, RunSummary } from '../api/schemas.ts';

export type Origin = RunSummary['origin'];

/** The most telling kind of span in a trace. */
export const holds = { plumbing: 0, tools: 1, agents: 2 } as const;

/**
 * Times are milliseconds since 1970 unless they end in `_us`, and flags are 0 or 1. Text from a
 * trace is kept inside JSON, since a column cannot hold all of it: see `storable`.
 */
export interface Tables {
  /** The version of the tables, what is known of the storage key, and the state of upkeep. */
  stitchguard: { name: string; value: string };
  /** A trace, a guard's log of one run, or an uploaded run. */
  traces: {
    id: string;
    run_key: number | null;
    holds: number;
    /** The call that a trace of tool spans alone answers. */
    call_id: string | null;
    /** By the sender's clock, in microseconds. */
    first_us: number;
    last_us: number;
    received_at: number;
    updated_at: number;
    /** Its session is too large to be read as one run. */
    is_apart: number;
  };
  /** What one request held of one trace, sealed. Never changed once written. */
  parts: {
    id: Generated<number>;
    trace_id: string;
    digest: string;
    origin: Origin;
    spans: number;
    bytes: number;
    body: Uint8Array;
  };
  /** `session` is a digest of the session's id. */
  sessions: { session: string; trace_id: string };
  /** What a call that is a trace of its own said, or repeated of an earlier one. It links the two. */
  echoes: { digest: string; is_repeat: number; at_us: number; trace_id: string };
  /** The spans of a trace, and the parents that did not come with their children. */
  span_ids: { id: string; is_parent: number; trace_id: string };
  /** Work that is owed. It is written with the data that it is about, and deleted with its result. */
  tasks: {
    /** `analysis` with a trace's id as the key, or a webhook's id with a message's. */
    kind: string;
    key: string;
    /** Changes whenever there is more to do. */
    revision: string;
    due_at: number;
    attempts: number;
    payload: string | null;
    /** The run that the payload quotes. */
    run_key: number | null;
  };
  runs: {
    key: Generated<number>;
    id: string;
    verdict: Verdict;
    origin: Origin;
    received_at: number;
    updated_at: number;
    /** How many parts the analysis saw, so that an older one never replaces it. */
    parts: number;
    /** The label that a person chose, or else the one that the marks imply. */
    label: RunSummary['label'];
    chosen_label: RunSummary['label'];
    /** The rest of its summary, as JSON. */
    details: string;
  };
  /** Gzipped JSON, with secrets masked. */
  reports: { run_key: number; report: Uint8Array; transcript: Uint8Array };
  /** The index of words. `rowid` is the run's key. */
  run_terms: { rowid: number; terms: string };
  /** The services, agents and rules of each run, which the filters suggest. */
  run_names: { facet: string; folded: string; name: string; run_key: number };
  /** `finding` is the JSON of a rule and a step, and `body` that of the rest. */
  alerts: {
    key: Generated<number>;
    id: string;
    run_key: number;
    finding: string;
    body: string;
    raised_at: number;
    withdrawn: number;
  };
  /** What linked guards did. `body` is the JSON of all that no other column holds. */
  interventions: {
    key: Generated<number>;
    id: string;
    run_key: number;
    kind: Intervention['kind'];
    body: string;
    raised_at: number;
  };
  /** The guards' questions. `question`, `note` and `answered_by` are JSON. */
  approvals: {
    key: Generated<number>;
    id: string;
    /** A digest of the run and of the exact call. */
    call: string;
    run_id: string;
    status: Approval['status'];
    question: string;
    note: string;
    /** A digest of the asker that took the answer. */
    collector: string | null;
    asked_at: number;
    expires_at: number;
    answered_at: number | null;
    answered_by: string | null;
  };
  /** `id` is a digest of what it excuses. */
  exceptions: { key: Generated<number>; id: string; body: string; created_at: number };
  /** What runs stored in memories and files. `body` is the JSON of a `Write` without its prints. */
  writes: { key: Generated<number>; id: string; run_key: number; body: string };
  /** The earliest write of each print to each place. `owner` and `place` are digests. */
  write_prints: {
    owner: string;
    print: number;
    place: string;
    at: number;
    /** The id of its run's first part. */
    arrival: number;
    write_key: number;
  };
  /** What recent runs read, sealed, and the JSON of what they were told of it. */
  readings: {
    run_key: number;
    owner: string;
    arrival: number;
    /** Of its last reading, or 0. */
    at: number;
    saved_at: number;
    recalled: string;
    prints: Uint8Array;
  };
  /** It quotes no run. An `unopened` one has had only warnings. */
  incidents: {
    key: Generated<number>;
    id: string;
    status: 'unopened' | 'open' | 'resolved' | 'merged';
    merged_into: number | null;
    opened_at: number | null;
    resolved_at: number | null;
    /** JSON. */
    note: string;
    /** The webhooks know that it is open. */
    is_told: number;
    /** The key of its latest sighting with an alert. */
    latest: number;
  };
  /** The digests that lead to each incident. */
  indicators: { id: string; incident_key: number };
  /** `body` is the JSON of a `Sighting`, and `id` its digest. */
  sightings: {
    key: Generated<number>;
    id: string;
    run_key: number;
    incident_key: number;
    is_alert: number;
    at: number;
    ran: number;
    stopped: number;
    body: string;
  };
  /** A sighting's own run, and those that stored its text. */
  reached: { sighting_key: number; run_id: string; incident_key: number };
  /** `body` is the JSON of an `Indicator`. It outlasts the runs that it came from. */
  blocks: { id: string; incident_key: number; body: string };
  /** `id` is a digest of the finding's rule and step. */
  marks: { run_key: number; id: string; body: string };
  orders: {
    id: Generated<number>;
    /** A digest of the agent and the run. */
    subject: string;
    run_id: string | null;
    action: Order['action'];
    body: string;
    given_at: number;
  };
  /** The last few minutes' changes, for the live feed of every server. */
  events: { id: Generated<number>; name: string; data: string; at: number; run_key: number | null };
  /** The console's cookies that are in force, by a digest that is keyed with their token. */
  sign_ins: { id: string; expires_at: number };
  /** The webhooks that some server delivers to, by a digest of their addresses. */
  webhooks: { id: string; seen_at: number; topics: string };
}
