import { modelRules } from '../analyzers/model-rules.ts';
import { accumulatedEvidence } from '../engine/accumulated-evidence.ts';
import type { Rule } from '../run/rule.ts';
import { builtInDetectors } from './detectors.ts';

/** Every rule that a report can name. */
export const rules: Rule[] = [
  ...builtInDetectors().map(({ rule }) => rule),
  accumulatedEvidence,
  ...modelRules,
];
