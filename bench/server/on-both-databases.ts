import { newDatabase, startServe } from '../server-process.ts';
import { builtCli } from '../support/cli.ts';

export type Server = Awaited<ReturnType<typeof startServe>>;

/** Measures a new server on SQLite, then another on PostgreSQL. `fill` runs before each starts. */
export async function onBothDatabases<Figures>(
  measure: (server: Server, location: string) => Promise<Figures>,
  fill?: (location: string) => Promise<void>,
): Promise<Record<'sqlite' | 'postgres', Figures>> {
  async function on(usePostgres: boolean): Promise<Figures> {
    const { location, remove } = await newDatabase(usePostgres);
    try {
      await fill?.(location);
      const server = await startServe(builtCli, location);
      return await measure(server, location).finally(() => server.stop());
    } finally {
      await remove();
    }
  }
  return { sqlite: await on(false), postgres: await on(true) };
}
