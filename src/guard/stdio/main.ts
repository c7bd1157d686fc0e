import { serveGuard } from './serve-guard.ts';

// The client may be gone before the last answers, and the log must still get its end.
process.stdout.on('error', () => {});
await serveGuard({ input: process.stdin, write: (line) => process.stdout.write(line) });
