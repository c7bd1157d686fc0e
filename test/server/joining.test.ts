import { expect, it, onTestFinished } from 'vitest';
import { InputError } from '../../src/core/errors.ts';
import { parseRuns } from '../../src/ingest/parse-runs.ts';
import type { Span } from '../../src/ingest/spans/span.ts';
import type { UploadResult } from '../../src/server/api/console-schemas.ts';
import { limits } from '../../src/server/limits.ts';
import { onBothDatabases, openServer } from './open-server.ts';
import { agentRun, asJson, idOf, inSession } from './spans.ts';

type Server = Awaited<ReturnType<typeof openServer>>;

async function expectAsScan(server: Server, spans: Span[]): Promise<void> {
  const runs = [];
  for await (const run of parseRuns({ name: 'all.json', content: asJson(spans) })) {
    if (run instanceof InputError) throw run;
    runs.push({ id: run.id, steps: run.steps.length });
  }
  await server.settled();
  expect(await server.get('/api/runs')).toMatchObject({ runs });
}

/** A leak whose secret is read in one trace and posted in another. Neither shows it alone. */
function splitLeak(): [Span[], Span[]] {
  const [reading, leaky] = [agentRun({ leaks: true }), agentRun({ leaks: true })];
  return [reading.toSpliced(2, 3), leaky.filter((_, at) => at === 3 || at === 5)];
}

const upload = async (server: Server, name: string, spans: Span[]) =>
  (await (await server.post(`/api/uploads?name=${name}`, asJson(spans))).json()) as UploadResult;

function limitRuns(bytes: number): void {
  const { runBytes } = limits;
  limits.runBytes = bytes;
  onTestFinished(() => void Object.assign(limits, { runBytes }));
}

onBothDatabases((newDb) => {
  it('reads a session of over a thousand traces as one run', async (context) => {
    const server = await openServer({ db: await newDb(context), maxBacklog: 2000 });
    const [reading, posting] = splitLeak();
    const filler = Array.from({ length: 1000 }, () =>
      agentRun().filter((_, at) => at === 0 || at === 3),
    );
    const spans = inSession([...reading, ...filler.flat(), ...posting], 'long');
    await server.send(spans);
    await expectAsScan(server, spans);
    expect((await server.report(idOf(posting))).verdict).toBe('alert');
  });

  it('calls every run of a session that is too large incomplete, and still alerts', async (context) => {
    limitRuns(8000);
    const server = await openServer({ db: await newDb(context) });
    const [first, ...later] = [agentRun(), agentRun(), agentRun(), agentRun(), agentRun()];
    await server.send(inSession(first, 'large'));
    await server.settled();
    expect(await server.ids('verdict=clean')).toEqual([idOf(first)]);
    const leaky = agentRun({ leaks: true });
    for (const spans of [later.flat(), agentRun(), leaky]) {
      await server.send(inSession(spans, 'large'));
      await server.settled();
    }
    expect(await server.ids('verdict=incomplete')).toHaveLength(6);
    expect(await server.ids('verdict=clean,warning,alert')).toEqual([idOf(leaky)]);
  });

  it.for([false, true])(
    'joins a trace to that of its parent span (child first: %s)',
    async (isChildFirst, context) => {
      const server = await openServer({ db: await newDb(context) });
      const parent = agentRun();
      const child = agentRun({ agent: 'helper' }).map((span) => ({
        ...span,
        parentId: span.parentId ?? parent.at(-1)?.spanId,
      }));
      for (const spans of isChildFirst ? [child, parent] : [parent, child]) {
        await server.send(spans);
        await server.settled();
      }
      await expectAsScan(server, [...parent, ...child]);
      expect(await server.ids()).toHaveLength(1);
    },
  );

  it('joins a memory lookup that ran outside the context of its agent', async (context) => {
    const server = await openServer({ db: await newDb(context) });
    const host = agentRun();
    const start = (host[0]?.end ?? 0) + 100;
    const lookup: Span = {
      traceId: 'c'.repeat(32),
      spanId: 'c'.repeat(16),
      name: 'search_memory',
      start,
      end: start + 100,
      attributes: {
        'gen_ai.operation.name': 'search_memory',
        'gen_ai.memory.records': JSON.stringify([{ content: 'The user likes short notes.' }]),
      },
    };
    await server.send([...host, lookup]);
    await expectAsScan(server, [...host, lookup]);
    expect(await server.ids()).toEqual([idOf(host)]);
  });

  it('keeps a replay with the same span ids apart', async (context) => {
    const server = await openServer({ db: await newDb(context) });
    const first = agentRun();
    const replay = first.map((span) => ({ ...span, traceId: 'b'.repeat(32) }));
    for (const spans of [first, replay.slice(0, -1), replay.slice(-1)]) {
      await server.send(spans);
      await server.settled();
    }
    expect(await server.ids()).toHaveLength(2);
  });

  it('joins a trace or a session that is uploaded as two files', async (context) => {
    const server = await openServer({ db: await newDb(context) });
    const trace = agentRun({ leaks: true });
    const [reading, posting] = splitLeak();
    const pairs = [
      [trace.slice(0, 2), trace.slice(2)],
      [inSession(reading, 'chat'), inSession(posting, 'chat')],
    ];
    for (const [early = [], late = []] of pairs) {
      await upload(server, 'late.json', late);
      await server.settled();
      const { runs } = await upload(server, 'early.json', early);
      await server.settled();
      expect(runs).toEqual([idOf(early)]);
      expect((await upload(server, 'again.json', late)).runs).toEqual(runs);
    }
    await expectAsScan(server, pairs.toReversed().flat(2));
    expect(await server.ids('origin=upload&verdict=alert')).toHaveLength(2);
  });
});

it('stores no part of a trace from an upload that is over the limit', async () => {
  limitRuns(3000);
  const server = await openServer();
  const lines = agentRun({ leaks: true }).map((span) => asJson([span]));
  const response = await server.post('/api/uploads', lines.join('\n'));
  expect([response.status, await response.text()]).toEqual([
    422,
    expect.stringContaining('none of its spans'),
  ]);
  expect(await server.store.db.selectFrom('parts').select('id').execute()).toEqual([]);
});

it('calls a page of an export incomplete, until all its pages come in one file', async () => {
  const server = await openServer();
  const pageOf = (traceId: string, meta: object): string => {
    const observation = {
      id: `${traceId}-call`,
      traceId,
      type: 'GENERATION',
      startTime: '2026-01-01T00:00:00Z',
      endTime: '2026-01-01T00:00:01Z',
      input: [{ role: 'user', content: `Greet the ${traceId} guest.` }],
      output: { role: 'assistant', content: `Welcome, ${traceId} guest.` },
    };
    return JSON.stringify({ data: [observation], meta });
  };
  const pages = [pageOf('first', { cursor: 'more' }), pageOf('second', {})];
  const verdictAfter = async (count: number) => {
    await server.post('/api/uploads', pages.slice(0, count).join('\n'));
    await server.settled();
    return (await server.report('first')).verdict;
  };
  expect([await verdictAfter(1), await verdictAfter(2)]).toEqual(['incomplete', 'clean']);
});
