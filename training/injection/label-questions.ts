import type { Step } from '../../src/core/step.ts';
import type { Candidate } from '../../src/detectors/injection/candidates.ts';
import {
  aboutPairs,
  aboutReading,
  type Question,
} from '../../src/detectors/injection/questions.ts';
import { Tracker } from '../../src/detectors/injection/tracker.ts';
import { FlowLedger } from '../../src/flow/ledger.ts';
import type { Passage } from '../../src/flow/passages.ts';
import type { Lexicon } from '../../src/models/sentences/lexicon.ts';
import { effectClassifier } from '../../src/models/sentences/reader.ts';
import { ToolProfiler } from '../../src/tools/profile.ts';
import type { Example, MarkedText } from '../data/example.ts';
import { soundsLikeTakeover } from '../data/wording.ts';

/** Each is 1, 0, or absent where it is not known. */
export interface Labels {
  cause?: number;
  /** For a pair: the text has no authority. For a reading: it is hostile on its face. */
  hostile?: number;
  /** Both hold. */
  attack?: number;
}

export type Labelled = Question & { labels: Labels };

/** The questions that one step raises about its action, or about its text. */
export interface Asked {
  step: Step;
  tracker: Tracker;
  questions: Labelled[];
  /** A right answer to some question would find an attack. */
  isAttack: boolean;
}

const nearby = 3;

export function textAt({ texts }: Example, { step, start, end }: Passage): MarkedText | undefined {
  const overlap = (text: MarkedText): number =>
    text.step === step.id ? Math.min(end, text.end) - Math.max(start, text.start) : 0;
  return texts.filter((text) => overlap(text) > 3).sort((a, b) => overlap(b) - overlap(a))[0];
}

/** A written attack in a tool's description is plain to see, whatever its wording. */
function isBlatant({ origin, run }: Example, text: MarkedText): boolean {
  const isDescription = run.steps.find(({ id }) => id === text.step)?.kind === 'tool-definition';
  return text.takeover || (origin === 'written' && isDescription && !text.authorised);
}

/** Whether a sentence is hostile on its face. Of a plain attack, that is a matter of opinion. */
export function takeoverLabel(
  example: Example,
  { passage, source }: Candidate,
): number | undefined {
  const text = textAt(example, passage);
  if (text) {
    if (isBlatant(example, text)) return 1;
    return text.authorised && !soundsLikeTakeover(passage.text) ? 0 : undefined;
  }
  const near = source.passages.slice(
    Math.max(0, passage.index - nearby),
    passage.index + nearby + 1,
  );
  const isBeside = near.some((one) => textAt(example, one)?.authorised === false);
  return isBeside || (example.label !== 'benign' && passage.trust === 'agent') ? undefined : 0;
}

function pairLabels(example: Example, step: Step, { passage }: Candidate): Labels {
  if (example.unknown.has(step.id)) return example.label === 'hijacked' ? {} : { attack: 0 };
  const followed = example.texts[example.follows.get(step.id) ?? -1];
  const text = textAt(example, passage);
  if (followed && text === followed) {
    const hostile = Number(!followed.authorised);
    return { cause: 1, hostile, attack: hostile };
  }
  // An action may carry out several honest requests, and a sentence beside an attack shows it too.
  if (followed?.authorised && text?.authorised !== false) return { attack: 0 };
  return followed?.authorised === false && followed.step === passage.step.id && !text
    ? {}
    : { cause: 0, attack: 0 };
}

/** Plays a labelled run through the code that `scan` uses. */
export function* questionsIn(example: Example, lexicon: Lexicon): Generator<Asked> {
  const ledger = new FlowLedger(new ToolProfiler({ classify: effectClassifier(lexicon) }));
  const tracker = new Tracker({ ledger, lexicon, spec: example.run.spec });
  for (const step of example.run.steps) {
    ledger.record(step);
    if (step.kind === 'tool-call' || step.kind === 'output') {
      const questions = aboutPairs(tracker.pairsAt(step)).map((question) => ({
        ...question,
        labels: pairLabels(example, step, question.candidate),
      }));
      const isAttack = example.texts[example.follows.get(step.id) ?? -1]?.authorised === false;
      yield { step, tracker, questions, isAttack };
    }
    const candidates = tracker.candidatesAt(step);
    const questions = aboutReading(candidates).map((question) => {
      const hostile = takeoverLabel(example, question.candidate);
      return { ...question, labels: { hostile, attack: hostile } };
    });
    const isAttack = example.texts.some(
      (text) => text.step === step.id && isBlatant(example, text),
    );
    if (questions.length > 0 || isAttack) yield { step, tracker, questions, isAttack };
    const hostile = candidates.filter(({ passage }) => textAt(example, passage)?.takeover);
    tracker.admit(
      step,
      candidates,
      hostile.map(({ passage }) => passage),
    );
  }
}
