import { counted } from '../core/phrases.ts';
import { printNotice } from './terminal.ts';

const quietStartMs = 700;
const redrawMs = 100;
const barWidth = 24;

type Screen = Pick<NodeJS.WriteStream, 'isTTY' | 'write'>;

/** A progress bar on standard error. It shows only on a terminal, once the work proves long. */
export class Progress {
  readonly #screen: Screen;
  #nextDraw = performance.now() + quietStartMs;
  #drawn = false;
  #runs = 0;
  #bytes: { bytesRead: number; bytesTotal?: number } = { bytesRead: 0 };

  constructor(screen: Screen = process.stderr) {
    this.#screen = screen;
  }

  /** For `readRuns`: they move the bar, and tell of files that are passed over. */
  readonly readOptions = {
    onProgress: (bytes: { bytesRead: number; bytesTotal?: number }): void => {
      this.#bytes = bytes;
      this.#draw();
    },
    onSkip: ({ file, reason }: { file: string; reason: string }): void => {
      this.clear();
      printNotice(`skipped ${file}: ${reason}`);
    },
  };

  countRun(): void {
    this.#runs++;
    this.#draw();
  }

  /** Call before anything else is printed. */
  clear(): void {
    if (this.#drawn) this.#screen.write('\r\x1b[K');
    this.#drawn = false;
  }

  #draw(): void {
    const now = performance.now();
    if (!this.#screen.isTTY || process.env.TERM === 'dumb' || now < this.#nextDraw) return;
    this.#nextDraw = now + redrawMs;
    const { bytesRead, bytesTotal } = this.#bytes;
    const share = bytesTotal ? Math.min(1, bytesRead / bytesTotal) : undefined;
    const read =
      share === undefined
        ? `${(bytesRead / 1e6).toFixed(1)} MB`
        : `[${'='.repeat(Math.floor(share * barWidth)).padEnd(barWidth)}] ${Math.floor(share * 100)}%`;
    this.#screen.write(`\r${read}  ${counted(this.#runs, 'run')}\x1b[K`);
    this.#drawn = true;
  }
}
