import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { afterAll, describe, onTestFinished, type TestContext } from 'vitest';
import { defaultSettings, type Settings } from '../../src/core/settings.ts';
import { createScanner } from '../../src/scanner/create-scanner.ts';
import { rules } from '../../src/scanner/rules.ts';
import { createScanService } from '../../src/server/jobs/scan-service.ts';
import { createLog } from '../../src/server/log.ts';
import { type ServerOptions, startServer } from '../../src/server/start-server.ts';
import { openStore } from '../../src/server/store/open-store.ts';
import { countBacklog } from '../../src/server/store/tasks.ts';
import { defaultTopics } from '../../src/server/topics.ts';
import { folderWith } from '../support/folder.ts';
import { requires } from '../support/requires.ts';
import { clientOf } from './client.ts';
import { eventually } from './eventually.ts';
import { noPostgres, type Postgres, postgresBin, startPostgres } from './postgres.ts';

export const log = createLog({ level: 'silent', json: true });

export function recordingLog() {
  const lines: string[] = [];
  return { lines, log: pino({}, { write: (line) => void lines.push(line) }) };
}

export const scanner = await createScanner();
export const withEveryRule = { openScans: async () => createScanService(scanner) };

/** One rule that no training moves, so that these tests are about the server alone. */
export const onlyLeaks: Settings['rules'] = {
  ...Object.fromEntries(rules.map(({ id }) => [id, 'off' as const])),
  'secret-leak': 'alert',
};
export const scans = createScanService(
  await createScanner({ settings: { ...defaultSettings, rules: onlyLeaks } }),
);

export const newFile = (): string => join(folderWith(), 'server.db');

/** A SQLite file and its log, as text. Another process reads them: closing a file drops its locks. */
export const filesOf = (db: string): string =>
  execFileSync('cat', [db, `${db}-wal`].filter(existsSync), {
    encoding: 'latin1',
    maxBuffer: 2 ** 28,
  });

/** A server in this process, closed when the test ends, with a second connection to its store. */
export async function openServer(options: Partial<ServerOptions> = {}) {
  const { db = newFile(), storageKey, tokens } = options;
  const server = await startServer({
    host: '127.0.0.1',
    port: 0,
    version: '0.0.0',
    analyses: true,
    retentionMs: Number.POSITIVE_INFINITY,
    maxBacklog: 1000,
    openScans: async () => scans,
    // Tests that count a run's messages leave its incident's out.
    notify: defaultTopics.filter((topic) => topic !== 'incident'),
    log,
    ...options,
    db,
  });
  const store = await openStore({ location: db, storageKey, log });
  const close = async (): Promise<void> =>
    void (await Promise.all([server.close(), store.db.destroy()]));
  onTestFinished(close);
  return {
    ...clientOf(server.url, tokens?.admin ?? server.key),
    key: server.key,
    db,
    store,
    close,
    /** Resolves once all that was sent is analysed. */
    settled: () => eventually(async () => (await countBacklog(store.db)) === 0),
  };
}

/** Runs the same tests against SQLite and PostgreSQL. */
export function onBothDatabases(tests: (newDb: (context: TestContext) => Promise<string>) => void) {
  describe('on SQLite', () => tests(async () => newFile()));
  describe('on PostgreSQL', () => {
    let cluster: Promise<Postgres> | undefined;
    afterAll(async () => (await cluster)?.remove());
    tests(async (context) => {
      requires(context, postgresBin, noPostgres);
      cluster ??= startPostgres();
      return (await cluster).newDatabase();
    });
  });
}
