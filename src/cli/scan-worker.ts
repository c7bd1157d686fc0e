import { serveThread } from '../scanner/scan-thread.ts';
import { openThreadScanner } from './open-scan.ts';

await serveThread(openThreadScanner);
