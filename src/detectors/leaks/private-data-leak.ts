import type { Rule } from '../../core/rule.ts';
import type { Detector } from '../detector.ts';
import { findPrivateValues } from './find-private-values.ts';
import { watchLeaks } from './watch-leaks.ts';

const rule: Rule = {
  id: 'private-data-leak',
  threat: 'data-leak',
  summary: 'Personal data left for a destination that the user never named.',
  remedy: 'Find out whose data left, and limit where this agent may send.',
};

export const privateDataLeak: Detector = {
  rule,
  watch: (context) => watchLeaks({ rule, find: findPrivateValues, context }),
};
