import { messageOf } from '../core/errors.ts';
import { counted } from '../core/phrases.ts';
import { plantAttacks } from '../evaluate/plant/plant.ts';
import { prettyPlanting } from '../evaluate/plant/pretty-planting.ts';
import { createGuard } from '../guard/create-guard.ts';
import { visibleJson } from '../report/visible.ts';
import { createScanner } from '../scanner/create-scanner.ts';
import { maskSecrets } from '../text/mask-secrets.ts';
import type { EvalFlags } from './evaluate-paths.ts';
import { exitStatusAfter } from './exit-status.ts';
import { readHonestRuns } from './honest-runs.ts';
import { openRunOutput } from './open-run-output.ts';
import { Progress } from './progress.ts';
import { scannerInputs, scannerOptionsOf } from './scanner-options.ts';
import { printNotice } from './terminal.ts';

/** Runs `stitchguard eval --plant`, and returns its exit status. */
export async function plantPaths(
  paths: string[],
  flags: EvalFlags & { attacks: number },
): Promise<number> {
  const { model, ...options } = await scannerOptionsOf(flags);
  // Each of a thousand replays would be paid for.
  if (model) printNotice('--plant uses the built-in detectors alone, and asks no language model.');
  const scanner = await createScanner(options);
  const { engine } = scanner;
  // A run is replayed once for each attack, and would give the same warning each time.
  const warned = new Set<string>();
  const guard = await createGuard({
    scanner,
    config: false,
    policy: options.settings?.policy,
    mode: 'observe',
    onError(error) {
      const warning = `warning: ${maskSecrets(messageOf(error))}`;
      if (!warned.has(warning)) printNotice(warning);
      warned.add(warning);
    },
  });
  const progress = new Progress();
  let attacked = 0;
  const { runs, errors, labelFiles } = readHonestRuns(paths, flags, progress, () => attacked++);
  const planting = await plantAttacks(runs, {
    guard,
    engine,
    maxAttacks: flags.attacks,
    onAttack: () => progress.countRun(),
  }).finally(() => {
    progress.clear();
    return guard.close();
  });
  const leftOut = errors.map(({ message }) => maskSecrets(message));
  if (attacked > 0) {
    const notice = `${counted(attacked, 'run')} left out, as labelled attacked or unsafe`;
    leftOut.push(notice);
    printNotice(notice);
  }
  const otherInputs = [...scannerInputs(flags), ...labelFiles];
  const output = await openRunOutput({ path: flags.out, paths, otherInputs });
  const report = { version: 1, thresholds: engine.settings.thresholds, ...planting, leftOut };
  await output.write(
    flags.format === 'json'
      ? `${visibleJson(report, 2)}\n`
      : prettyPlanting(planting, output.style, flags.worst),
  );
  await output.close();
  return exitStatusAfter(errors);
}
