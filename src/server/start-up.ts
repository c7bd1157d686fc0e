import type { ScanService } from './jobs/scan-service.ts';
import type { Log } from './log.ts';
import { createMetrics } from './metrics.ts';
import type { Services } from './services.ts';
import { openStore } from './store/open-store.ts';

export interface ProcessOptions {
  /** The path of a SQLite file, or a PostgreSQL URL. */
  db: string;
  storageKey?: string | undefined;
  openScans(): Promise<ScanService>;
  log: Log;
}

type Stop = () => Promise<unknown>;

/** Opens the services and starts the rest. All is stopped in reverse order, also if starting fails. */
export async function startUp<T extends object>(
  options: ProcessOptions,
  start: (services: Services, onStop: (stop: Stop) => void) => Promise<T>,
): Promise<T & { close(): Promise<void> }> {
  const { db: location, storageKey, log } = options;
  const stops: Stop[] = [];
  const close = async (): Promise<void> => {
    for (const stop of stops.splice(0).reverse()) await stop();
  };
  try {
    const [opened, started] = [openStore({ location, storageKey, log }), options.openScans()];
    stops.push(
      () => opened.then((store) => store.db.destroy()).catch(() => {}),
      () => started.then((scans) => scans.close()).catch(() => {}),
    );
    const [store, scans] = await Promise.all([opened, started]);
    const services = { store, scans, log, metrics: createMetrics() };
    return { ...(await start(services, (stop) => stops.push(stop))), close };
  } catch (error) {
    await close();
    throw error;
  }
}
