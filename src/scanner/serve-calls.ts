import { isMainThread } from 'node:worker_threads';
import { messageOf } from '../core/errors.ts';

interface Service {
  concurrency: number;
  close(): Promise<void>;
}

/** Without a method, it asks for the service's concurrency. */
export type Call = { method?: string | undefined; request?: unknown; setup?: unknown };
/** A worker that has just started asks for the setup, which is too large to go with every call. */
export type Reply = { result: unknown } | { error: string; isOpen: boolean } | 'needs-setup';

/** The worker's side of `startPool`. Its script exports the result as the default. */
export function serveCalls<Setup>(open: (setup: Setup) => Promise<Service>) {
  let opening: Promise<Service> | undefined;
  const running = new Set<Promise<Reply>>();
  const exit = async (): Promise<void> => {
    await opening?.then((service) => service.close()).catch(() => {});
    process.exit();
  };
  if (isMainThread) {
    // Ctrl-C or a service manager signals every process, and the parent wants running work finished.
    process.on('SIGINT', () => {}).on('disconnect', exit);
    process.on('SIGTERM', () => Promise.all(running).then(() => setImmediate(exit)));
  }

  async function answer({ method, request, setup }: Call): Promise<Reply> {
    if (!opening && setup === undefined) return 'needs-setup';
    let service: Service | undefined;
    try {
      opening ??= open(setup as Setup);
      service = await opening;
      if (method === undefined) return { result: service.concurrency };
      return { result: await Reflect.get(service, method)(request) };
    } catch (error) {
      if (!service) opening = undefined;
      return { error: messageOf(error), isOpen: service !== undefined };
    }
  }

  return (call: Call): Promise<Reply> => {
    const reply = answer(call).finally(() => running.delete(reply));
    running.add(reply);
    return reply;
  };
}
