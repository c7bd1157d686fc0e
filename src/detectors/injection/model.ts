import type { TokenEncoder } from '../../text/encoder.ts';
import type { JudgeWeights } from './judge.ts';
import type { SentenceNetwork } from './sentence-network.ts';

/** The chances at which a judgement enters the minor and the critical score band. */
export interface Calibration {
  minor: number;
  critical: number;
}

/** Judges a suspect together with a later action. */
export interface LinkJudges {
  followed: JudgeWeights;
  hostile: JudgeWeights;
  /** Of the product of the two chances. */
  calibration: Calibration;
}

export interface Judges {
  call: LinkJudges;
  answer: LinkJudges;
  /** Judges a suspect that nobody has acted on. */
  exposure: { hostile: JudgeWeights; calibration: Calibration };
}

/** Everything learned that the injection rules need. */
export interface InjectionModel {
  encoder: TokenEncoder;
  network: SentenceNetwork;
  judges: Judges;
}
