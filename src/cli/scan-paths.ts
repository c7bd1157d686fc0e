import { InputError, UnknownFileError } from '../core/errors.ts';
import { readRuns } from '../ingest/read-runs.ts';
import type { Renderer } from '../report/renderer.ts';
import { Tally } from '../report/tally.ts';
import type { Scanner } from '../scanner/create-scanner.ts';
import { inOrder } from '../scanner/in-order.ts';
import { ScanHistory } from '../scanner/scan-history.ts';
import { isSameFile, type Output } from './output.ts';
import { Progress } from './progress.ts';
import { printError } from './terminal.ts';

/** Scans every run and writes its report at once. `cutShort` says that the reader left first. */
export async function scanPaths(options: {
  paths: string[];
  exclude?: string[] | undefined;
  scanner: Scanner;
  renderer: Renderer;
  output: Output;
  /** The file behind `output`, which may lie in a folder that is being read. */
  outputPath?: string | undefined;
  /** So may this one. */
  incidentsPath?: string | undefined;
}): Promise<{ tally: Tally; cutShort: boolean }> {
  const { paths, exclude, scanner, renderer, output, outputPath, incidentsPath } = options;
  const tally = new Tally();
  const history = new ScanHistory(scanner);
  const progress = new Progress();
  const toScreen = outputPath === undefined && process.stdout.isTTY;
  const isOutput = (file: string) =>
    [outputPath, incidentsPath].some(
      (path) => path !== undefined && path !== '-' && isSameFile(path, file),
    );
  const onSkip: typeof progress.readOptions.onSkip = (skipped) => {
    if (!isOutput(skipped.file)) progress.readOptions.onSkip(skipped);
  };
  const refuse = (error: InputError): Promise<void> => {
    tally.unreadable++;
    if (error instanceof UnknownFileError) tally.unknownFiles++;
    progress.clear();
    printError(error.message);
    return output.write(renderer.unreadable?.(error) ?? '');
  };
  const runs = readRuns(paths, { ...progress.readOptions, onSkip, exclude });
  const scanned = inOrder(
    runs,
    scanner.concurrency,
    async (run) => (run instanceof InputError ? run : { run, report: await history.scan(run) }),
    (run) => (run instanceof InputError ? 1 : (scanner.sizeOf?.(run) ?? 1)),
  );
  try {
    for await (const item of scanned) {
      if (output.closed) return { tally, cutShort: true };
      if (item instanceof InputError) {
        if (!isOutput(item.file)) await refuse(item);
        continue;
      }
      const { run } = item;
      const report = await history.settle(run, item.report);
      tally.add(report);
      const text = renderer.report(report, run);
      if (text && toScreen) progress.clear();
      await output.write(text);
      progress.countRun();
    }
  } finally {
    progress.clear();
  }
  // A scan that looked at nothing must not pass.
  if (tally.runs + tally.unreadable === 0) {
    for (const file of paths) await refuse(new InputError({ file, reason: 'it holds no run' }));
  }
  tally.incidents = history.incidents();
  await output.write(renderer.end(tally));
  return { tally, cutShort: false };
}
