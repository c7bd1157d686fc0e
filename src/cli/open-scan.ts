import { existsSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { loadBaseline } from '../baseline/file/load-baseline.ts';
import type { Config } from '../config/load-config.ts';
import { createScanner, type Scanner, type ScannerOptions } from '../scanner/create-scanner.ts';
import { defaultJobs, poolScanner } from '../scanner/scan-pool.ts';
import { type ScannerFlags, scannerOptionsOf } from './scanner-options.ts';
import { printNotice } from './terminal.ts';

/** What every thread of a scan is told. Its files are read once, since they may be pipes. */
export interface ScanSetup {
  options: ScannerOptions;
  /** Set with --policy. */
  replay: { policy: Config['policy'] | undefined } | undefined;
}

const largeStep = 2 ** 22;

// An entry of the build. Run from its sources, a scan has one thread.
const script = new URL('./scan-worker.js', import.meta.url);

export async function openThreadScanner({ options, replay }: ScanSetup): Promise<Scanner> {
  const scanner = await createScanner(options);
  if (!replay) return scanner;
  return (await import('./scan-policy.ts')).withPolicy(scanner, replay.policy);
}

/**
 * V8 lets a heap grow to four times what is live before it collects, which nearly doubles the peak
 * of a long scan. Inlining this much code, and collecting on several threads, cost more CPU than
 * they save. A short scan is left alone: a changed flag voids Node's cache of compiled code.
 */
const longScanFlags = '--heap-growing-percent=60 --no-turbo-inlining --no-parallel-scavenge';

function tuningV8(scanner: Scanner): Scanner {
  const timer = setTimeout(() => setFlagsFromString(longScanFlags), 300).unref();
  return {
    ...scanner,
    async scanRun(run) {
      const isLarge = run.steps.some((step) => 'text' in step && step.text.length > largeStep);
      if (!isLarge) return scanner.scanRun(run);
      // No timer fires while a step is read.
      clearTimeout(timer);
      setFlagsFromString(
        '--heap-growing-percent=5 --optimize-for-size --semi-space-growth-factor=1',
      );
      // Reading the judge's file takes memory for a moment, which had better not be at the peak.
      await scanner.models.injection.openJudge();
      return scanner
        .scanRun(run)
        .finally(() =>
          setFlagsFromString(
            `${longScanFlags} --no-optimize-for-size --semi-space-growth-factor=2`,
          ),
        );
    },
  };
}

/** The scanner of `stitchguard scan`, which spreads a long scan over the cores. */
export async function openScan(
  flags: ScannerFlags & { jobs?: number; policy?: boolean },
): Promise<Scanner> {
  const given = await scannerOptionsOf(flags);
  const baseline = flags.baseline === undefined ? undefined : await loadBaseline(flags.baseline);
  const setup: ScanSetup = {
    options: { ...given, baseline },
    replay: flags.policy ? { policy: given.settings?.policy } : undefined,
  };
  const scanner = tuningV8(await openThreadScanner(setup));
  const { jobs = defaultJobs() } = flags;
  // A model's limits hold for the whole scan, so it has one thread.
  if (jobs === 1 || given.model !== undefined || !existsSync(script)) return scanner;
  return poolScanner({ scanner, jobs, script, setup, onNotice: printNotice });
}
