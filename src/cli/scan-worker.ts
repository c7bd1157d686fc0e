import { serveCalls } from '../scanner/serve-calls.ts';
import { openThreadScanner, type ScanSetup } from './open-scan.ts';
import { openScanner, type ScannerFlags } from './scanner-options.ts';

/** A thread of `scan`, or a process of `serve` and `worker`. */
export default serveCalls(async (setup: ScanSetup | { flags: ScannerFlags }) => {
  if (!('flags' in setup)) return openThreadScanner(setup);
  const { createScanService } = await import('../server/jobs/scan-service.ts');
  return createScanService(await openScanner(setup.flags), { earlyStop: setup.flags.earlyStop });
});
