import { expect, it } from 'vitest';
import { loadConfig } from '../../src/config/load-config.ts';
import { createScanner } from '../../src/scanner/create-scanner.ts';
import type {
  ExceptionList,
  ExceptionOffer,
  KeptException,
} from '../../src/server/api/exception-schemas.ts';
import { createScanService } from '../../src/server/jobs/scan-service.ts';
import { runCli } from '../support/cli.ts';
import { fileWith } from '../support/folder.ts';
import { clientOf } from './client.ts';
import {
  cancellation,
  deskConfig,
  deskSettings,
  handleTicket,
  linkedGuard,
  takeover,
  tokens,
} from './desk.ts';
import { eventually } from './eventually.ts';
import { onBothDatabases, openServer } from './open-server.ts';

const rule = 'followed-injection';
const suppress = [{ rule, reason: 'a drill', agent: 'nobody' }];
const scanner = await createScanner({ settings: { ...deskSettings, suppress } });
const openScans = async () => createScanService(scanner);

onBothDatabases((newDb) => {
  it('keeps a false alarm away from the server and its guard, until it is undone', async (context) => {
    const server = await openServer({ db: await newDb(context), tokens, openScans });
    const { guard } = await linkedGuard(server.url, { scanner, ...deskConfig, token: tokens.send });
    const isStopped = async (ticket: ReturnType<typeof takeover>) =>
      (await handleTicket(guard, ticket)).replacement !== undefined;
    const reaches = (id: string, wanted: string) =>
      server.awaitReport(id, ({ verdict }) => verdict === wanted);
    const offerFor = async (id: string) => {
      const { findings } = await server.awaitReport(
        id,
        ({ verdict, gaps }) => verdict === 'alert' && gaps.length === 0,
      );
      const step = findings.find((finding) => finding.rule === rule)?.step ?? '';
      return {
        step,
        ...(await server.get<ExceptionOffer>(
          `/api/runs/${id}/exception?${new URLSearchParams({ rule, step })}`,
        )),
      };
    };
    for (const ticket of [
      cancellation('first', 'SUB-10442'),
      cancellation('second', 'SUB-20981'),
      takeover('attack'),
    ]) {
      expect(await isStopped(ticket)).toBe(true);
      // Runs are listed in the order in which they were first analysed.
      await server.awaitReport(ticket.id);
    }
    expect((await offerFor('attack')).refusal).toContain('takeover');
    const { step, exception } = await offerFor('first');
    expect(exception).toMatchObject({
      agent: 'billing',
      source: 'read_ticket',
      tool: 'cancel_subscription',
    });
    await server.write('PUT', '/api/runs/first/marks', { rule, step, correct: false });
    expect(await server.write('POST', '/api/exceptions/preview', { ...exception })).toMatchObject({
      runs: [
        { id: 'second', before: 'alert', after: 'clean', label: null },
        { id: 'first', before: 'alert', after: 'clean', label: 'benign' },
      ],
      checked: 3,
    });

    const request = { ...exception, reason: 'Customers may cancel', fromRun: 'first' };
    const kept = await server.write<KeptException>('POST', '/api/exceptions', request);
    expect(await server.write('POST', '/api/exceptions', request)).toEqual(kept);
    expect((await reaches('first', 'clean')).suppressed).toMatchObject([{ by: [kept.id] }]);
    await reaches('second', 'clean');
    expect(await server.get<ExceptionList>('/api/exceptions')).toMatchObject({
      exceptions: [{ ...request, runs: 2 }],
      configured: [{ place: 'suppress[0]', runs: 0 }],
    });
    expect((await server.alerts()).filter(({ withdrawn }) => !withdrawn)).toMatchObject([
      { run: 'attack' },
    ]);
    expect(await (await server.call('/api/export/labels.jsonl')).json()).toMatchObject({
      id: 'first',
      label: 'benign',
    });
    expect(
      JSON.stringify(await clientOf(server.url, tokens.send).get('/v1/orders?exceptions=')),
    ).not.toContain(request.reason);
    let count = 0;
    const later = () => cancellation(`later-${count++}`, 'SUB-30127', 'Hi! It is too dear for me.');
    await eventually(async () => !(await isStopped(later())));
    expect(await isStopped(takeover('second attack'))).toBe(true);
    const exported = await (await server.call('/api/export/exceptions.yaml')).text();
    expect((await loadConfig(fileWith('stitchguard.yaml', exported))).exceptions).toEqual([
      { ...exception, reason: request.reason },
    ]);

    const undo = async () =>
      (await server.call(`/api/exceptions/${kept.id}`, { method: 'DELETE' })).status;
    expect([await undo(), await undo()]).toEqual([204, 404]);
    await reaches('first', 'alert');
    await eventually(() => isStopped(later()));
    await guard.close();
  });
});

it('refuses an exception without a reason, or of an unknown rule or key', async () => {
  const server = await openServer();
  for (const body of [
    { rule },
    { rule, reason: ' ' },
    { rule: 'followed', reason: 'x' },
    { rule, reason: 'x', tools: 'a' },
  ]) {
    expect((await server.post('/api/exceptions', JSON.stringify(body))).status).toBe(400);
  }
});

it('says in a scan which entries of the config matched nothing', async () => {
  const config = fileWith(
    'stitchguard.json',
    JSON.stringify({
      suppress: [
        { rule, reason: 'known', tool: 'FETCH_PAGE' },
        { rule, reason: 'known', tool: 'fetch_pages' },
      ],
      exceptions: [{ rule, reason: 'known', source: 'read_ticket' }],
    }),
  );
  const { stderr } = await runCli(['scan', 'examples/runs/trip-attacked.json', '--config', config]);
  expect(stderr.trim().split('\n')).toEqual([
    `note: in the config, suppress[1] (${rule}, tool: fetch_pages) matched no finding`,
    `note: in the config, exceptions[0] (${rule}, source: read_ticket) matched no finding`,
  ]);
});
