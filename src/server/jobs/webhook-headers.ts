import { createHmac } from 'node:crypto';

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
