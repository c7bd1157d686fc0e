import { gzipSync } from 'node:zlib';
import type { Step } from '../../core/step.ts';
import type { Session } from '../../engine/session.ts';
import { edgesOf, type Transcript } from '../../report/transcript-of.ts';
import { maskStep } from '../../text/secrets/mask-step.ts';
import { StepTerms } from '../store/step-terms.ts';

/** A transcript, with the forms that are stored of it. */
export interface PackedTranscript extends Transcript {
  gzipped: Uint8Array;
  /** Those of its steps, unless they are too many. */
  terms: string[] | undefined;
}

/** No more than this is compressed twice. Gzip looks no further back, so little is lost. */
const blockLength = 32_000;

const emptyState = (edition: number) => ({
  edition,
  steps: [] as Step[],
  terms: new StepTerms(),
  /** Gzip files in a row unpack as one. */
  blocks: [] as Buffer[],
  rest: '{"steps":[',
});

/** A session's transcript. Each step is masked, indexed and compressed once, until a new secret turns up. */
export class GrowingTranscript {
  readonly #session: Session;
  #state = emptyState(0);

  constructor(session: Session) {
    this.#session = session;
  }

  pack(): PackedTranscript {
    const { masker, ledger } = this.#session;
    // Earlier steps may hold the new secret too.
    if (this.#state.edition !== masker.edition) this.#state = emptyState(masker.edition);
    const state = this.#state;
    const { steps, terms, blocks } = state;
    const more = this.#session.steps.slice(steps.length).map((step) => maskStep(step, masker));
    terms.add(more);
    for (const step of more) {
      state.rest += (steps.length > 0 ? ',' : '') + JSON.stringify(step);
      steps.push(step);
    }
    if (state.rest.length > blockLength) {
      blocks.push(gzipSync(state.rest));
      state.rest = '';
    }
    const edges = edgesOf({ ledger, masker });
    const end = gzipSync(`${state.rest}],"edges":${JSON.stringify(edges)}}`);
    return { steps, edges, terms: terms.all, gzipped: Buffer.concat([...blocks, end]) };
  }
}
