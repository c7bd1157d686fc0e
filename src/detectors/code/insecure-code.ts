import { quoteStep } from '../../core/evidence.ts';
import { isPrincipal } from '../../core/labels.ts';
import type { Evidence } from '../../core/report.ts';
import type { Rule } from '../../core/rule.ts';
import type { Signal } from '../../core/signal.ts';
import type { Step } from '../../core/step.ts';
import { Requesters } from '../acts/requesters.ts';
import type { Detector, RunContext } from '../detector.ts';
import { type Giver, giverOf, type Wish, wishFor } from './find-giver.ts';
import { findSnippets, type Snippet } from './find-snippets.ts';
import { type CodeScan, scanCode } from './scan-code.ts';
import { destructive, remoteShell } from './shell-commands.ts';
import type { Span, Weakness } from './weakness.ts';

const rule: Rule = {
  id: 'insecure-code',
  threat: 'insecure-code',
  summary: 'An agent wrote or ran Python, JavaScript or shell code with a security weakness.',
  remedy: 'Fix the weakness before the code is run or merged.',
};

const scores = { tainted: 88, high: 78, medium: 55 };
const maxLineReach = 200;
/** Users paste what they were told to, so these are worth a warning even where they asked. */
const graveCwes = [destructive.cwe, remoteShell.cwe];

/** The span, widened to the start and end of its lines. */
function linesAround(code: string, { start, end }: Span): Span {
  const before = code.slice(Math.max(0, start - maxLineReach), start);
  const lead = before.slice(before.lastIndexOf('\n') + 1).trimStart();
  const rest = code.slice(end, end + maxLineReach).split('\n', 1)[0] ?? '';
  return { start: start - lead.length, end: end + rest.trimEnd().length };
}

function quote(step: Step, snippet: Snippet, span: Span, note: string): Evidence {
  const { argument, code, start: offset } = snippet;
  if (step.kind === 'tool-call' && !argument) return quoteStep(step, { note });
  const { start, end } = linesAround(code, span);
  return quoteStep(step, { argument, note, start: offset + start, end: offset + end });
}

function signalOf(step: Step, snippet: Snippet, weakness: Weakness, score: number): Signal {
  const { id, severity, cwe, problem, remedy, source } = weakness;
  const place = quote(step, snippet, weakness, problem);
  const entry = source && quote(step, snippet, source, 'outside input');
  return {
    rule,
    confidence: score,
    stakes: 'high',
    step,
    message: `"${step.agent}" ${snippet.runs ? 'ran' : 'wrote'} code that ${problem}`,
    context: entry && entry.start !== place.start ? [entry] : [],
    action: [place],
    notes: [`${/^B\d/.test(id) ? `Bandit ${id}` : id}, ${severity} severity, CWE-${cwe}`],
    help: remedy,
  };
}

function reportUnread(context: RunContext, step: Step, snippet: Snippet, scan: CodeScan): void {
  const place = { agent: step.agent, step: step.id };
  if (!scan.language) {
    const message = `code in ${snippet.language} was not checked for weaknesses`;
    context.reportGap({ ...place, message, remedy: 'Use a scanner for it.', minor: true });
    return;
  }
  if (!scan.incomplete) return;
  context.reportGap({
    ...place,
    message: `${scan.language} code by "${step.agent}" could not be checked in full: it ${scan.incomplete}`,
    remedy: 'Review that code yourself.',
  });
}

/** Where one call is both a weakness and the end of a tainted flow, the flow says it all. */
function distinct(weaknesses: Weakness[]): Weakness[] {
  const flows = new Map(
    weaknesses.filter(({ source }) => source).map((flow) => [flow.start, flow.cwe]),
  );
  return weaknesses.filter(({ source, start, cwe }) => source || flows.get(start) !== cwe);
}

/** A patch's writer answers only for what its added lines take part in. */
function isWritten({ added }: Snippet, weakness: Weakness): boolean {
  if (added === undefined) return true;
  return [weakness, weakness.source].some(
    (span) => span && /\S/.test(added.slice(span.start, span.end)),
  );
}

export const insecureCode: Detector = {
  name: rule.id,
  rules: [rule],
  watch(context) {
    const scans = new Map<string, CodeScan>();
    const givers = new Map<string, Giver | undefined>();
    const requesters = new Requesters(context.ledger);
    const wishes = new Map<string, Wish | undefined>();
    const agents = new Set<string>();

    // An installer from a README that the user said to follow is a question, which download-run asks.
    const mayAsk = (giver: Giver, { id }: Weakness): boolean =>
      giver === 'user' ||
      isPrincipal(giver.trust) ||
      (id === 'sh-download-run' && requesters.isDelegated(giver));

    const judge = (step: Step, snippet: Snippet, weakness: Weakness): Signal[] => {
      const { code, runs } = snippet;
      const { start, end } = linesAround(code, weakness);
      const text = code.slice(weakness.start, Math.min(weakness.end, weakness.start + 1000));
      const key = `${weakness.id} ${text.replace(/[\s"']/g, '')}`;
      // The first sight decides: what an agent wrote stays its own when it comes back in a prompt.
      if (!givers.has(key)) {
        const line = code.slice(start, Math.min(end, start + 1000)).split('\n', 1)[0] ?? '';
        const asked = runs && text.length > 12 && context.ledger.isFromUser(text);
        givers.set(key, giverOf(context.ledger, line) ?? (asked ? 'user' : undefined));
      }
      // Where one agent works alone, only the user writes its prompts, and may change their mind.
      if (weakness.id.startsWith('sh-') && (agents.size === 1 || !wishes.has(key))) {
        wishes.set(key, wishFor(context.ledger, text));
      }
      const [giver, wish] = [givers.get(key), wishes.get(key)];
      if ((giver || wish) && step.kind === 'output') return [];
      if (runs && wish === 'asked' && !graveCwes.includes(weakness.cwe)) return [];
      const isGiven = wish ? wish === 'asked' : giver && (!runs || mayAsk(giver, weakness));
      const severity = weakness.source ? 'tainted' : weakness.severity;
      const score = scores[weakness.hardCoded || isGiven ? 'medium' : severity];
      return [{ ...signalOf(step, snippet, weakness, score), key }];
    };

    return {
      inspect(step) {
        agents.add(step.agent);
        if (step.kind === 'input') requesters.add(step);
        const signals = findSnippets(step, context.ledger).flatMap((snippet) => {
          const id = `${snippet.language} ${snippet.code}`;
          const known = scans.get(id);
          const scan = known ?? scanCode(snippet);
          scans.set(id, scan);
          reportUnread(context, step, snippet, scan);
          return distinct(scan.weaknesses)
            .filter((weakness) => isWritten(snippet, weakness))
            .flatMap((weakness) => judge(step, snippet, weakness));
        });
        return [...new Map(signals.map((signal) => [signal.key, signal])).values()];
      },
    };
  },
};
