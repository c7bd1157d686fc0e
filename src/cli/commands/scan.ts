import { Command, Option } from 'commander';
import { UsageError } from '../../core/errors.ts';
import type { Level } from '../../core/report.ts';
import type { Scanner } from '../../scanner/create-scanner.ts';
import { type ExcludeFlags, excludeOption } from '../exclude-option.ts';
import { exitStatus, exitStatusOf } from '../exit-status.ts';
import { type Format, formats } from '../formats.ts';
import { numberBetween } from '../parse-number.ts';
import { addScannerOptions, type ScannerFlags, scannerInputs } from '../scanner-options.ts';
import { printNotice, styleFor } from '../terminal.ts';

interface ScanFlags extends ScannerFlags, ExcludeFlags {
  format: Format;
  out?: string;
  incidents?: string;
  failOn: Level;
  verbose?: boolean;
  quiet?: boolean;
  policy?: boolean;
  jobs?: number;
}

const afterword = `
Exit status (the first that applies):
  1  a run has an alert, or a warning with --fail-on warning
  2  a wrong option, or input that could not be read
  3  a run could not be fully inspected, or a folder holds JSON of an unknown format
  0  none of these

Examples:
  stitchguard scan trace.json
  stitchguard scan traces/ --format sarif --out results.sarif
  cat runs.jsonl.gz | stitchguard scan - --format jsonl`;

async function scanWith(scanner: Scanner, paths: string[], flags: ScanFlags): Promise<void> {
  const { format, out, failOn, verbose, quiet, exclude } = flags;
  const { openRunOutput } = await import('../open-run-output.ts');
  const { scanPaths } = await import('../scan-paths.ts');
  const output = await openRunOutput({ path: out, paths, otherInputs: scannerInputs(flags) });
  const incidents =
    flags.incidents === undefined
      ? undefined
      : await openRunOutput({
          path: flags.incidents,
          paths,
          otherInputs: [...scannerInputs(flags), ...(out ? [out] : [])],
        });
  const outputPath = out === '-' ? undefined : out;
  const look = { style: output.style, verbose, quiet };
  const plain = await formats[format](look);
  const renderer =
    flags.policy && format === 'pretty'
      ? (await import('../scan-policy.ts')).showingPolicy(plain, look)
      : plain;
  const watched = (await import('../unmatched-entries.ts')).watchEntries(scanner);
  const { tally, cutShort } = await scanPaths({
    paths,
    exclude,
    scanner: watched.scanner,
    renderer,
    output,
    outputPath,
    incidentsPath: flags.incidents,
  });
  await output.close();
  if (incidents) {
    const { visibleJson } = await import('../../report/visible.ts');
    await incidents.write(`${visibleJson(tally.incidents, 2)}\n`);
    await incidents.close();
  }
  if (outputPath !== undefined) {
    const { tallyLine } = await import('../../report/pretty.ts');
    process.stderr.write(`${tallyLine(tally, styleFor(process.stderr))}\n`);
  }
  if (tally.runs > 0 && !cutShort) for (const notice of watched.notices()) printNotice(notice);
  process.exitCode = exitStatusOf(tally, failOn) || (cutShort ? exitStatus.incomplete : 0);
}

async function scan(paths: string[], flags: ScanFlags): Promise<void> {
  if (flags.policy && !['pretty', 'json', 'jsonl'].includes(flags.format)) {
    throw new UsageError('--policy works with the formats pretty, json and jsonl');
  }
  const { openScan } = await import('../open-scan.ts');
  const scanner = await openScan(flags);
  await scanWith(scanner, paths, flags).finally(scanner.close);
}

export function scanCommand(): Command {
  const command = new Command('scan')
    .description('look for attacks in recorded runs, and print a report for each')
    .argument('<path...>', 'trace files, folders of them, or - for standard input')
    .addOption(
      new Option('-f, --format <format>', 'how to print the reports')
        .choices(Object.keys(formats))
        .default('pretty'),
    )
    .addOption(excludeOption())
    .option('-o, --out <file>', 'write the reports to a file')
    .option('--incidents <file>', 'also write the alerts, grouped by attack, as JSON')
    .addOption(
      new Option('--fail-on <level>', 'the mildest finding that makes the exit status 1')
        .choices(['alert', 'warning'])
        .default('alert'),
    )
    .option('--policy', 'also show what the live guard would have stopped or changed')
    .option(
      '-j, --jobs <n>',
      'the most threads that a long scan uses (default: one per core)',
      numberBetween(1, 256),
    )
    .option('-v, --verbose', "show every finding and quote, and the score of each agent's turn")
    .option('-q, --quiet', 'leave clean runs out of the formats pretty and html');
  return addScannerOptions(command).addHelpText('after', afterword).action(scan);
}
