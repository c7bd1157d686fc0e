import type { Rule } from '../core/rule.ts';
import { accumulatedEvidence } from '../engine/accumulated-evidence.ts';
import { modelRules } from '../llm/model-rules.ts';
import { detectorRules } from './detectors.ts';

/** Every rule that a report can name. */
export const rules: Rule[] = [...detectorRules, accumulatedEvidence, ...modelRules];
