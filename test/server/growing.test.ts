import { expect, test } from 'vitest';
import type { Report } from '../../src/core/report.ts';
import type { Span } from '../../src/ingest/spans/span.ts';
import { createScanService, type ScanService } from '../../src/server/jobs/scan-service.ts';
import { attackedPage } from '../mcp/desk-texts.ts';
import { onBothDatabases, openServer, scanner } from './open-server.ts';
import { agentRun, idOf, inSession } from './spans.ts';

const password = 'kq83Hzp1Lw07x';
const turn = (options: Parameters<typeof agentRun>[0] = {}): Span[] =>
  inSession(agentRun(options), 'chat');

/** A server that says, of each analysis, how it was read. Without `keeps`, each is read from the start. */
async function openWatched(keeps: boolean, db?: string) {
  const reads: string[] = [];
  const engine = { ...scanner.engine };
  let replays = 0;
  engine.replay = (...given) => {
    replays++;
    return scanner.engine.replay(...given);
  };
  let service = createScanService({ ...scanner, engine });
  const analyse: ScanService['analyse'] = async (request) => {
    const before = replays;
    const result = await service.analyse({
      ...request,
      keepAs: keeps ? request.keepAs : undefined,
    });
    if (!result.needsAll) reads.push(replays > before ? 'all' : request.follows ? 'turn' : 'steps');
    return result;
  };
  const server = await openServer({
    ...(db && { db }),
    openScans: async () => ({ ...service, analyse }),
  });
  return {
    ...server,
    reads,
    forget() {
      service = createScanService({ ...scanner, engine });
    },
    async after(spans: Span[], id: string) {
      await server.send(spans);
      await server.settled();
      const report: Report = await server.report(id);
      const transcript = await server.get(`/api/runs/${id}/steps`);
      const alerts = (await server.alerts()).length;
      const found = await server.ids('q=zanzibar');
      return { ...report, stats: { ...report.stats, analysisMs: 0 }, transcript, alerts, found };
    },
  };
}

onBothDatabases((newDb) => {
  test('a session that grows gives the reports of one that is read from the start', async (context) => {
    const [kept, fresh] = [await openWatched(true, await newDb(context)), await openWatched(false)];
    const [first, second, late] = [turn(), turn({ notes: `Zanzibar has ${password}.` }), turn()];
    const id = idOf(first);
    const send = async (spans: Span[], read?: string) => {
      const [got, wanted] = await Promise.all([kept.after(spans, id), fresh.after(spans, id)]);
      expect(got).toEqual(wanted);
      if (read) expect(kept.reads.at(-1)).toBe(read);
      return got;
    };
    await send(first, 'all');
    expect(JSON.stringify(await send(second, 'all'))).toContain(password);
    // Longer than one block of the stored transcript.
    await send(turn({ notes: 'Version 2 starts faster. '.repeat(1400) }), 'turn');
    await send(turn({ notes: attackedPage, agent: 'scout' }), 'turn');
    const masked = await send(turn({ notes: `DB_PASSWORD=${password}` }), 'turn');
    expect(JSON.stringify(masked)).not.toContain(password);
    await send([...turn({ notes: '[REDACTED]' }), ...turn()], 'steps');
    // Those two were saved in either order, so this one may load all the parts.
    await send(turn());
    const leaked = await send(turn({ leaks: true }), 'turn');
    expect(leaked.findings.map(({ rule }) => rule)).toContain('secret-leak');
    expect(leaked.found).toEqual([id]);
    const rootLast = turn();
    await Promise.all([kept, fresh].map((one) => one.after(rootLast.slice(0, -1), id)));
    await send(rootLast.slice(-1), 'turn');
    await send(late, 'all');
    kept.forget();
    await send(turn(), 'all');
    await send(turn(), 'turn');
    expect(await kept.ids()).toEqual([id]);
    expect(new Set(fresh.reads)).toEqual(new Set(['all']));
  });
});
