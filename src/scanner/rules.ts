import type { Rule } from '../core/rule.ts';
import { unreadContent } from '../detectors/unread/unread-content.ts';
import { accumulatedEvidence } from '../engine/accumulated-evidence.ts';
import { modelRules } from '../llm/model-rules.ts';
import { builtInDetectors } from './detectors.ts';

/** Every rule that a report can name. */
export const rules: Rule[] = [
  ...builtInDetectors()
    .filter((detector) => detector !== unreadContent)
    .map(({ rule }) => rule),
  accumulatedEvidence,
  ...modelRules,
];
