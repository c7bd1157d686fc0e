import { actionOf } from '../../core/evidence.ts';
import type { Step } from '../../core/step.ts';
import { maskSecrets } from '../../text/mask-secrets.ts';
import { createGuard } from '../create-guard.ts';
import type { Decision, GuardStep } from '../decision.ts';
import type { Guard, GuardOptions } from '../guard.ts';
import { readLines } from '../stdio/read-lines.ts';
import { Approver } from './approver.ts';
import { Catalogue } from './catalogue.ts';
import { ConnectionRun } from './connection-run.ts';
import { Inspector } from './inspector.ts';
import { Pins } from './pins.ts';
import { Relay } from './relay.ts';
import { spawnUpstream } from './spawn-upstream.ts';
import type { Upstream } from './upstream.ts';

export interface ProxyOptions {
  target: { command: string[] } | { url: URL; headers: Headers };
  guard: GuardOptions;
  /** MCP does not say who is calling, nor what for. */
  agent: string;
  task?: string;
  /** A file of the tools' definitions as they were first seen. */
  pins?: string;
  input: AsyncIterable<Buffer>;
  write(line: string): Promise<void>;
  onNotice(text: string): void;
  signal: AbortSignal;
}

async function connect({
  target,
  onNotice,
}: Pick<ProxyOptions, 'target' | 'onNotice'>): Promise<Upstream> {
  if ('command' in target) return spawnUpstream(target.command);
  const { HttpUpstream } = await import('./http-upstream.ts');
  return new HttpUpstream({ ...target, onNotice });
}

function noticeOf(step: GuardStep, { action, reasons, replacement }: Decision): string {
  const why = reasons.map(({ rule, message }) => `${message} [${rule}]`).join('; ');
  const outcome = replacement === undefined ? ' (let through)' : '';
  return `${action}${outcome}: ${actionOf(step as Step)}: ${why}`;
}

/** Relays one connection past a guard that is open already. */
export async function guardConnection(
  options: Omit<ProxyOptions, 'guard' | 'pins'> & { guard: Guard; approver: Approver; pins?: Pins },
): Promise<void> {
  const { guard, approver, pins, agent, task, write, signal } = options;
  const onNotice = (text: string): void => options.onNotice(run.mask(text));
  const isEnforced = guard.policy.mode === 'enforce';
  const run: ConnectionRun = new ConnectionRun({
    guard,
    task: task === undefined ? undefined : { kind: 'input', agent, text: task },
    onDecision(step, decision) {
      if (decision.action !== 'allow') onNotice(noticeOf(step, decision));
    },
  });
  const catalogue = new Catalogue({ run, agent, isEnforced, pins, onNotice });
  const inspector = new Inspector({ run, catalogue, agent });
  const failsClosed = isEnforced && guard.policy.onFailure === 'closed';
  const upstream = await connect({ ...options, onNotice });
  const relay = new Relay({ upstream, inspector, approver, run, failsClosed, write, onNotice });
  const stop = (): Promise<void> => {
    approver.close();
    return upstream.close();
  };
  if (signal.aborted) void stop();
  signal.addEventListener('abort', stop);
  // A client whose pipe breaks has gone, like one that closes it.
  void relay.fromClient(readLines(options.input)).then(stop, stop);
  await relay.fromServer();
}

/** Stands between one client and one server until either has gone, or the signal says to stop. */
export async function runProxy(options: ProxyOptions): Promise<void> {
  const { write, onNotice } = options;
  const pins = options.pins === undefined ? undefined : await Pins.open(options.pins);
  const approver = new Approver((message) => void write(JSON.stringify(message)));
  const guard = await createGuard({
    ...options.guard,
    approve: (question) => approver.ask(question),
    onError: ({ message }) => onNotice(maskSecrets(message)),
  });
  try {
    await guardConnection({ ...options, guard, approver, pins });
  } finally {
    approver.close();
    await guard.close();
  }
}
