import { Usual } from '../baseline/match/usual.ts';
import type { Baseline } from '../core/baseline.ts';
import { counted } from '../core/phrases.ts';
import type { Run } from '../core/run.ts';
import { defaultSettings, type Settings } from '../core/settings.ts';
import type { Spec } from '../core/spec.ts';
import type { Detector } from '../detectors/detector.ts';
import { mergeSpecs } from '../spec/merge-specs.ts';
import { type RunHeader, Session } from './session.ts';

export interface Engine {
  settings: Settings;
  /** Begins a run whose steps will come one by one. Runs share no state. */
  start(header: RunHeader): Session;
  /** Plays a recorded run through a session; with `earlyStop`, only up to its first alert. */
  replay(run: Run, options?: { earlyStop?: boolean }): Session;
}

export function createEngine(options: {
  detectors: Detector[];
  settings?: Settings;
  /** The user's spec. What a run declares of itself fills in the rest. */
  spec?: Spec;
  baseline?: Baseline;
}): Engine {
  const { settings = defaultSettings, spec, baseline } = options;
  const usual = baseline && new Usual(baseline);
  const detectors = options.detectors.filter(({ rule }) => settings.rules[rule.id] !== 'off');

  function start(header: RunHeader): Session {
    const merged = { ...header, spec: mergeSpecs(spec, header.spec) };
    return new Session({ header: merged, detectors, settings, usual });
  }

  function replay({ steps, ...header }: Run, { earlyStop = false } = {}): Session {
    const session = start(header);
    let nextReview = 1;
    for (const [index, step] of steps.entries()) {
      session.push(step);
      const unread = steps.length - index - 1;
      if (!earlyStop || unread === 0) continue;
      // A review takes in the whole history. Spacing reviews out keeps a long run linear.
      const reviewDue = index >= nextReview && steps[index + 1]?.chunk !== step.chunk;
      if (reviewDue) nextReview = index * 1.25;
      if ((reviewDue || session.alerted) && session.unmaskedReport().verdict === 'alert') {
        session.reportGap({
          message: `stopped at the first alert, with ${counted(unread, 'step')} unread`,
          remedy: 'Scan without --early-stop to see how far the attack spread.',
          step: step.id,
        });
        break;
      }
    }
    return session;
  }

  return { settings, start, replay };
}
