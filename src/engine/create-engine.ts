import { Usual } from '../baseline/match/usual.ts';
import type { Baseline } from '../core/baseline.ts';
import { counted } from '../core/phrases.ts';
import type { Run } from '../core/run.ts';
import { defaultSettings, type Exception, type Settings } from '../core/settings.ts';
import type { Spec } from '../core/spec.ts';
import type { ToolDeclarations } from '../core/tool.ts';
import type { Detector } from '../detectors/detector.ts';
import { fitRun } from '../flow/fit-run.ts';
import { mergeSpecs } from '../spec/merge-specs.ts';
import { withEmbeddedText } from '../text/attachments/read-embedded.ts';
import { type EffectClassifier, ToolProfiler } from '../tools/profile.ts';
import { type RunHeader, Session } from './session.ts';

export interface Engine {
  settings: Settings;
  /**
   * Begins a run whose steps will come one by one. `declared` replaces the settings' tools.
   * `exceptions` gives those that hold besides the settings' own, and may change during the run.
   */
  start(header: RunHeader, declared?: ToolDeclarations, exceptions?: () => Exception[]): Session;
  /** Plays a recorded run through a session; with `earlyStop`, only up to its first alert. */
  replay(
    run: Run & Pick<RunHeader, 'recalled'>,
    options?: { earlyStop?: boolean; exceptions?: Exception[] },
  ): Promise<Session>;
}

export function createEngine(options: {
  detectors: Detector[];
  settings?: Settings;
  /** The user's spec. What a run declares of itself fills in the rest. */
  spec?: Spec;
  baseline?: Baseline;
  classify?: EffectClassifier;
}): Engine {
  const { settings = defaultSettings, spec, baseline, classify } = options;
  const usual = baseline && new Usual(baseline);
  const detectors = options.detectors.filter(
    ({ rules }) => rules.length === 0 || rules.some(({ id }) => settings.rules[id] !== 'off'),
  );

  function start(
    header: RunHeader,
    declared = settings.policy?.tools,
    exceptions?: () => Exception[],
  ): Session {
    const merged = { ...header, spec: mergeSpecs(spec, header.spec) };
    const profiler = new ToolProfiler({ declared, classify });
    return new Session({ header: merged, detectors, settings, usual, profiler, exceptions });
  }

  async function replay(run: Run, options: Parameters<Engine['replay']>[1] = {}): Promise<Session> {
    const { earlyStop = false, exceptions = [] } = options;
    const { steps, ...header } = fitRun(await withEmbeddedText(run));
    const session = start(header, undefined, () => exceptions);
    let nextReview = 1;
    for (const [index, step] of steps.entries()) {
      await session.push(step);
      const unread = steps.length - index - 1;
      if (!earlyStop || unread === 0) continue;
      // A review takes in the whole history. Spacing reviews out keeps a long run linear.
      const reviewDue = index >= nextReview && steps[index + 1]?.chunk !== step.chunk;
      if (reviewDue) nextReview = index * 1.25;
      if ((reviewDue || session.alerted) && session.conclude().report.verdict === 'alert') {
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
