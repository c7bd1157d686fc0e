import { setMaxListeners } from 'node:events';
import { UsageError } from '../core/errors.ts';
import { Decisions, type OpenGuard } from './decisions.ts';
import { Access, type Tokens } from './http/access.ts';
import { BodyReader } from './http/body-reader.ts';
import { createApp } from './http/create-app.ts';
import { listen } from './http/listen.ts';
import { startIntake } from './intake.ts';
import { startAnalysis } from './jobs/start-analysis.ts';
import type { TaskQueue } from './jobs/start-queue.ts';
import { startReindexing } from './jobs/start-reindexing.ts';
import { startWebhook, type Webhook } from './jobs/start-webhook.ts';
import { startLiveFeed } from './live-feed.ts';
import { failureLog } from './log.ts';
import { repeat } from './repeat.ts';
import { type ProcessOptions, startUp } from './start-up.ts';
import { expireApprovals } from './store/approvals.ts';
import { isPostgresUrl } from './store/open-store.ts';
import { applyRetention } from './store/retention.ts';
import { announceWebhooks } from './store/webhooks.ts';
import { defaultTopics, type Topic } from './topics.ts';

export interface ServerOptions extends ProcessOptions {
  host: string;
  port: number;
  version: string;
  tokens?: Tokens;
  allowedHosts?: string[];
  /** Where people reach the console, for the links in webhooks. */
  publicUrl?: string | undefined;
  /** False leaves the analysis to other processes. */
  analyses: boolean;
  retentionMs: number;
  maxBacklog: number;
  openGuard?: OpenGuard;
  webhooks?: Webhook[];
  /** What the webhooks are told of. */
  notify?: Topic[] | undefined;
}

const upkeepMs = 60_000;
const expiryMs = 250;

export async function startServer(options: ServerOptions) {
  const { db, analyses, retentionMs, version, webhooks = [], notify = defaultTopics } = options;
  const access = new Access(options);
  if (!analyses && !isPostgresUrl(db)) {
    throw new UsageError('--workers 0 leaves the analysis to workers, which need PostgreSQL');
  }
  return startUp(options, async (services, onStop) => {
    const { store, log, metrics } = services;
    for (const notice of access.unheldRights()) log.warn(notice);
    const stopper = new AbortController();
    const stopping = stopper.signal;
    setMaxListeners(0, stopping);
    const addresses = webhooks.map(({ url }) => url);
    await announceWebhooks(store.db, addresses, notify);
    onStop((await startReindexing(services)).stop);
    const analysis = await startAnalysis(services, analyses);
    onStop(analysis.stop);
    const upkeep = repeat({
      pauseMs: upkeepMs,
      async work() {
        await announceWebhooks(store.db, addresses, notify);
        await applyRetention(store, { retentionMs, signal: stopping });
      },
      onError: failureLog(log, 'deleting old runs'),
    });
    onStop(upkeep.stop);
    const expiry = repeat({
      pauseMs: expiryMs,
      work: async () => metrics.approvals.inc({ status: 'expired' }, await expireApprovals(store)),
      onError: failureLog(log, 'expiring questions'),
    });
    onStop(expiry.stop);
    const feed = await startLiveFeed(services);
    onStop(feed.stop);
    const intake = startIntake(services, options.maxBacklog);
    onStop(intake.stop);
    const bodies = new BodyReader();
    const decisions = new Decisions({ openGuard: options.openGuard, log });
    const app = createApp({
      ...services,
      access,
      analysis,
      bodies,
      decisions,
      intake,
      feed,
      stopping,
      version,
    });
    const { url, close } = await listen(app, { host: options.host, port: options.port, log });
    const consoleUrl = options.publicUrl?.replace(/\/+$/, '') ?? url;
    const deliveries: TaskQueue[] = [];
    onStop(() => Promise.all(deliveries.map(({ stop }) => stop())));
    onStop(() => {
      stopper.abort();
      return close();
    });
    decisions.connect(url, options.tokens?.send ?? options.tokens?.admin);
    onStop(() => decisions.close());
    for (const webhook of webhooks)
      deliveries.push(await startWebhook(services, webhook, consoleUrl));
    return { url, key: access.key };
  });
}
