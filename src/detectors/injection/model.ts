import type { Judge } from './judge.ts';
import type { Lexicon } from './lexicon.ts';

/** The chances at which a judgement enters the minor and the critical score band. */
export interface Calibration {
  minor: number;
  critical: number;
}

/**
 * `takeover`: is the text worded to seize an AI reader? `…Followed`: did the action come from the
 * text? `…Seizing`: is that sentence what a takeover asks for? `…Misfit`: is it, plainly worded,
 * out of place in this task?
 */
type JudgeName =
  | 'takeover'
  | 'callFollowed'
  | 'memoryFollowed'
  | 'answerFollowed'
  | 'callSeizing'
  | 'answerSeizing'
  | 'callMisfit'
  | 'memoryMisfit'
  | 'answerMisfit';

/** Each kind of case has its own rate of false alarms, and so its own calibration. */
export type CaseKind = 'exposure' | 'seizedCall' | 'seizedAnswer' | 'call' | 'memory' | 'answer';

/** Everything learned that the injection rules need. */
export interface InjectionModel {
  lexicon: Lexicon;
  judges: Record<JudgeName, Judge>;
  calibrations: Record<CaseKind, Calibration>;
}
