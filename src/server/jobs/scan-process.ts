import { once } from 'node:events';
import { messageOf } from '../../core/errors.ts';
import type { ScanService } from './scan-service.ts';

export type Method = 'analyse' | 'readUpload';
type Call = { id: number; method: Method; request: never };
/** Reply 0 answers the start, with the service's concurrency. */
export type Reply = { id: number; result: unknown } | { id: number; error: string };

/** The child's side of a scan pool. It lives as long as its parent does. */
export async function serveScans<Settings>(
  open: (settings: Settings) => Promise<ScanService>,
): Promise<void> {
  const reply = (message: Reply): void => void process.send?.(message, () => {});
  // A terminal's Ctrl-C reaches every process, and the parent wants running work finished.
  process.on('SIGINT', () => {}).on('SIGTERM', () => {});
  let service: ScanService | undefined;
  process.on('disconnect', async () => {
    await service?.close();
    process.exit();
  });
  const [settings] = await once(process, 'message');
  try {
    service = await open(settings);
  } catch (error) {
    return reply({ id: 0, error: messageOf(error) });
  }
  process.on('message', async ({ id, method, request }: Call) => {
    try {
      reply({ id, result: await service[method](request) });
    } catch (error) {
      reply({ id, error: messageOf(error) });
    }
  });
  reply({ id: 0, result: service.concurrency });
}
