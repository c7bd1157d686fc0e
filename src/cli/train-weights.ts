import { accessSync, constants, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf, UsageError } from '../core/errors.ts';
import { counted } from '../core/phrases.ts';
import { trainOnRuns } from '../detectors/peers/training/train-on-runs.ts';
import { readTrainingRuns } from '../evaluate/read-training-runs.ts';
import { type encoderNames, loadEncoder } from '../models/load-graph-model.ts';
import { loadNetwork } from '../models/load-network.ts';
import { serialiseNetwork } from '../models/network-file.ts';
import { exitStatus } from './exit-status.ts';
import { isSameFile, openOutput } from './output.ts';
import { Progress } from './progress.ts';
import { printError, printNotice } from './terminal.ts';

export interface TrainFlags {
  out: string;
  labels?: string;
  encoder: (typeof encoderNames)[number];
  fromScratch?: boolean;
  epochs: number;
  seed: number;
}

const fewTasks = 30;

/** Checks before the long work, and leaves earlier weights in place until the new ones are whole. */
function reserve(path: string): (bytes: Uint8Array) => void {
  const attempt = (work: () => void): void => {
    try {
      work();
    } catch (cause) {
      throw new UsageError(`cannot write ${path}: ${messageOf(cause)}`, { cause });
    }
  };
  attempt(() => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (path === '-' || (existing && !existing.isFile())) throw new Error('weights need a file');
    accessSync(dirname(path), constants.W_OK);
  });
  return (bytes) =>
    attempt(() => {
      writeFileSync(`${path}.${process.pid}.part`, bytes);
      renameSync(`${path}.${process.pid}.part`, path);
    });
}

async function readExamples(paths: string[], { labels, out }: TrainFlags) {
  const progress = new Progress();
  let unreadable = false;
  const { examples, leftOut, files } = await readTrainingRuns(paths, {
    labels,
    ...progress.readOptions,
    onRun: () => progress.countRun(),
    onError(error) {
      progress.clear();
      printError(error.message);
      unreadable = true;
    },
  }).finally(() => progress.clear());
  for (const [flaw, count] of leftOut) printNotice(`left out ${counted(count, 'run')} ${flaw}`);
  if ([...paths, ...files].some((file) => isSameFile(out, file))) {
    throw new UsageError(`${out} is also an input, and would be overwritten: choose another file`);
  }
  if (examples.length === 0) throw new UsageError('found no run of a team to train on');
  return { examples, unreadable };
}

/** Runs `stitchguard train`, and returns its exit status. */
export async function trainWeights(paths: string[], flags: TrainFlags): Promise<number> {
  const { out, epochs, seed } = flags;
  const save = reserve(out);
  const encoder = await loadEncoder(flags.encoder);
  const { examples, unreadable } = await readExamples(paths, flags);
  const tasks = new Set(examples.map(({ task }) => task)).size;
  const attacked = examples.filter(({ attackers }) => attackers.size > 0).length;
  printNotice(
    `Training on ${counted(examples.length, 'run')} of ${counted(tasks, 'task')}, ${attacked} attacked.`,
  );
  if (tasks < fewTasks)
    printNotice(`warning: with under ${fewTasks} tasks, the validation figures are rough`);

  const { network, validation, planted } = trainOnRuns({
    examples,
    encoder,
    epochs,
    seed,
    start: flags.fromScratch || flags.encoder !== 'built-in' ? undefined : loadNetwork(),
    onEpoch: ({ epoch, loss, validationLoss }) =>
      printNotice(
        `epoch ${epoch}/${epochs}: loss ${loss.toFixed(4)}, on held-out tasks ${validationLoss.toFixed(4)}`,
      ),
  });
  save(serialiseNetwork(network));

  const { f1, falseAlarms } = validation;
  const alarms =
    falseAlarms === null
      ? 'No attack-free run was among them, so false alarms are unmeasured.'
      : `${(100 * falseAlarms).toFixed(1)}% of attack-free teams alert.`;
  const output = await openOutput();
  await output.write(
    `Wrote ${out}. Use it with --graph-weights.\n` +
      `On the held-out tasks that chose the threshold, agent F1 is ${f1.toFixed(3)}${planted ? ' against planted attackers, which are easier than real ones' : ''}. ${alarms}\n`,
  );
  return unreadable ? exitStatus.error : exitStatus.ok;
}
