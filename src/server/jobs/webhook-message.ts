import { createHmac } from 'node:crypto';
import { shortened } from '../../core/phrases.ts';
import { visible } from '../../report/visible.ts';
import type { Notice } from '../store/webhooks.ts';

const mostSlackAlerts = 5;

/** The headers of the Standard Webhooks specification. A `whsec_` secret is base64, as it has it. */
export function webhookHeaders(message: { id: string; body: string; secret: string | undefined }) {
  const { id, body, secret } = message;
  const timestamp = String(Math.floor(Date.now() / 1000));
  const headers = {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': timestamp,
  };
  if (secret === undefined) return headers;
  const key = secret.startsWith('whsec_') ? Buffer.from(secret.slice(6), 'base64') : secret;
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  return { ...headers, 'webhook-signature': `v1,${signature}` };
}

/** Trace text that can neither mention anyone nor become a link. */
function inert(text: string, length: number): string {
  return shortened(visible(text), length)
    .replace(/:\/\//g, '[:]//')
    .replace(/(?<=[\p{L}\d])\.(?=\p{L}{2})/gu, '[.]');
}

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

export function slackMessage({ run, alerts }: Notice, url: string) {
  const plain = (text: string) => ({ type: 'plain_text', text, emoji: false });
  return {
    text: escaped(`Stitchguard alert: ${inert(run.summary, 300)}`),
    mrkdwn: false,
    unfurl_links: false,
    unfurl_media: false,
    blocks: [
      { type: 'header', text: plain(`Alert in ${inert(run.service ?? run.id, 30)}`) },
      { type: 'section', text: plain(inert(run.summary, 900)) },
      ...alerts.slice(0, mostSlackAlerts).map(({ rule, message }) => {
        return { type: 'context', elements: [plain(`${rule}: ${inert(message, 500)}`)] };
      }),
      { type: 'section', text: { type: 'mrkdwn', text: `<${escaped(url)}|Open the run>` } },
    ],
  };
}
