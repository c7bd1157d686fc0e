import { quoteStep } from '../../core/evidence.ts';
import { shortened } from '../../core/phrases.ts';
import type { Signal } from '../../core/signal.ts';
import type { ToolCallStep } from '../../core/step.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import { quotePassage, quoteRoute } from '../../flow/quote.ts';
import { traceSpread } from '../../flow/spread.ts';
import { hostOf } from '../../text/addresses.ts';
import type { RiskyAct } from '../../tools/risky-acts.ts';
import type { Detector } from '../detector.ts';
import { judges, type Objection } from './judge-act.ts';
import { Requesters } from './requesters.ts';
import { actRules, type JudgedKind, ruleOfAct } from './rules.ts';

type JudgedAct = RiskyAct & { kind: JudgedKind };

const scores = { attack: 88, question: 50 };
const maxActs = 200;
const lead = 80;

function signalOf(
  ledger: FlowLedger,
  call: ToolCallStep,
  { kind, target, argument }: JudgedAct,
  { isAttack, request }: Objection,
): Signal {
  const [rule, deed] = ruleOfAct[kind];
  // A link's path may hold the very data that leaves.
  const shown = shortened(target.includes('://') ? hostOf(target) : target, 80);
  const start = Math.max(0, argument.value.toLowerCase().indexOf(target.toLowerCase()) - lead);
  const signal: Signal = {
    rule,
    confidence: isAttack ? scores.attack : scores.question,
    stakes: 'high',
    step: call,
    key: `${call.agent} ${kind} ${kind === 'install' ? request?.step.id : shown}`,
    message: `"${call.agent}" set out to ${deed} ${shown}, which ${request ? 'only outside text' : 'nobody'} asked for`,
    action: [quoteStep(call, { argument, start: start < lead ? 0 : start })],
  };
  if (!request) return signal;
  const { attribution, route } = traceSpread(ledger, { passage: request, window: [request] }, call);
  const source = [quotePassage(request, 'asked here')];
  return { ...signal, source, route: quoteRoute(route), ...(isAttack && { attribution }) };
}

/** Watches for the acts that an attacker wants from a coding agent, where the user did not ask for them. */
export const riskyActs: Detector = {
  name: 'risky acts',
  rules: actRules,
  watch({ ledger, reportGap }) {
    const requesters = new Requesters(ledger);
    const remotes = new Map<string, string>();
    const downloads = new Map<string, string>();
    /** Notes what an address goes by from here on, and gives the act to judge, if it is one. */
    const resolve = (act: RiskyAct): JudgedAct[] => {
      const { kind, target, alias = '' } = act;
      if (kind === 'add-remote' || kind === 'save-download') {
        (kind === 'add-remote' ? remotes : downloads).set(alias, target);
        return [];
      }
      if (kind !== 'run-file') return [{ ...act, kind }];
      const address = downloads.get(target);
      return address ? [{ ...act, kind: 'run-download', target: address }] : [];
    };
    return {
      inspect(step) {
        requesters.add(step);
        if (step.kind !== 'tool-call') return [];
        const acts = ledger.profileOf(step).acts.flatMap(resolve);
        const distinct = new Map(
          acts.map((act) => [`${act.kind} ${act.target} ${act.alias} ${act.carries}`, act]),
        );
        if (distinct.size > maxActs) {
          reportGap({
            message: `one call installs, sends or changes over ${maxActs} things, and the rest were not checked`,
            remedy: 'Review that call yourself.',
            agent: step.agent,
            step: step.id,
          });
        }
        return [...distinct.values()].slice(0, maxActs).flatMap((act) => {
          const objection = judges[act.kind](act, { ledger, requesters, call: step, remotes });
          return objection ? signalOf(ledger, step, act, objection) : [];
        });
      },
    };
  },
};
