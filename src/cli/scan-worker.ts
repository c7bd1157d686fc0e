import { serveThread } from '../library/scan-thread.ts';
import { openThreadScanner } from './open-scan.ts';

await serveThread(openThreadScanner);
