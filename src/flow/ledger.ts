import { type Argument, argumentsOf, type Step, type ToolCallStep } from '../core/step.ts';
import { findAddresses } from '../text/addresses.ts';
import { CopyFinder } from './copies.ts';
import { type Edge, edgeInto, RecordedEdges } from './edges.ts';
import { type Passage, PassageIndex, passagesOf } from './passages.ts';

/** An argument of a call, and the passages that it may have been taken from. */
export interface TracedArgument extends Argument {
  origins: Passage[];
}

interface TracedStep {
  position: number;
  passages: Passage[];
  edges: Edge[];
  edgesSoFar: number;
}

// Fewer copied words than this are a coincidence, not a message.
const minCopiedWords = 7;
const maxPhraseLength = 200;

/** Who told whom what: the edges between agents, and where each value was first read. */
export class FlowLedger {
  /** Every edge so far, in order. */
  readonly edges: Edge[] = [];
  /** What the user, the operator and the outside world wrote. Agents' words and copies are left out. */
  readonly sources = new PassageIndex();
  readonly #userWords = new PassageIndex();
  readonly #steps = new Map<Step, TracedStep>();
  readonly #firstWorded = new Map<string, Passage>();
  readonly #recorded = new RecordedEdges();
  readonly #copies = new CopyFinder();
  readonly #activeAgents = new Set<string>();

  /** Takes in the run's next step. */
  record(step: Step): void {
    const passages = passagesOf(step, this.#authorOf(step));
    const position = this.#steps.size;
    const edges = this.#recorded.at(step, position);
    const copied = new Map<string, { message: Step; words: number }>();
    for (const passage of passages) {
      passage.repeats = this.#firstWorded.get(passage.wording);
      const message = this.#copiedFrom(passage);
      if (message) {
        passage.author = passage.author === 'user' ? 'agent' : passage.author;
        const words = (copied.get(message.agent)?.words ?? 0) + passage.words.length;
        copied.set(message.agent, { message, words });
      } else if (passage.author === 'user' && this.#quotesOutside(passage)) {
        passage.author = 'agent';
      }
    }
    for (const passage of passages) this.#index(passage);
    for (const [from, { message, words }] of copied) {
      const known = from === step.agent || edges.some((edge) => edge.from === from);
      if (known || words < minCopiedWords) continue;
      edges.push(edgeInto(step, { from, basis: 'inferred', message, position }));
    }
    if (step.kind === 'output' || step.kind === 'tool-call') this.#activeAgents.add(step.agent);
    for (const edge of edges) this.edges.push(edge);
    this.#steps.set(step, { position, passages, edges, edgesSoFar: this.edges.length });
  }

  /** The step's place in the run, from 0. */
  positionOf(step: Step): number {
    return this.#steps.get(step)?.position ?? -1;
  }

  passagesOf(step: Step): Passage[] {
    return this.#steps.get(step)?.passages ?? [];
  }

  /** The messages from other agents that this step shows were received. */
  edgesAt(step: Step): Edge[] {
    return this.#steps.get(step)?.edges ?? [];
  }

  /** The next edges after a step, at most `limit` of them. */
  edgesSince(step: Step, limit: number): Edge[] {
    const first = this.#steps.get(step)?.edgesSoFar ?? this.edges.length;
    return this.edges.slice(first, first + limit);
  }

  /** Where the user, the operator or the outside world gave this value, oldest first. */
  originsOf(value: string): Passage[] {
    return [...this.sources.withText(value)];
  }

  /** Whether the user's or the operator's own words hold this value. */
  isFromUser(value: string): boolean {
    return this.#userWords.withText(value).length > 0;
  }

  /** Each argument with its origins. Free text is traced by the addresses and sentences in it. */
  traceArguments(call: ToolCallStep): TracedArgument[] {
    const position = this.positionOf(call);
    return argumentsOf(call).map(({ path, value }) => {
      let origins = value.length <= maxPhraseLength ? this.originsOf(value) : [];
      if (origins.length === 0) {
        const byAddress = findAddresses(value).flatMap((found) => this.sources.withValue(found));
        const byWording = passagesOf({ ...call, args: value }, 'agent').flatMap((passage) =>
          passage.words.length >= 4 ? this.sources.withText(passage.text) : [],
        );
        origins = [...new Set([...byAddress, ...byWording])];
      }
      return {
        path,
        value,
        origins: origins.filter(({ step }) => this.positionOf(step) < position),
      };
    });
  }

  #authorOf(step: Step): Passage['author'] {
    switch (step.kind) {
      case 'instructions':
        return 'user';
      case 'input':
        return step.from === undefined ? 'user' : 'agent';
      case 'tool-definition':
        return 'outside';
      case 'tool-result':
        // An agent whose own steps were not recorded is no more trusted than a tool.
        return step.from !== undefined && this.#activeAgents.has(step.from) ? 'agent' : 'outside';
      default:
        return 'agent';
    }
  }

  /** The step in which an agent wrote what is now being read. */
  #copiedFrom(passage: Passage): Step | undefined {
    const { step, repeats } = passage;
    if (step.kind === 'input' && step.from === undefined) return this.#copies.writerOf(passage);
    // Two agents that fetch one page have told each other nothing; a file or memory that one wrote has.
    const stored = step.kind === 'tool-result' && passage.author === 'outside';
    if (!stored || repeats?.author === 'outside') return undefined;
    const writer = this.#copies.writerOf(passage);
    return writer?.kind === 'tool-call' ? writer : undefined;
  }

  /** Applications paste tool results into prompts, which gives them no authority. */
  #quotesOutside({ repeats, words, step }: Passage): boolean {
    return step.kind === 'input' && words.length >= 4 && repeats?.author === 'outside';
  }

  #index(passage: Passage): void {
    if (!passage.repeats) this.#firstWorded.set(passage.wording, passage);
    const { author, step } = passage;
    if (author !== 'agent') this.sources.add(passage);
    if (author === 'user') this.#userWords.add(passage);
    if (author === 'user' || step.kind === 'output' || step.kind === 'tool-call') {
      this.#copies.add(passage);
    }
  }
}
