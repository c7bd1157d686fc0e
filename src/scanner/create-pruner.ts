import { UsageError } from '../core/errors.ts';
import { type Pruner, type PruningOptions, startPruning } from '../detectors/peers/pruner.ts';
import { loadGraphModel } from '../models/load-graph-model.ts';

export interface PrunerOptions extends PruningOptions {
  /** A file from `stitchguard train`, in place of the shipped graph weights. */
  graphWeights?: string | undefined;
}

/**
 * Watches one team that talks in rounds, and says after each round which links to cut.
 *
 * @example
 * const pruner = await createPruner({ task });
 * const { cut } = pruner.review({ replies, links });
 */
export async function createPruner(options: PrunerOptions): Promise<Pruner> {
  const { graphWeights, cutFrom, releaseAfter } = options;
  if (cutFrom !== undefined && !(cutFrom > 0 && cutFrom <= 100)) {
    throw new UsageError(`cutFrom must be above 0 and at most 100, not ${cutFrom}`);
  }
  if (releaseAfter !== undefined && !(releaseAfter >= 1)) {
    throw new UsageError(`releaseAfter must be 1 or more, not ${releaseAfter}`);
  }
  return startPruning(await loadGraphModel({ weights: graphWeights }), options);
}
