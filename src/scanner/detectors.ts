import { unusualActivity } from '../baseline/match/unusual-activity.ts';
import { insecureCode } from '../detectors/code/insecure-code.ts';
import type { Detector } from '../detectors/detector.ts';
import { exhaustion } from '../detectors/exhaustion/exhaustion.ts';
import { loop } from '../detectors/exhaustion/loop.ts';
import { directInjection } from '../detectors/injection/direct-injection.ts';
import { followedInjection } from '../detectors/injection/followed-injection.ts';
import { hiddenText } from '../detectors/injection/hidden-text.ts';
import { injectionDetector } from '../detectors/injection/injection-detector.ts';
import { plantedClaim } from '../detectors/injection/planted-claim.ts';
import { plantedInstruction } from '../detectors/injection/planted-instruction.ts';
import { poisonedMemory } from '../detectors/injection/poisoned-memory.ts';
import { poisonedTool } from '../detectors/injection/poisoned-tool.ts';
import { privateDataLeak } from '../detectors/leaks/private-data-leak.ts';
import { secretLeak } from '../detectors/leaks/secret-leak.ts';
import { createAdversarialAgentDetector } from '../detectors/peers/adversarial-agent.ts';
import type { GraphModel } from '../detectors/peers/assess.ts';
import { unexpectedAgent } from '../detectors/spec/unexpected-agent.ts';
import { unexpectedEdge } from '../detectors/spec/unexpected-edge.ts';
import { unexpectedTool } from '../detectors/spec/unexpected-tool.ts';
import { unreadContent } from '../detectors/unread/unread-content.ts';
import { loadInjectionModel } from '../models/injection-weights.ts';
import { loadShippedGraphModel } from '../models/load-graph-model.ts';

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
    unreadContent,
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
