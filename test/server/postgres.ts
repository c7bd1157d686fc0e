import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from '../support/free-port.ts';
import { eventually } from './eventually.ts';

const folders = [
  process.env.STITCHGUARD_POSTGRES_BIN,
  ...(process.env.PATH?.split(delimiter) ?? []),
];
export const postgresBin = folders.find((folder) => folder && existsSync(join(folder, 'initdb')));
export const pgBouncer = [...folders, '/usr/sbin']
  .map((folder) => join(folder ?? '', 'pgbouncer'))
  .find(existsSync);
export const noPostgres = 'no initdb on PATH: source .ci/setup/postgres.sh';

/** PostgreSQL refuses to run as root. */
function owner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

export async function query(url: string, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(statement).finally(() => client.end());
}

/** A PgBouncer in front of one database. With few connections, clients have to share sessions. */
export async function startPgBouncer(database: string, mode: 'session' | 'transaction') {
  const [url, port] = [new URL(database), await freePort()];
  const folder = mkdtempSync(join(tmpdir(), 'stitchguard-pgbouncer-'));
  const user = owner();
  if (user) chownSync(folder, user.uid, user.gid);
  const settings = `[databases]
* = host=127.0.0.1 port=${url.port} user=test
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = ${mode}
default_pool_size = ${mode === 'session' ? 40 : 4}
server_reset_query_always = 1
`;
  writeFileSync(join(folder, 'pgbouncer.ini'), settings);
  const pooler = spawn(pgBouncer ?? '', ['pgbouncer.ini'], {
    ...user,
    cwd: folder,
    stdio: 'ignore',
  });
  url.port = String(port);
  await eventually(() => query(url.href, 'select 1').catch(() => false));
  return {
    url: url.href,
    remove(): void {
      pooler.kill('SIGKILL');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;

/** A cluster of its own, on loopback, in a temporary folder. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'stitchguard-postgres-'));
  const user = owner();
  if (user) chownSync(folder, user.uid, user.gid);
  const as = { ...user, cwd: folder };
  const tool = (name: string): string => join(postgresBin ?? '', name);
  const setUp = [
    '-D',
    folder,
    '-U',
    'test',
    '-A',
    'trust',
    '-E',
    'UTF8',
    '--no-locale',
    '--no-sync',
  ];
  await promisify(execFile)(tool('initdb'), setUp, as);
  const port = await freePort();
  const urlOf = (name: string): string => `postgres://test@127.0.0.1:${port}/${name}`;
  const run = (statement: string) => query(urlOf('postgres'), statement);
  let server: ChildProcess;
  const start = async (): Promise<void> => {
    const args = ['-D', folder, '-p', String(port), '-h', '127.0.0.1', '-k', folder];
    server = spawn(tool('postgres'), args, { ...as, stdio: 'ignore' });
    await eventually(() => run('select 1').catch(() => false));
  };
  /** An immediate shutdown: nothing is flushed, and the next start recovers as from a crash. */
  const crash = async (): Promise<void> => {
    if (server.kill('SIGQUIT')) await once(server, 'exit');
  };
  await start();
  return {
    start,
    crash,
    async newDatabase(): Promise<string> {
      const name = `test_${randomUUID().slice(0, 8)}`;
      await run(`create database ${name}`);
      return urlOf(name);
    },
    async remove(): Promise<void> {
      await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
