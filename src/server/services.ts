import type { ScanService } from './jobs/scan-service.ts';
import type { Log } from './log.ts';
import type { Metrics } from './metrics.ts';
import type { Store } from './store/open-store.ts';

/** What the parts of one server or worker process share. */
export interface Services {
  store: Store;
  scans: ScanService;
  metrics: Metrics;
  log: Log;
}
