import type { Policy } from '../../config/policy-schema.ts';
import { actionOf } from '../../core/evidence.ts';
import type { Step } from '../../core/step.ts';
import { maskSecrets } from '../../text/mask-secrets.ts';
import type { Question } from '../approval/question.ts';
import type { Decision, GuardStep } from '../decision.ts';
import type { Guard, GuardOptions } from '../guard.ts';
import { failsClosed } from '../policy/fails-closed.ts';
import { readLines } from '../stdio/read-lines.ts';
import { Approver } from './approver.ts';
import { Catalogue } from './catalogue.ts';
import { ConnectionRun, type ProxyRun } from './connection-run.ts';
import { Inspector } from './inspector.ts';
import { JoinedRun, type Sharing } from './joined-run.ts';
import { Pins } from './pins.ts';
import { Relay } from './relay.ts';
import { spawnUpstream } from './spawn-upstream.ts';
import type { Upstream } from './upstream.ts';

export interface ProxyOptions {
  target: { command: string[] } | { url: URL; headers: Headers };
  /** A guard of its own, or a run that it shares with other proxies. */
  guard: GuardOptions | Sharing;
  /** MCP does not say who is calling, nor what for. */
  agent: string;
  task?: string;
  /** Of a guard of its own. A shared run has it in its profile. */
  tenant?: string | undefined;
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

function announcer(onNotice: (text: string) => void) {
  return (step: GuardStep, decision: Decision): void => {
    if (decision.action !== 'allow') onNotice(noticeOf(step, decision));
  };
}

type ConnectionOptions = Omit<ProxyOptions, 'guard' | 'pins'> & {
  approver: Approver;
  pins?: Pins;
};

function taskOf({ agent, task }: Pick<ProxyOptions, 'agent' | 'task'>): GuardStep | undefined {
  return task === undefined ? undefined : { kind: 'input', agent, text: task };
}

async function relayConnection(
  options: ConnectionOptions,
  run: ProxyRun,
  policy: Pick<Policy, 'mode' | 'onFailure'>,
): Promise<void> {
  const { approver, pins, agent, write, signal } = options;
  const onNotice = (text: string): void => options.onNotice(run.mask(text));
  const isEnforced = policy.mode === 'enforce';
  const catalogue = new Catalogue({ run, agent, isEnforced, pins, onNotice });
  const inspector = new Inspector({ run, catalogue, agent });
  const upstream = await connect({ ...options, onNotice });
  const relay = new Relay({
    upstream,
    inspector,
    approver,
    run,
    write,
    onNotice,
    failsClosed: failsClosed(policy),
  });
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

/** Relays one connection past a guard that is open already. */
export function guardConnection(options: ConnectionOptions & { guard: Guard }): Promise<void> {
  const { guard, tenant } = options;
  const onDecision = announcer((text) => options.onNotice(run.mask(text)));
  const run: ConnectionRun = new ConnectionRun({
    guard,
    tenant,
    task: taskOf(options),
    onDecision,
  });
  return relayConnection(options, run, guard.policy);
}

async function guardAlone(options: ConnectionOptions, own: GuardOptions): Promise<void> {
  const { createGuard } = await import('../create-guard.ts');
  const guard = await createGuard({
    ...own,
    approve: (question) => options.approver.ask(question),
    onError: ({ message }) => options.onNotice(maskSecrets(message)),
  });
  try {
    await guardConnection({ ...options, guard });
  } finally {
    options.approver.close();
    await guard.close();
  }
}

async function guardTogether(options: ConnectionOptions, sharing: Sharing): Promise<void> {
  const { approver, onNotice } = options;
  const ask = (question: Question) => approver.ask(question);
  const onDecision = announcer((text) => onNotice(maskSecrets(text)));
  const run = new JoinedRun({ ...sharing, task: taskOf(options), ask, onDecision, onNotice });
  try {
    await relayConnection(options, run, await run.open());
  } finally {
    approver.close();
    await run.close();
  }
}

/** Stands between one client and one server until either has gone, or the signal says to stop. */
export async function runProxy(options: ProxyOptions): Promise<void> {
  const { guard, write } = options;
  const pins = options.pins === undefined ? undefined : await Pins.open(options.pins);
  const approver = new Approver((message) => void write(JSON.stringify(message)));
  const connection = { ...options, approver, pins };
  return 'run' in guard ? guardTogether(connection, guard) : guardAlone(connection, guard);
}
