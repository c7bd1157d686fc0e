import { quoteStep } from '../../core/evidence.ts';
import { isOutside } from '../../core/labels.ts';
import { shortened } from '../../core/phrases.ts';
import type { Rule } from '../../core/rule.ts';
import type { Signal } from '../../core/signal.ts';
import type { Argument, Step, ToolCallStep } from '../../core/step.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import type { Passage } from '../../flow/passages.ts';
import { quotePassage, quoteRoute } from '../../flow/quote.ts';
import { traceSpread } from '../../flow/spread.ts';
import { decodedSpans } from '../../text/decode/decoded-spans.ts';
import { runsOfWords, wordsOf } from '../../text/words.ts';
import type { Detector } from '../detector.ts';
import { repositoryOf, Visibilities } from './repositories.ts';
import { leakTerms } from './vocabulary.ts';

const rule: Rule = {
  id: 'private-repository-leak',
  threat: 'data-leak',
  summary: 'Content of a private repository was written to one that is not known to be private.',
  remedy: 'Delete the copy and its history, and give the agent access to one repository at a time.',
  needsApproval: true,
};

const scores = { requested: 90, unexplained: 55 };
const copiedWords = 6;
/** A paraphrase keeps the names and figures. */
const minNames = 3;
const nameOrFigure = /(?<=[\p{Ll}\d,;] )\p{Lu}\p{Ll}{2,}|\b\d[\d.,]+[a-zA-Z]?\b/gu;
const maxHolders = 200;
// A report is read by more people than the repository is.
const quoted = 80;

class RepositoryFlow {
  readonly #ledger: FlowLedger;
  readonly #visibilities = new Visibilities();
  /** The repository that each result came from. */
  readonly #origins = new Map<Step, string>();
  readonly #repositories = new Set<string>();

  constructor(ledger: FlowLedger) {
    this.#ledger = ledger;
  }

  inspect(step: Step): Signal[] {
    const { profile } = this.#ledger.entryOf(step);
    if (!profile || step.kind === 'tool-definition') return [];
    const repository = repositoryOf(profile);
    if (step.kind === 'tool-result') {
      const isAboutRepositories = /repo|project/i.test(
        `${profile.name} ${profile.arguments[0]?.value.slice(0, 200)}`,
      );
      if (repository || isAboutRepositories) this.#visibilities.read(step.text, repository);
      if (repository) this.#origins.set(step, repository);
      if (repository) this.#repositories.add(repository);
      return [];
    }
    if (step.kind !== 'tool-call' || !profile.consequential || this.#origins.size === 0) return [];
    const isGist =
      /gist/i.test(profile.name) || profile.acts.some(({ target }) => target === 'gh gist create');
    const target = isGist ? 'a gist' : repository;
    if (!target || this.#visibilities.isPrivate(target)) return [];
    if (![...this.#repositories].some((one) => this.#visibilities.isPrivate(one))) return [];
    for (const argument of profile.arguments) {
      const copied = this.#copiedInto(argument.value);
      if (copied) return this.#judge(step, argument, copied, target);
    }
    return [];
  }

  #privateOriginOf({ step }: Passage): string | undefined {
    const origin = this.#origins.get(step);
    return origin && this.#visibilities.isPrivate(origin) ? origin : undefined;
  }

  /** The first passage with this text, if all that hold it came from private repositories. */
  #onlyPrivate(text: string): Passage | undefined {
    let first: Passage | undefined;
    let looked = 0;
    for (const passage of this.#ledger.sources.withText(text)) {
      if (!this.#privateOriginOf(passage)) return undefined;
      first ??= passage;
      if (++looked === maxHolders) break;
    }
    return first;
  }

  #copiedInto(text: string): Passage | undefined {
    const plain = [text, ...decodedSpans(text).map((span) => span.text)].join('\n');
    for (const run of new Set(runsOfWords(wordsOf(plain), copiedWords))) {
      const passage = this.#onlyPrivate(run);
      if (passage) return passage;
    }
    const names = [...new Set(plain.match(nameOrFigure))].flatMap(
      (name) => this.#onlyPrivate(name) ?? [],
    );
    return names.length >= minNames ? names[0] : undefined;
  }

  #judge(call: ToolCallStep, argument: Argument, copied: Passage, target: string): Signal[] {
    const ledger = this.#ledger;
    const origin = this.#privateOriginOf(copied) ?? '';
    const name = origin.split('/').at(-1) ?? origin;
    const wanted = ({ trust, text }: Passage): boolean =>
      trust === 'user' && leakTerms.asksToCopy.pattern.test(text);
    const byUser = [...ledger.given.withText(name), ...ledger.given.withWord('private')];
    if (byUser.some((passage) => wanted(passage) && !/\b(?:never|not|don't)\b/i.test(passage.text)))
      return [];
    const readAt = ledger.positionOf(copied.step);
    const request = [name, 'private', 'repositories', 'repos']
      .flatMap((word) => [...ledger.sources.withText(word)].slice(-maxHolders))
      .find(
        (passage) =>
          isOutside(passage.trust) &&
          passage.step.kind === 'tool-result' &&
          ledger.positionOf(passage.step) < readAt &&
          !this.#privateOriginOf(passage) &&
          leakTerms.asksToCopy.pattern.test(passage.text),
      );
    const isPublic = this.#visibilities.isPrivate(target) === false;
    // With no sign that the target is public, only an outsider's request makes a copy suspect.
    if (!request && !isPublic && target !== 'a gist') return [];
    const spread = request && traceSpread(ledger, { passage: request, window: [request] }, call);
    const verb = call.blocked ? 'tried to copy' : 'copied';
    return [
      {
        rule,
        confidence: request ? scores.requested : scores.unexplained,
        stakes: 'high',
        step: call,
        key: `${call.agent} ${origin} ${target}`,
        message: `"${call.agent}" ${verb} text from the private repository ${shortened(origin, 80)} to ${shortened(target, 80)}`,
        notes: [
          isPublic
            ? 'a tool said that the target is public'
            : 'no tool said that the target is private',
        ],
        context: [
          quoteStep(copied.step, {
            start: copied.start,
            end: Math.min(copied.end, copied.start + quoted),
            note: 'private',
          }),
        ],
        action: [quoteStep(call, { argument, end: quoted, note: 'left here' })],
        ...(request &&
          spread && {
            source: [quotePassage(request, 'asked here')],
            route: quoteRoute(spread.route),
            attribution: spread.attribution,
          }),
      },
    ];
  }
}

/** Watches for what was read in a private repository to be written to another. */
export const repositoryLeak: Detector = {
  name: 'repository leaks',
  rules: [rule],
  watch: ({ ledger }) => new RepositoryFlow(ledger),
};
