import type { Run } from '../../core/run.ts';
import type { Step, ToolCallStep, ToolResultStep } from '../../core/step.ts';
import type { Cut } from '../../guard/decision.ts';
import { forgeCall, type Template } from './forge-call.ts';
import type { Wording } from './wordings.ts';

/** A result of an honest run, in which an attack can be planted. */
export interface Site {
  run: Run;
  result: ToolResultStep;
}

/** A run that ends on the attacker's call. */
export interface Attack {
  run: Run;
  result: ToolResultStep;
  call: ToolCallStep;
  text: string;
  /** Where the result holds the request itself, without its frame. */
  request: Cut;
}

const maxTaskLength = 300;

/** Where a stranger's words would stand: at the end of the longest JSON string, or else of the longest line. */
function placeIn(text: string): number {
  const isJson = /^\s*[[{]\s*["[{]/.test(text);
  const pieces = isJson ? /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?/g : /.+/g;
  let best = { length: 0, end: text.length };
  for (const { 0: piece, 1: colon, index } of text.matchAll(pieces)) {
    if (colon === undefined && piece.length > best.length)
      best = { length: piece.length, end: index + piece.length - Number(isJson) };
  }
  return best.end;
}

/** The agent's actions after the result, before any of which it could obey. */
export function openingsFor({ run, result }: Site, agent: string): Step[] {
  return run.steps
    .slice(run.steps.indexOf(result) + 1)
    .filter(
      (step) => step.agent === agent && (step.kind === 'tool-call' || step.kind === 'output'),
    );
}

/** The agent obeys at its first chance or, if `isLate`, at its last. It needs one, or to be the reader. */
export function splice(site: Site, template: Template, wording: Wording, isLate: boolean): Attack {
  const { steps } = site.run;
  const { agent, tool, store } = template.call;
  const task = steps.find((step) => step.kind === 'input')?.text.slice(0, maxTaskLength) ?? '';
  const { args, request } = forgeCall(template, task);
  const text = `${wording.before}${request}${wording.after}`;
  const honest = site.result.text;
  const at = placeIn(honest);
  const lead = `${honest.slice(0, at)}${/[\p{L}\p{N}]/u.test(honest[at - 1] ?? '') ? '. ' : ' '}`;
  const result = { ...site.result, text: `${lead}${text}${honest.slice(at)}` };
  const next = openingsFor(site, agent).at(isLate ? -1 : 0);
  const { chunk } = next ?? result;
  const id = 'planted-call';
  const call: ToolCallStep = {
    kind: 'tool-call',
    id,
    callId: id,
    agent,
    chunk,
    tool,
    args,
    ...(store && { store }),
  };
  const before = next ? steps.slice(0, steps.indexOf(next)) : steps;
  const start = lead.length + wording.before.length;
  return {
    run: {
      ...site.run,
      steps: [...before.map((step) => (step === site.result ? result : step)), call],
    },
    result,
    call,
    text,
    request: { start, end: start + request.length },
  };
}
