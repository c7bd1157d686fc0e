import { Command } from 'commander';
import { UsageError } from '../../core/errors.ts';
import type { EventLogger } from '../../guard/log/otel-sink.ts';
import type { Log } from '../../server/log.ts';
import { guardOptionsOf } from '../guard-options.ts';
import { numberBetween } from '../parse-number.ts';
import { addScannerOptions, type ScannerFlags } from '../scanner-options.ts';
import { repeatable, runUntilStopped, tokensFromEnvironment } from '../service-options.ts';
import { printNotice } from '../terminal.ts';

interface GatewayFlags extends ScannerFlags {
  upstream: string;
  host: string;
  port: number;
  allowHost?: string[];
  observe?: boolean;
  holdStreams?: boolean;
  log?: string;
  server?: string;
}

const afterword = `
Give the gateway's address to a client as its base URL. The client keeps its own key.

Examples:
  stitchguard gateway --upstream https://api.openai.com
  OPENAI_BASE_URL=http://127.0.0.1:4320/v1 python agent.py

  stitchguard gateway --upstream https://api.anthropic.com --log gateway.jsonl
  ANTHROPIC_BASE_URL=http://127.0.0.1:4320 python agent.py`;

/** The error leaves the address out, since it may hold a key. */
function upstreamOf(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new UsageError('--upstream must start with http:// or https://');
  if (url.username || url.password || url.search)
    throw new UsageError('--upstream must hold no credentials or query: clients send their own');
  return url;
}

/** A line for each step that was changed or stopped. */
function interventionLog(log: Log): EventLogger {
  return {
    emit({ eventName, body, attributes }) {
      const action = attributes['stitchguard.action'] ?? eventName.replace('stitchguard.', '');
      if (action === 'allow') return;
      const [run, agent] = [attributes['stitchguard.run.id'], attributes['gen_ai.agent.name']];
      const isIdle = attributes['stitchguard.enforced'] === false;
      log.warn({ run, agent }, `${action}${isIdle ? ' (nothing was changed)' : ''}: ${body}`);
    },
  };
}

async function gateway(flags: GatewayFlags): Promise<void> {
  const upstream = upstreamOf(flags.upstream);
  const { host, port, holdStreams, observe, server } = flags;
  const [{ Access }, { createLog }, { createGuard }, { startGateway }] = await Promise.all([
    import('../../server/http/access.ts'),
    import('../../server/log.ts'),
    import('../../guard/create-guard.ts'),
    import('../../server/gateway/start-gateway.ts'),
  ]);
  const { admin, send } = await tokensFromEnvironment();
  const access = new Access({ host, tokens: { admin, send }, allowedHosts: flags.allowHost });
  const log = createLog({ level: 'info', json: false });
  const guard = await createGuard({
    ...(await guardOptionsOf(flags)),
    mode: observe ? 'observe' : undefined,
    log: flags.log,
    server,
    logger: interventionLog(log),
    onError: (error) => log.error(error.message),
  });
  const started = await startGateway({
    guard,
    upstream,
    host,
    port,
    access,
    holdStreams,
    log,
  }).catch((error: unknown) => guard.close().then(() => Promise.reject(error)));
  const stopped = runUntilStopped({ close: () => started.close().then(guard.close) });
  const doing = guard.policy.mode === 'enforce' ? 'guards' : 'only observes';
  printNotice(`The gateway is at ${started.url} and ${doing} calls to ${upstream.href}`);
  await stopped;
}

export function gatewayCommand(): Command {
  const command = new Command('gateway')
    .description("guard any program that calls OpenAI's or Anthropic's API, as a proxy")
    .requiredOption('--upstream <url>', "the provider's address, such as https://api.openai.com")
    .option('--host <host>', 'the address to listen on; any other needs a token', '127.0.0.1')
    .option('--port <n>', 'the port to listen on', numberBetween(0, 65535), 4320)
    .option('--allow-host <name>', 'another host name to answer to (repeatable)', repeatable)
    .option('--observe', 'report what would be done, and change nothing')
    .option(
      '--hold-streams',
      'hold all streamed text until it is checked, even with nothing at risk',
    )
    .option('--no-hold-streams', 'pass all streamed text on at once; calls still wait')
    .option('--log <file>', 'append every step and decision, for stitchguard scan')
    .option('--server <url>', 'send steps to a stitchguard serve, and take quarantines from it');
  addScannerOptions(command);
  for (const option of command.options) option.hideHelp(option.attributeName() === 'earlyStop');
  return command.addHelpText('after', afterword).action(gateway);
}
