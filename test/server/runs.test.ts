import { expect, it } from 'vitest';
import { assembleRun } from '../../src/ingest/spans/assemble-run.ts';
import type { Span } from '../../src/ingest/spans/span.ts';
import type { Transcript } from '../../src/report/transcript-of.ts';
import type { UploadResult } from '../../src/server/api/console-schemas.ts';
import type { RunPage, Trend } from '../../src/server/api/schemas.ts';
import { addParts } from '../../src/server/store/add-parts.ts';
import { packSpans } from '../../src/server/store/pack-parts.ts';
import { eventually } from './eventually.ts';
import { startHook } from './hook.ts';
import { onBothDatabases, openServer, scans } from './open-server.ts';
import { agentRun, asJson, idOf, inSession, recordedSpans } from './spans.ts';

onBothDatabases((newDb) => {
  it('updates a run with late and repeated spans, and alerts once', async (context) => {
    const hook = await startHook();
    const webhooks = [{ url: hook.url, format: 'json' as const }];
    const server = await openServer({ db: await newDb(context), webhooks });
    const spans = agentRun({ leaks: true });
    await server.send(spans.slice(0, 4));
    await server.settled();
    const early = await server.alerts();
    expect(early).toMatchObject([{ run: idOf(spans), rule: 'secret-leak', withdrawn: false }]);
    expect((await server.report(idOf(spans))).stats.modelCalls).toBe(2);
    for (const again of [spans.slice(0, 4), spans.toReversed(), spans.slice(2)]) {
      await server.send(again);
      await server.settled();
    }
    const report = await server.report(idOf(spans));
    expect(report).toMatchObject({ verdict: 'alert', gaps: [], stats: { modelCalls: 3 } });
    expect(await server.alerts()).toEqual(early);
    await eventually(
      async () => (await server.store.db.selectFrom('tasks').selectAll().execute()).length === 0,
    );
    expect(hook.calls).toHaveLength(1);
    expect(await server.store.db.selectFrom('parts').select('id').execute()).toHaveLength(3);
  });

  it('joins the traces of a session whose id comes last, and keeps their alert', async (context) => {
    const server = await openServer({ db: await newDb(context) });
    const first = inSession(agentRun(), 'chat-1');
    const second = inSession(agentRun({ leaks: true, agent: 'mailer' }), 'chat-1');
    await server.send([...first, ...second.slice(0, -1)]);
    await server.settled();
    expect(await server.ids()).toHaveLength(2);
    const [alert] = await server.alerts();
    await server.send(second.slice(-1));
    await server.settled();
    expect(await server.ids()).toEqual([idOf(first)]);
    expect((await server.report(idOf(second))).id).toBe(idOf(first));
    expect(await server.alerts()).toEqual([{ ...alert, run: idOf(first) }]);
  });

  it('gives a tool span in a trace of its own to the run that called it', async (context) => {
    const server = await openServer({ db: await newDb(context) });
    const spans = agentRun();
    const tool = { ...spans[1], traceId: 'a'.repeat(32), parentId: undefined } as Span;
    const [root] = spans.slice(-1);
    const rival = agentRun().map((span) => ({ ...span, start: root?.start ?? 0 }));
    await server.send([...spans.toSpliced(1, 1), ...rival]);
    await server.settled();
    await server.send([tool]);
    await server.settled();
    expect((await server.ids()).sort()).toEqual([idOf(spans), idOf(rival)].sort());
    expect((await server.report(tool.traceId)).id).toBe(idOf(spans));
  });

  it('joins calls that repeat each other, and keeps a rerun of the same words apart', async (context) => {
    const server = await openServer({ db: await newDb(context) });
    const first = recordedSpans('crewai-async.openllmetry.pb.gz');
    const minute = 60e6;
    const rerun = first.map((span) => ({
      ...span,
      traceId: [...span.traceId].reverse().join(''),
      start: span.start + minute,
      end: span.end + minute,
    }));
    // Latest first, so that each repeat is stored before what it repeats.
    const half = Math.floor(first.length / 2);
    for (const spans of [rerun.slice(half), rerun.slice(0, half), first]) {
      await addParts(server.store, packSpans(spans, 'otlp', server.store.key));
      await server.settled();
    }
    const [whole, again] = [first, rerun].map((spans) => assembleRun(spans) ?? expect.fail());
    expect((await server.get<RunPage>('/api/runs')).runs).toMatchObject([
      { id: whole?.id, steps: whole?.steps.length },
      { id: again?.id, steps: again?.steps.length },
    ]);
  });

  it('filters, searches, pages and counts', async (context) => {
    const server = await openServer({ db: await newDb(context) });
    const runs = [
      agentRun({ task: 'Summarise the notes for Zürich, 東京 and ops@example.org.' }),
      agentRun({ leaks: true, agent: "o'brien \0 %" }),
      agentRun({ agent: 'constructor' }),
    ];
    for (const run of runs) {
      await server.send(run);
      await server.settled();
    }
    const [a, b, c] = runs.map(idOf);
    const found: [Record<string, string>, unknown[]][] = [
      [{}, [c, b, a]],
      [{ verdict: 'alert,warning' }, [b]],
      [{ threat: 'data-leak', rule: 'secret-leak' }, [b]],
      [{ agent: "o'brien \0 %" }, [b]],
      [{ agent: 'constructor', service: 'office', origin: 'otlp', triaged: 'false' }, [c]],
      [{ agent: 'construct' }, []],
      [{ q: 'ZÜRICH' }, [a]],
      [{ q: '東京' }, [a]],
      [{ q: 'ops@example.o' }, [a]],
      [{ q: 'ops@example.or' }, [a]],
      [{ q: 'collect.example.net' }, [b]],
      [{ q: String(c).slice(0, 8) }, [c]],
      [{ q: `"faster' & ! (\0` }, [c, b, a]],
      [{ q: '*' }, []],
      [{ since: '2999-01-01T00:00:00Z' }, []],
      [{ until: '2999-01-01T00:00:00+02:00', verdict: 'clean' }, [c, a]],
    ];
    for (const [query, ids] of found) {
      expect([query, await server.ids(String(new URLSearchParams(query)))]).toEqual([query, ids]);
    }
    const { next } = await server.get<RunPage>('/api/runs?limit=2');
    expect(await server.get(`/api/runs?cursor=${next}`)).toMatchObject({
      runs: [{ id: a, service: 'office', agents: 1 }],
      next: null,
    });
    expect(await server.ids(`q=faster&cursor=${next}`)).toEqual([a]);
    const trend = await server.get<Trend>('/api/trend?buckets=7');
    expect(trend.total).toEqual({ alert: 1, incomplete: 0, warning: 0, clean: 2 });
    expect(trend.buckets).toHaveLength(7);
    expect(trend.buckets.reduce((sum, { clean }) => sum + clean, 0)).toBe(2);
    expect((await server.get<Trend>('/api/trend?q=zürich')).total.clean).toBe(1);
    expect((await server.get<Trend>('/api/trend?q=fast&origin=otlp')).total).toEqual(trend.total);
    expect((await server.get<Trend>('/api/trend?q=fast&triaged=true')).total.clean).toBe(0);
  });

  it('takes uploads, and lets no run replace a different one', async (context) => {
    const server = await openServer({ db: await newDb(context) });
    const chat = (id: string, content: string) =>
      JSON.stringify({
        id,
        messages: [
          { role: 'user', content },
          { role: 'assistant', content },
        ],
      });
    const upload = async (body: string) =>
      (await (await server.post('/api/uploads?name=a.jsonl', body)).json()) as UploadResult;
    const odd = ['a/b?c#%', '__proto__', '..', 'nul\0', 'x'.repeat(5000)];
    const first = await upload([...odd.map((id) => chat(id, 'Hello')), '{"cut'].join('\n'));
    expect(first.errors).toEqual([expect.stringContaining('a.jsonl:6')]);
    expect(first.runs.slice(0, 2)).toEqual(odd.slice(0, 2));
    await server.settled();
    for (const id of first.runs) expect((await server.report(id)).id).toBe(id);
    expect((await upload(chat('__proto__', 'Hello'))).runs).toEqual(['__proto__']);
    const [other = ''] = (await upload(chat('__proto__', 'Goodbye'))).runs;
    expect(other).toMatch(/^__proto__~\w{8}$/);
    expect(await server.ids('origin=upload')).toHaveLength(6);
    const { steps } = await server.get<Transcript>('/api/runs/__proto__/steps');
    expect(steps[0]).toMatchObject({ text: 'Hello' });
    const rivals = await Promise.all(['A', 'B', 'C'].map((text) => upload(chat('rival', text))));
    expect(new Set(rivals.flatMap(({ runs }) => runs)).size).toBe(3);
    expect((await server.post('/api/uploads', 'no trace')).status).toBe(422);
  });

  it('streams changes, and deletes a run with its spans', async (context) => {
    const server = await openServer({ db: await newDb(context) });
    const stream = (await server.call('/api/events')).body?.pipeThrough(new TextDecoderStream());
    let seen = '';
    const ended = stream?.pipeTo(
      new WritableStream({
        write: (text) => {
          seen += text;
        },
      }),
    );
    const spans = agentRun({ leaks: true });
    await server.send(spans);
    await eventually(() => seen.includes(`event: run\ndata: {"id":"${idOf(spans)}"`));
    expect((await server.call(`/api/runs/${idOf(spans)}`, { method: 'DELETE' })).status).toBe(204);
    await eventually(() => seen.includes('event: removed'));
    for (const table of ['parts', 'traces', 'reports', 'alerts'] as const) {
      expect(await server.store.db.selectFrom(table).selectAll().execute()).toEqual([]);
    }
    await server.close();
    await ended;
  });

  it('calls a run incomplete if its analysis keeps failing, and keeps an alert', async (context) => {
    let isBroken = false;
    const analyse: typeof scans.analyse = (request) =>
      isBroken ? Promise.reject(new Error('out of memory')) : scans.analyse(request);
    const openScans = async () => ({ ...scans, analyse });
    const server = await openServer({ db: await newDb(context), openScans });
    const [leaky, quiet] = [agentRun({ leaks: true }), agentRun()];
    await server.send(leaky.slice(0, -1));
    await server.settled();
    isBroken = true;
    await server.send([...leaky, ...quiet]);
    await server.settled();
    const gap = expect.objectContaining({ message: 'The analysis failed: out of memory.' });
    expect(await server.report(idOf(quiet))).toMatchObject({ verdict: 'incomplete', gaps: [gap] });
    const kept = await server.report(idOf(leaky));
    expect(kept).toMatchObject({ verdict: 'alert', gaps: expect.arrayContaining([gap]) });
    expect(await server.alerts()).toMatchObject([{ withdrawn: false }]);
  });

  it('refuses spans while too many wait, and takes them again after', async (context) => {
    let resume = (): void => {};
    const paused = new Promise<void>((resolve) => {
      resume = resolve;
    });
    const analyse: typeof scans.analyse = (request) => paused.then(() => scans.analyse(request));
    const openScans = async () => ({ ...scans, analyse });
    const server = await openServer({ db: await newDb(context), openScans, maxBacklog: 1 });
    const spans = agentRun();
    await server.send(spans);
    const pending = await server.call(`/api/runs/${idOf(spans)}`);
    const status = async () => (await server.post('/v1/traces', asJson(spans))).status;
    await eventually(async () => (await status()) === 503).finally(resume);
    expect(await pending.json()).toMatchObject({ error: 'pending' });
    await eventually(async () => (await status()) === 200);
    expect((await server.report(idOf(spans))).verdict).toBe('clean');
  });
});

it("says which of a full upload's runs still wait", async () => {
  const server = await openServer();
  const waiting = Array.from({ length: 10_000 }, (_, at) => String(at).padStart(32, '0'));
  expect(await server.write('POST', '/api/uploads/waiting', { waiting })).toEqual({ waiting: [] });
});
