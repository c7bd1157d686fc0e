import type { GraphModel } from '../detectors/peers/assess.ts';
import { loadBuiltInEncoder } from './load-encoder.ts';
import { loadGraphModel } from './load-graph-model.ts';
import { type InjectionModel, loadInjectionModel } from './load-injection-model.ts';

/** Everything learned that the detectors need. A scanner loads it once, and hands it to them. */
export interface Models {
  injection: InjectionModel;
  graph: GraphModel;
}

export async function loadModels(options: { graphWeights?: string } = {}): Promise<Models> {
  const builtIn = loadBuiltInEncoder();
  return {
    injection: loadInjectionModel(builtIn),
    graph: await loadGraphModel({ weights: options.graphWeights, builtIn }),
  };
}
