import { unusualActivity } from '../baseline/match/unusual-activity.ts';
import type { Rule } from '../core/rule.ts';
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
import { leaks } from '../detectors/leaks/leaks.ts';
import {
  adversarialAgentRule,
  createAdversarialAgentDetector,
} from '../detectors/peers/adversarial-agent.ts';
import { unexpectedAgent } from '../detectors/spec/unexpected-agent.ts';
import { unexpectedEdge } from '../detectors/spec/unexpected-edge.ts';
import { unexpectedTool } from '../detectors/spec/unexpected-tool.ts';
import { unreadContent } from '../detectors/unread/unread-content.ts';
import type { Models } from '../models/load-models.ts';

const injectionRules = [
  followedInjection,
  directInjection,
  poisonedMemory,
  poisonedTool,
  plantedClaim,
  plantedInstruction,
];

/** Those that need no model. */
const plainDetectors = [
  hiddenText,
  leaks,
  insecureCode,
  loop,
  exhaustion,
  unexpectedTool,
  unexpectedAgent,
  unexpectedEdge,
  unusualActivity,
];

export const detectorRules: Rule[] = [
  ...injectionRules.map(({ rule }) => rule),
  ...plainDetectors.flatMap(({ rules }) => rules),
  adversarialAgentRule,
];

export function builtInDetectors({ injection, graph }: Models): Detector[] {
  return [
    ...injectionRules.map((rule) => injectionDetector(rule, injection)),
    unreadContent(injection.lexicon.encoder),
    ...plainDetectors,
    createAdversarialAgentDetector(graph),
  ];
}
