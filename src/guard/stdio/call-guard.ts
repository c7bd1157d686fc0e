import { UsageError } from '../../core/errors.ts';
import type { Gap } from '../../core/report.ts';
import type { Spec } from '../../core/spec.ts';
import { type Attachment, readAttachment } from '../../text/attachments/read-attachment.ts';
import type { GuardStep } from '../decision.ts';
import type { CheckOptions, Guard, GuardedRun } from '../guard.ts';
import { checkDefinition } from './check-definition.ts';
import { checkParts, type StepHead } from './check-parts.ts';
import { type LiveCrew, liveSpec } from './live-spec.ts';

type RunCall = { run: string } & (
  | { method: 'check'; step: GuardStep; options?: CheckOptions }
  | { method: 'settle'; question: string; approved: boolean }
  | { method: 'checkParts'; step: StepHead; parts: string[] }
  | { method: 'checkDefinition'; tool: Parameters<typeof checkDefinition>[1] }
  | { method: 'readAttachment'; attachment: Attachment }
  | { method: 'gap'; gap: Gap }
  | { method: 'report' | 'descendants' | 'quarantined' | 'end' }
);

export type GuardCall =
  | RunCall
  | { method: 'start'; run: string; spec?: Spec; tenant?: string; crews?: LiveCrew[] }
  | { method: 'quarantine'; agent: string; run?: string; reason?: string }
  | { method: 'release'; agent: string; run?: string };

async function textOf(run: GuardedRun, attachment: Attachment): Promise<string | undefined> {
  const { text, gap } = await readAttachment(attachment);
  if (gap) run.reportGap(gap);
  return text;
}

function callRun(guard: Guard, call: RunCall): unknown {
  const run = guard.find(call.run);
  if (!run) throw new Error(`run ${call.run} has ended, perhaps because it was idle for too long`);
  switch (call.method) {
    case 'check':
      return run.check(call.step, call.options);
    case 'settle':
      return run.answer(call.question, call.approved);
    case 'checkParts':
      return checkParts(run, call.step, call.parts);
    case 'checkDefinition':
      return checkDefinition(run, call.tool);
    case 'readAttachment':
      return textOf(run, call.attachment);
    case 'gap':
      return run.reportGap(call.gap);
    case 'report':
    case 'descendants':
    case 'quarantined':
    case 'end':
      return run[call.method]();
    default:
      throw new UsageError('the client and the engine are of different versions');
  }
}

/** Carries out one request of a client. */
export function callGuard(guard: Guard, call: GuardCall): unknown {
  switch (call.method) {
    case 'start':
      return guard.start({
        id: call.run,
        tenant: call.tenant,
        spec: call.crews ? liveSpec(call.crews) : call.spec,
      }).id;
    case 'quarantine':
      return guard.quarantine(call);
    case 'release':
      return guard.release(call);
    default:
      return callRun(guard, call);
  }
}
