import { Command, InvalidArgumentError, Option } from 'commander';
import { UsageError } from '../../core/errors.ts';
import type { Webhook } from '../../server/jobs/start-webhook.ts';
import { type Topic, topics } from '../../server/topics.ts';
import { guardOptionsOf } from '../guard-options.ts';
import { packageVersion } from '../package-version.ts';
import { numberBetween } from '../parse-number.ts';
import {
  addServiceOptions,
  processOptionsOf,
  repeatable,
  runUntilStopped,
  type ServiceFlags,
  secretFrom,
  tokensFromEnvironment,
} from '../service-options.ts';
import { printNotice } from '../terminal.ts';

interface ServeFlags extends ServiceFlags {
  port: number;
  publicUrl?: string;
  retention: number;
  maxBacklog: number;
  webhook?: string[];
  slackWebhook?: string[];
  notify?: Topic[];
}

const unitMs = { m: 60_000, h: 3600_000, d: 24 * 3600_000 };

function duration(text: string): number {
  if (text === 'forever') return Number.POSITIVE_INFINITY;
  const [, count, unit] = /^([1-9]\d{0,5})([mhd])$/.exec(text) ?? [];
  if (!unit) throw new InvalidArgumentError('Expected a time such as 90m, 12h or 30d, or forever.');
  return Number(count) * unitMs[unit as keyof typeof unitMs];
}

function topicList(text: string): Topic[] {
  return text.split(',').map((name) => {
    const topic = topics.find((known) => known === name.trim());
    if (topic) return topic;
    throw new InvalidArgumentError(`Expected some of ${topics.join(', ')}, with commas between.`);
  });
}

/** The error leaves the address out, since a webhook's address is a secret. */
function httpUrl(text: string, flag: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url.href;
  throw new UsageError(`${flag} takes an http:// or https:// URL without a user or password`);
}

function webhooksOf({ webhook = [], slackWebhook = [] }: ServeFlags): Webhook[] {
  const secret = secretFrom('STITCHGUARD_WEBHOOK_SECRET');
  if (webhook.length > 0 && secret === undefined) {
    throw new UsageError(
      'webhooks are signed: set STITCHGUARD_WEBHOOK_SECRET, for example to whsec_$(openssl rand -base64 24)',
    );
  }
  return [
    ...webhook.map((url): Webhook => ({ url: httpUrl(url, '--webhook'), format: 'json', secret })),
    ...slackWebhook.map((url): Webhook => {
      return { url: httpUrl(url, '--slack-webhook'), format: 'slack' };
    }),
  ];
}

async function serve(flags: ServeFlags): Promise<void> {
  const { startServer } = await import('../../server/start-server.ts');
  const { shownLocation } = await import('../../server/store/open-store.ts');
  const options = await processOptionsOf(flags);
  const server = await startServer({
    ...options,
    host: flags.host,
    port: flags.port,
    version: packageVersion(),
    tokens: await tokensFromEnvironment(),
    allowedHosts: flags.allowHost ?? [],
    publicUrl: flags.publicUrl && httpUrl(flags.publicUrl, '--public-url'),
    analyses: flags.workers > 0,
    retentionMs: flags.retention,
    maxBacklog: flags.maxBacklog,
    async openGuard(link) {
      const { createGuard } = await import('../../guard/create-guard.ts');
      return createGuard({ ...(await guardOptionsOf(flags)), ...link });
    },
    webhooks: webhooksOf(flags),
    notify: flags.notify,
  });
  const stopped = runUntilStopped(server);
  const [{ url, key }, db] = [server, shownLocation(flags.db)];
  // A browser sends no part of a fragment, so the key is in no request line or referrer.
  const consoleUrl = key ? `${url}/#/?key=${key}` : url;
  if (flags.logFormat === 'json') options.log.info({ url, consoleUrl, db }, 'listening');
  else {
    printNotice(`Stitchguard is listening. The console is at ${consoleUrl}`);
    if (key) printNotice('The key in that link can approve calls: keep it from your agents.');
    printNotice(
      `Send traces with OTEL_EXPORTER_OTLP_ENDPOINT=${url} OTEL_EXPORTER_OTLP_PROTOCOL=http/protobuf`,
    );
    printNotice(`Runs are stored in ${db}`);
  }
  await stopped;
}

export function serveCommand(): Command {
  const command = new Command('serve')
    .description('watch a running system: receive its traces, and show them in the console')
    .option(
      '--port <n>',
      'the port for OTLP/HTTP, the API and the console',
      numberBetween(0, 65535),
      4318,
    )
    .addOption(
      new Option('--db <file|url>', 'a SQLite file, or a postgres:// URL')
        .env('STITCHGUARD_DB')
        .default('.stitchguard/server.db'),
    )
    .addOption(
      new Option('--retention <time>', 'how long runs are kept: 12h, 90d, forever')
        .argParser(duration)
        .default(30 * unitMs.d, '30d'),
    )
    .option(
      '--max-backlog <n>',
      'traces that may wait for analysis',
      numberBetween(1, 1e9),
      200_000,
    )
    .option('--public-url <url>', 'where people reach the console, behind a proxy')
    .addOption(
      new Option('--webhook <url>', 'post messages here, signed (repeatable)')
        .env('STITCHGUARD_WEBHOOKS')
        .argParser(repeatable),
    )
    .addOption(
      new Option('--slack-webhook <url>', "post messages here in Slack's format (repeatable)")
        .env('STITCHGUARD_SLACK_WEBHOOKS')
        .argParser(repeatable),
    )
    .addOption(
      new Option(
        '--notify <list>',
        `what webhooks are told of: ${topics.join(', ')} (default: all but cut)`,
      )
        .env('STITCHGUARD_NOTIFY')
        .argParser(topicList),
    );
  return addServiceOptions(command, 0).action(serve);
}
