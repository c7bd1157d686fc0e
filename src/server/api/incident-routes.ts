import { ownerKey } from '../../core/owner.ts';
import type { App, Backend } from '../http/context.ts';
import { Refusal } from '../http/refusal.ts';
import { limits } from '../limits.ts';
import type { Db } from '../store/database.ts';
import { addBlocks, removeBlocks } from '../store/incidents/blocks.ts';
import { changeIncident, setStatus } from '../store/incidents/change-incidents.ts';
import { findIncident, listIncidents, readIncident } from '../store/incidents/read-incidents.ts';
import type { IncidentRow } from '../store/incidents/sync-sightings.ts';
import { storedId } from '../store/pack-parts.ts';
import { recall } from '../store/recall.ts';
import { findRun } from '../store/runs.ts';
import {
  blockRequestSchema,
  type Incident,
  incidentListQuerySchema,
  incidentPageSchema,
  incidentQuerySchema,
  incidentSchema,
  recallRequestSchema,
  recallSchema,
  statusRequestSchema,
} from './incident-schemas.ts';
import { described, idParams, json, jsonBody, needs, problems } from './route-parts.ts';

/** Those on the incident's first page or, where `ids` are given, on any. */
async function toBlock(tx: Db, row: IncidentRow, ids: string[] | undefined) {
  const found = new Map<string, Incident['indicators'][number]>();
  const missing = () => ids?.find((id) => !found.has(id));
  let cursor: string | undefined;
  do {
    const { indicators, next } = await readIncident(tx, row, cursor);
    for (const one of indicators) if (one.kind !== 'source') found.set(one.id, one);
    cursor = next ?? undefined;
  } while (cursor && missing());
  if (missing())
    throw new Refusal(
      400,
      'bad-request',
      `${missing()} is no destination or text of this incident`,
    );
  return [...found.values()].filter(({ id, blocked }) => !blocked && (ids?.includes(id) ?? true));
}

function addRecallRoute(app: App, backend: Backend): void {
  const { store } = backend;
  app.openapi(
    {
      method: 'post',
      path: '/v1/recall',
      summary: 'Ask which earlier runs stored a text, as a guard does',
      ...needs(backend, 'send'),
      request: { body: jsonBody(recallRequestSchema) },
      responses: { 200: json(recallSchema, 'The writes, with none of their text.'), ...problems },
    },
    async (call) => {
      const { run, owner, reading } = call.req.valid('json');
      const own = await findRun(store.db, run);
      const reader = { owner: ownerKey(owner), keys: own ? [own.key] : [], arrival: Infinity };
      // The details quote other runs, which the right to send does not cover.
      const recalled = (await recall(store, reader, [reading])).map(({ details, ...one }) => one);
      return call.json({ recalled }, 200);
    },
  );
}

export function addIncidentRoutes(app: App, backend: Backend): void {
  const { store, log } = backend;
  const path = '/api/incidents/{id}';
  const responses = { 200: json(incidentSchema, 'The incident.'), ...problems };
  addRecallRoute(app, backend);

  function shown(row: IncidentRow | undefined, cursor?: string): Promise<Incident> {
    if (!row) throw new Refusal(404, 'not-found', 'no incident has this id');
    return readIncident(store.db, row, cursor);
  }

  app.openapi(
    {
      method: 'get',
      path: '/api/incidents',
      summary: 'List the incidents',
      ...needs(backend, 'read'),
      request: { query: described(incidentListQuerySchema) },
      responses: { 200: json(incidentPageSchema, 'A page of incidents.'), ...problems },
    },
    async (call) => {
      const query = call.req.valid('query');
      const run = query.run && ((await findRun(store.db, query.run))?.id ?? storedId(query.run));
      return call.json(await listIncidents(store.db, { ...query, run }), 200);
    },
  );

  app.openapi(
    {
      method: 'get',
      path,
      summary: 'Get an incident: where it began, what it reached, and what to undo',
      ...needs(backend, 'read'),
      request: { params: idParams, query: described(incidentQuerySchema) },
      responses,
    },
    async (call) => {
      const row = await findIncident(store.db, call.req.valid('param').id);
      return call.json(await shown(row, call.req.valid('query').cursor), 200);
    },
  );

  app.openapi(
    {
      method: 'put',
      path: `${path}/status`,
      summary: 'Resolve or reopen an incident',
      ...needs(backend, 'manage'),
      request: { params: idParams, body: jsonBody(statusRequestSchema) },
      responses,
    },
    async (call) => {
      const row = await changeIncident(store, call.req.valid('param').id, async (tx, found) => {
        await setStatus(tx, found, call.req.valid('json'));
        return [];
      });
      if (row) log.info({ id: row.id, by: call.get('actor') }, `an incident is now ${row.status}`);
      return call.json(await shown(row), 200);
    },
  );

  app.openapi(
    {
      method: 'post',
      path: `${path}/block`,
      summary: "Block an incident's destinations and texts in all linked guards",
      ...needs(backend, 'manage'),
      request: { params: idParams, body: jsonBody(blockRequestSchema) },
      responses,
    },
    async (call) => {
      const row = await changeIncident(store, call.req.valid('param').id, async (tx, found) => {
        const added = await toBlock(tx, found, call.req.valid('json').indicators);
        if (await addBlocks(tx, found.key, added)) return [['blocks', {}]];
        throw new Refusal(409, 'too-many', `a server keeps ${limits.blocks} blocks: lift some`);
      });
      if (row) log.info({ id: row.id, by: call.get('actor') }, 'an incident was blocked');
      return call.json(await shown(row), 200);
    },
  );

  app.openapi(
    {
      method: 'delete',
      path: `${path}/block`,
      summary: "Lift an incident's blocks",
      ...needs(backend, 'loosen'),
      request: { params: idParams },
      responses,
    },
    async (call) => {
      const row = await changeIncident(store, call.req.valid('param').id, async (tx, found) => {
        await removeBlocks(tx, found.key);
        return [['blocks', {}]];
      });
      if (row) log.info({ id: row.id, by: call.get('actor') }, "an incident's blocks were lifted");
      return call.json(await shown(row), 200);
    },
  );
}
