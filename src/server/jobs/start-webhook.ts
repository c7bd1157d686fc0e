import { causeOf } from '../log.ts';
import type { Services } from '../services.ts';
import { finishTask, postponeTask, type Task } from '../store/tasks.ts';
import { type Notice, webhookId } from '../store/webhooks.ts';
import { slackMessage } from './slack-message.ts';
import { startQueue, type TaskQueue } from './start-queue.ts';
import { webhookHeaders } from './webhook-headers.ts';

export interface Webhook {
  url: string;
  format: 'json' | 'slack';
  secret?: string | undefined;
}

const timeoutMs = 10_000;
const firstWaitMs = 1000;
const longestWaitMs = 3600_000;
/** With waits that double up to an hour, about a day. */
const mostAttempts = 36;

function pageOf(notice: Notice): string {
  if ('approval' in notice) return `approvals/${notice.approval.id}`;
  if ('incident' in notice) return `incidents/${notice.incident.id}`;
  return `runs/${encodeURIComponent(notice.run.id)}`;
}

/** Undefined once it is delivered. */
async function post(webhook: Webhook, task: Task, consoleUrl: string) {
  const notice: Notice = JSON.parse(task.payload ?? '');
  const url = `${consoleUrl}/#/${pageOf(notice)}`;
  const content = webhook.format === 'slack' ? slackMessage(notice, url) : { ...notice, url };
  const body = JSON.stringify(content);
  try {
    const response = await fetch(webhook.url, {
      method: 'POST',
      headers: webhookHeaders({ id: task.key, body, secret: webhook.secret }),
      body,
      redirect: 'manual',
      signal: AbortSignal.timeout(timeoutMs),
    });
    await response.body?.cancel();
    if (response.ok) return undefined;
    const askedMs = Number(response.headers.get('retry-after')) * 1000 || 0;
    return { cause: `HTTP ${response.status}`, askedMs, isFinal: response.status === 410 };
  } catch (error) {
    return { cause: causeOf(error), askedMs: 0, isFinal: false };
  }
}

/** Delivers what is owed to one address. Each has a queue of its own, so none holds up another. */
export function startWebhook(
  services: Services,
  webhook: Webhook,
  consoleUrl: string,
): Promise<TaskQueue> {
  const { store, metrics, log } = services;
  const deliver = async (task: Task): Promise<void> => {
    const failure = await post(webhook, task, consoleUrl);
    const attempts = task.attempts + 1;
    const willRetry = failure && !failure.isFinal && attempts < mostAttempts;
    const outcome = willRetry ? 'retried' : failure ? 'dropped' : 'delivered';
    metrics.webhooks.inc({ outcome });
    if (failure) {
      const details = { host: new URL(webhook.url).host, attempts, cause: failure.cause };
      log.error(details, `a webhook failed, and is ${outcome}`);
    }
    if (!willRetry) return finishTask(store.db, task);
    const backoffMs = firstWaitMs * 2 ** task.attempts * (1 + Math.random() / 4);
    const waitMs = Math.min(longestWaitMs, Math.max(backoffMs, failure.askedMs));
    await postponeTask(store.db, task, { waitMs, attempts });
  };
  return startQueue(services, { kind: webhookId(webhook.url), concurrency: 4, work: deliver });
}
