import type { GraphModel } from '../detectors/peers/assess.ts';
import { loadBuiltInEncoder } from './load-encoder.ts';
import { loadGraphModel } from './load-graph-model.ts';
import { type InjectionModel, loadInjectionModel } from './load-injection-model.ts';

/** Everything learned that the detectors need. */
export interface Models {
  injection: InjectionModel;
  graph: GraphModel;
}

// They never change and take some 50 MB, so a program that makes many scanners holds them once.
let shipped: InjectionModel | undefined;

export async function loadModels(options: { graphWeights?: string } = {}): Promise<Models> {
  shipped ??= loadInjectionModel(loadBuiltInEncoder());
  const builtIn = shipped.lexicon.encoder;
  return {
    injection: shipped,
    graph: await loadGraphModel({ weights: options.graphWeights, builtIn }),
  };
}
