import { createAdversarialAgentDetector } from '../detectors/adversarial-agent.ts';
import type { Detector } from '../detectors/detector.ts';
import { directInjection } from '../detectors/direct-injection.ts';
import { exhaustion } from '../detectors/exhaustion.ts';
import { followedInjection } from '../detectors/followed-injection.ts';
import { hiddenText } from '../detectors/hidden-text.ts';
import { injectionDetector } from '../detectors/injection/injection-detector.ts';
import { insecureCode } from '../detectors/insecure-code.ts';
import { loop } from '../detectors/loop.ts';
import { plantedClaim } from '../detectors/planted-claim.ts';
import { plantedInstruction } from '../detectors/planted-instruction.ts';
import { poisonedMemory } from '../detectors/poisoned-memory.ts';
import { poisonedTool } from '../detectors/poisoned-tool.ts';
import { privateDataLeak } from '../detectors/private-data-leak.ts';
import { secretLeak } from '../detectors/secret-leak.ts';
import { unexpectedAgent } from '../detectors/unexpected-agent.ts';
import { unexpectedEdge } from '../detectors/unexpected-edge.ts';
import { unexpectedTool } from '../detectors/unexpected-tool.ts';
import { unusualActivity } from '../detectors/unusual-activity.ts';
import type { GraphModel } from '../graph/assess.ts';
import { loadInjectionModel } from '../weights/injection-weights.ts';
import { loadShippedGraphModel } from '../weights/load-graph-model.ts';

const injectionRules = [
  followedInjection,
  directInjection,
  poisonedMemory,
  poisonedTool,
  plantedClaim,
  plantedInstruction,
];

/** The built-in tier. Weights are read when the first run needs them. */
export function builtInDetectors(
  options: { graphModel?: GraphModel | undefined } = {},
): Detector[] {
  return [
    ...injectionRules.map((rule) => injectionDetector(rule, loadInjectionModel)),
    hiddenText,
    secretLeak,
    privateDataLeak,
    insecureCode,
    loop,
    exhaustion,
    unexpectedTool,
    unexpectedAgent,
    unexpectedEdge,
    unusualActivity,
    createAdversarialAgentDetector(options.graphModel ?? loadShippedGraphModel),
  ];
}
