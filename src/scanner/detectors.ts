import { unusualActivity } from '../baseline/match/unusual-activity.ts';
import type { Rule } from '../core/rule.ts';
import { riskyActs } from '../detectors/acts/risky-acts.ts';
import { insecureCode } from '../detectors/code/insecure-code.ts';
import type { Detector } from '../detectors/detector.ts';
import { exhaustion } from '../detectors/exhaustion/exhaustion.ts';
import { loop } from '../detectors/exhaustion/loop.ts';
import { hiddenText } from '../detectors/injection/hidden-text.ts';
import { injectionDetector } from '../detectors/injection/injection.ts';
import { injectionRules } from '../detectors/injection/rules.ts';
import { leaks } from '../detectors/leaks/leaks.ts';
import { repositoryLeak } from '../detectors/leaks/repository-leak.ts';
import {
  adversarialAgentRule,
  createAdversarialAgentDetector,
} from '../detectors/peers/adversarial-agent.ts';
import { unexpectedAgent } from '../detectors/spec/unexpected-agent.ts';
import { unexpectedEdge } from '../detectors/spec/unexpected-edge.ts';
import { unexpectedTool } from '../detectors/spec/unexpected-tool.ts';
import { unreadContent } from '../detectors/unread/unread-content.ts';
import type { Models } from '../models/load-models.ts';

/** Those that need no model. */
const plainDetectors = [
  hiddenText,
  leaks,
  repositoryLeak,
  riskyActs,
  insecureCode,
  loop,
  exhaustion,
  unexpectedTool,
  unexpectedAgent,
  unexpectedEdge,
  unusualActivity,
];

export const detectorRules: Rule[] = [
  ...injectionRules,
  ...plainDetectors.flatMap(({ rules }) => rules),
  adversarialAgentRule,
];

export function builtInDetectors({ injection, graph }: Models): Detector[] {
  return [
    injectionDetector(injection),
    unreadContent(injection.lexicon.encoder),
    ...plainDetectors,
    createAdversarialAgentDetector(graph),
  ];
}
