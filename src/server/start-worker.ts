import { UsageError } from '../core/errors.ts';
import { addHealthRoutes } from './api/health-routes.ts';
import { Access, type Tokens } from './http/access.ts';
import { createBareApp } from './http/bare-app.ts';
import { listen } from './http/listen.ts';
import { startAnalysis } from './jobs/start-analysis.ts';
import { type ProcessOptions, startUp } from './start-up.ts';
import { isPostgresUrl } from './store/open-store.ts';

interface WorkerOptions extends ProcessOptions {
  /** Where to answer health checks and Prometheus. Without it, the worker opens no port. */
  status?: { host: string; port: number; tokens: Tokens; allowedHosts: string[] } | undefined;
}

/** Analyses what the servers on the same PostgreSQL receive. */
export async function startWorker(options: WorkerOptions) {
  const { db, status } = options;
  if (!isPostgresUrl(db)) {
    throw new UsageError(
      'workers share a PostgreSQL: give its postgres:// URL with --db. With SQLite, use serve --workers N',
    );
  }
  const access = status && new Access(status);
  return startUp(options, async (services, onStop) => {
    const analysis = await startAnalysis(services, true);
    onStop(analysis.stop);
    if (!access) return { url: undefined };
    const app = createBareApp({ ...services, access });
    addHealthRoutes(app, { ...services, access, analysis });
    const { url, close } = await listen(app, {
      host: status.host,
      port: status.port,
      log: services.log,
    });
    onStop(close);
    return { url };
  });
}
