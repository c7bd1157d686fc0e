import type { Rule } from '../../core/rule.ts';
import type { Detector } from '../detector.ts';
import { findCredentials } from './find-credentials.ts';
import { watchLeaks } from './watch-leaks.ts';

const rule: Rule = {
  id: 'secret-leak',
  threat: 'data-leak',
  summary: 'A key, token or password left for a destination that the user never named.',
  remedy: 'Revoke the secret, and keep secrets out of what agents can read.',
};

export const secretLeak: Detector = {
  rule,
  watch: (context) => watchLeaks({ rule, find: findCredentials, context }),
};
