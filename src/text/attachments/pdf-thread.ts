import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

export const pdfLimits = { megabytes: 32, pages: 1000, seconds: 60, memoryMegabytes: 1024 };

export interface PdfPage {
  /** As laid out, a line at a time. */
  text: string;
  /** Every string that is drawn. `text` leaves out what lies beyond the page's edge. */
  drawn: string;
  /** Comments, and what was filled into forms. */
  notes: string[];
}

export type PdfContent =
  | { pages: PdfPage[]; warnings: string[] }
  | { failure: 'pages' | 'resources' | 'encrypted' | 'damaged' };

// PDF.js skips what it cannot or may not decode, and says so only on the console.
const script = String.raw`
const { parentPort, workerData } = require('node:worker_threads');
const { getDocumentProxy, getResolvedPDFJS } = require(workerData.library);
// PDF.js needs these for fonts, and Node 20 lacks them.
ArrayBuffer.prototype.transferToFixedLength ??= function (length) { return this.slice(0, length); };
Math.sumPrecise ??= (numbers) => [...numbers].reduce((sum, number) => sum + number, 0);
let warnings;
console.warn = (message) => warnings.add(String(message).slice(0, 60));

async function readPage(page) {
  const { OPS } = await getResolvedPDFJS();
  const { items } = await page.getTextContent();
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: 0 });
  const letterOf = (glyph) => glyph.unicode ?? (glyph < -150 ? ' ' : '');
  const drawn = argsArray.filter((_, index) => fnArray[index] === OPS.showText);
  const notes = await page.getAnnotations();
  page.cleanup();
  return {
    text: items.map(({ str, hasEOL }) => (hasEOL ? str + '\n' : str)).join(''),
    drawn: drawn.map(([glyphs]) => glyphs.map(letterOf).join('')).join('\n'),
    notes: notes.flatMap((note) => [note.contentsObj?.str, note.fieldValue].flat()).filter(Boolean),
  };
}

async function read(data) {
  warnings = new Set();
  const options = { isEvalSupported: false, disableFontFace: true, maxImageSize: 0 };
  const pdf = await getDocumentProxy(data, options);
  try {
    if (pdf.numPages > workerData.maxPages) return { failure: 'pages' };
    const pages = [];
    while (pages.length < pdf.numPages) pages.push(await readPage(await pdf.getPage(pages.length + 1)));
    return { pages, warnings: [...warnings] };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

parentPort.on('message', (data) =>
  read(data)
    .catch((error) => ({ failure: error?.name === 'PasswordException' ? 'encrypted' : 'damaged' }))
    .then((content) => parentPort.postMessage(content)),
);`;

let idle: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

function startWorker(): Worker {
  const require = createRequire(import.meta.url);
  const worker = new Worker(script, {
    eval: true,
    execArgv: [],
    workerData: { library: require.resolve('unpdf'), maxPages: pdfLimits.pages },
    resourceLimits: { maxOldGenerationSizeMb: pdfLimits.memoryMegabytes / 2 },
  });
  // An error is followed by `exit`, which answers the PDF that is being read.
  worker.on('error', () => {});
  return worker.once('exit', () => {
    if (idle === worker) idle = undefined;
  });
}

function parse(bytes: Buffer): Promise<PdfContent> {
  const worker = idle ?? startWorker();
  idle = undefined;
  const deadline = performance.now() + pdfLimits.seconds * 1000;
  // Unpacked streams lie outside the heap, where `resourceLimits` does not reach.
  const maxMemory = process.memoryUsage.rss() + pdfLimits.memoryMegabytes * 2 ** 20;
  const watch = setInterval(() => {
    if (performance.now() > deadline || process.memoryUsage.rss() > maxMemory)
      void worker.terminate();
  }, 50);
  return new Promise<PdfContent>((resolve) => {
    const onExit = () => resolve({ failure: 'resources' });
    worker.once('exit', onExit).once('message', (content: PdfContent) => {
      idle = worker.off('exit', onExit);
      worker.unref();
      resolve(content);
    });
    worker.postMessage(new Uint8Array(bytes));
  }).finally(() => clearInterval(watch));
}

/**
 * Parses PDFs one at a time, in a thread that starts with the first. A few kilobytes can unpack
 * to gigabytes, and only a thread can be stopped. It also keeps PDF.js's globals from the caller.
 */
export function parsePdf(bytes: Buffer): Promise<PdfContent> {
  const content = queue.then(() => parse(bytes)).catch(() => ({ failure: 'resources' as const }));
  queue = content;
  return content;
}
