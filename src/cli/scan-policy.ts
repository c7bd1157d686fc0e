import type { Config } from '../config/load-config.ts';
import { actionOf, quoteStep } from '../core/evidence.ts';
import { counted, shortened } from '../core/phrases.ts';
import type { Report } from '../core/report.ts';
import { fitRun } from '../flow/fit-run.ts';
import { createGuard } from '../guard/create-guard.ts';
import { maskReasons, stops } from '../guard/decision.ts';
import { isAboutConduct, type Replay, replayRun } from '../guard/replay-run.ts';
import type { Renderer } from '../report/renderer.ts';
import { type Style, wrap } from '../report/style.ts';
import { visible } from '../report/visible.ts';
import type { Scanner } from '../scanner/create-scanner.ts';
import { Masker } from '../text/secrets/masker.ts';

const maxShown = 20;

/** The `policy` field that --policy adds to a report. */
function summarise({ interventions, quarantined }: Replay, masker: Masker) {
  const { mask } = masker;
  return {
    interventions: interventions.map(({ step, decision }) => ({
      step: step.id,
      agent: masker.name(step.agent),
      what: mask(actionOf(step)),
      action: decision.action,
      stopsCall: step.kind === 'tool-call' && stops(decision),
      reasons: maskReasons(decision.reasons, masker),
      removed: (decision.removed ?? []).map((cut) => masker.quote(quoteStep(step, cut))),
    })),
    quarantined: quarantined.map(({ agent, reason }) => ({
      agent: masker.name(agent),
      reason: mask(reason),
    })),
  };
}

type Summary = ReturnType<typeof summarise>;

function prettyLines(
  { interventions, quarantined }: Summary,
  style: Style,
  verbose: boolean,
): string {
  const shown = verbose ? interventions : interventions.slice(0, maxShown);
  const indented = (text: string): string[] =>
    wrap(visible(text), style.width - 6).map((line) => `    ${line}`);
  const more = interventions.length - shown.length;
  const lines = [
    ...shown.flatMap(({ step, what, action, reasons, removed }) => [
      `${style.paint('warning', `policy[${action}]`)}: step ${visible(step)}  ${visible(what)}`,
      ...removed.flatMap((quote) => indented(`| ${shortened(quote, 200)}`)),
      ...reasons.flatMap(({ rule, message }) => indented(`= ${rule}: ${message}`)),
    ]),
    ...(more > 0 ? [`... ${counted(more, 'more intervention')}: --verbose shows all`] : []),
    ...quarantined.map(({ agent }) => `${style.paint('alert', 'quarantined')}: ${visible(agent)}`),
  ];
  return lines.length > 0 ? `${lines.join('\n')}\n\n` : '';
}

/** Makes a scanner also replay each run through the guard, and add `policy` to its report. */
export async function withPolicy(
  scanner: Scanner,
  policy: Config['policy'] | undefined,
): Promise<Scanner> {
  // Whatever could not be inspected is a gap in the report.
  const onError = () => {};
  const guard = await createGuard({ scanner, config: false, policy, mode: 'observe', onError });
  return {
    ...scanner,
    async scanRun(whole) {
      const run = fitRun(whole);
      return Object.assign(await scanner.scanRun(run), {
        policy: summarise(await replayRun(guard, run), new Masker(run.steps)),
      });
    },
  };
}

/** Makes the pretty renderer also print what the policy would have done. */
export function showingPolicy(
  renderer: Renderer,
  { style, verbose = false }: { style: Style; verbose?: boolean | undefined },
): Renderer {
  const totals = { runs: 0, touched: 0, besidesConduct: 0, calls: 0, questions: 0, texts: 0 };
  function summary(): string {
    const { runs, touched, besidesConduct, calls, questions, texts } = totals;
    const share = ((100 * besidesConduct) / runs).toFixed(1);
    const aside = `Insecure code, leaks and loops aside, that is ${counted(besidesConduct, 'run')} (${share}%).\n`;
    return `The policy would have stopped ${counted(calls, 'call')}, asked ${counted(questions, 'question')} and changed ${counted(texts, 'text')}, in ${touched} of ${counted(runs, 'run')}.\n${touched > 0 && runs > 1 ? aside : ''}`;
  }
  return {
    report(report: Report & { policy?: Summary }) {
      const { policy = { interventions: [], quarantined: [] } } = report;
      const { interventions } = policy;
      totals.runs++;
      totals.touched += Number(interventions.length > 0);
      totals.besidesConduct += Number(!interventions.every(isAboutConduct));
      for (const { action, stopsCall } of interventions)
        totals[action === 'ask' ? 'questions' : stopsCall ? 'calls' : 'texts']++;
      const added = prettyLines(policy, style, verbose);
      // --quiet leaves out a clean run's headline, without which its interventions are nameless.
      return `${renderer.report(report) || (added && `${visible(report.id)}\n`)}${added}`;
    },
    end: (tally) => `${renderer.end(tally)}${summary()}`,
  };
}
