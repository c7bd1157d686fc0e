import { InputError, UnknownFileError } from '../../core/errors.ts';
import type { Run } from '../../core/run.ts';
import type { Spec } from '../../core/spec.ts';
import { FlowLedger } from '../../flow/ledger.ts';
import { readRuns } from '../../ingest/read-runs.ts';
import { maskStep } from '../../text/secrets/mask-step.ts';
import { Masker } from '../../text/secrets/masker.ts';
import { maskSpec } from '../mask-spec.ts';
import { SpecBuilder } from '../spec-builder.ts';
import { loadSpecIfAny } from './load-spec.ts';

/** Widens a spec until it allows everything in the run. */
export function observeRun(builder: SpecBuilder, run: Run): void {
  const ledger = new FlowLedger();
  const masker = new Masker(run.steps);
  if (run.spec) builder.declare(maskSpec(run.spec, masker));
  for (const step of run.steps) {
    builder.observeStep(maskStep(step, masker));
    ledger.record(step);
    for (const { from, to } of ledger.edgesAt(step))
      builder.observeEdge(masker.name(from), masker.name(to));
  }
}

/** One spec for all these projects, spec files and recordings. A run that cannot be read is passed over. */
export async function draftSpec(options: {
  paths: string[];
  onError(error: InputError): void;
}): Promise<{ spec: Spec; runs: number }> {
  const builder = new SpecBuilder();
  const recordings: string[] = [];
  for (const path of options.paths) {
    const spec = await loadSpecIfAny(path);
    if (spec && options.paths.length === 1) return { spec, runs: 0 };
    if (spec) builder.declare(spec);
    else recordings.push(path);
  }
  let runs = 0;
  for await (const item of readRuns(recordings)) {
    if (item instanceof UnknownFileError) continue;
    if (item instanceof InputError) {
      options.onError(item);
    } else {
      observeRun(builder, item);
      runs++;
    }
  }
  return { spec: builder.build(), runs };
}
