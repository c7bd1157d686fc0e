/**
 * What a conversation's transcript adds to its hooks. For a run that is new, after a crash or a
 * resumed session, that is everything. Later it is what no hook is shown, such as the project's
 * instructions. The host is still writing the file, and may be a few steps behind.
 */
import { statSync } from 'node:fs';
import type { Gap } from '../../core/report.ts';
import type { Step } from '../../core/step.ts';
import { readRuns } from '../../ingest/read-runs.ts';
import type { GuardStep } from '../decision.ts';
import { mainAgent } from './host.ts';
import { isOwnWarning, isRefusal } from './notices.ts';

/** Beyond this size a transcript is read again only once it has grown by a quarter. */
const smallBytes = 1024 * 1024;

export interface PastStep {
  step: GuardStep;
  /** False for a call that the guard stopped. */
  delivered: boolean;
}

interface Known {
  /** Whether hooks have shown the conversation from its first prompt on. */
  hasTask: boolean;
  knowsCall(callId: string): boolean;
  reportGap(gap: Gap): void;
}

function isMissing(step: Step, { hasTask, knowsCall }: Known): boolean {
  if ('callId' in step && step.callId !== undefined) return !knowsCall(step.callId);
  if (step.kind === 'tool-result') return !isOwnWarning(step.text);
  const isUnshown =
    step.kind === 'instructions' || (step.kind === 'input' && step.from !== undefined);
  return !hasTask || (isUnshown && step.agent === mainAgent);
}

export class History {
  readonly #given = new Set<string>();
  #size = 0;

  /** Undefined where the transcript has nothing new. A call is new once it has its result. */
  async missingSteps(path: string, known: Known): Promise<PastStep[] | undefined> {
    const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    if (size === this.#size || (this.#size > smallBytes && size < this.#size * 1.25))
      return undefined;
    this.#size = size;
    let past: PastStep[] | undefined;
    for await (const run of readRuns([path])) {
      // What cannot be read shows as a history with no prompt, which the conversation acts on.
      if (run instanceof Error) continue;
      if (!known.hasTask && run.toolCalls > 0) for (const gap of run.gaps) known.reportGap(gap);
      const results = new Map(
        run.steps.flatMap((step) =>
          step.kind === 'tool-result' ? [[step.callId, step.text]] : [],
        ),
      );
      for (const step of run.steps) {
        const result = step.kind === 'tool-call' ? results.get(step.callId) : '';
        if (this.#given.has(step.id) || result === undefined) continue;
        this.#given.add(step.id);
        past ??= [];
        const { id: _id, chunk: _chunk, blocked: _blocked, ...rest } = { blocked: false, ...step };
        if (isMissing(step, known)) past.push({ step: rest, delivered: !isRefusal(result) });
      }
    }
    return past;
  }
}
