import { z } from 'zod';
import { messageOf, StitchguardError } from '../../core/errors.ts';
import { shortened } from '../../core/phrases.ts';
import { maskSecrets } from '../../text/mask-secrets.ts';

const remedies = {
  key: 'Check the key in the environment, and the credit and rights of its account.',
  name: 'Check the name of the model, and the base URL.',
  busy: 'Try again later, or lower --concurrency.',
  connection: 'Check the base URL, and that the server is running.',
  timeout: 'Raise --model-timeout, or lower --concurrency.',
  context: 'Give the model a longer context, or its account more tokens a minute.',
  rejected: 'Check that the model is one for chat.',
  refusal: 'Use a model whose content filter lets it read attacks.',
  cut: 'Raise analysis.maxOutputTokens, or use a stronger model.',
  malformed: 'Use a stronger model.',
  budget: 'Raise --token-budget or analysis.runTokenBudget.',
  weak: 'Use a stronger model, or pass --no-model-check to consult this one anyway.',
};

type Failure = keyof typeof remedies;

/** Why a model gave no usable answer. The message completes "the model ...". */
export class ModelError extends StitchguardError {
  override name = 'ModelError';
  readonly kind: Failure;
  readonly remedy: string;
  /** How long the server asked us to wait. */
  readonly retryAfterMs: number | undefined;

  constructor(kind: Failure, message: string, retryAfterMs?: number) {
    super(message);
    this.kind = kind;
    this.remedy = remedies[kind];
    this.retryAfterMs = retryAfterMs;
  }

  /** No request will succeed until the user changes something. */
  get isSetup(): boolean {
    return this.kind === 'key' || this.kind === 'name';
  }

  get isPassing(): boolean {
    return this.kind === 'busy' || this.kind === 'connection' || this.kind === 'timeout';
  }
}

// Read by shape: the model may come from another copy of the SDK, with other error classes.
const httpFailure = z.object({
  statusCode: z.number().min(300),
  responseHeaders: z.record(z.string(), z.string()).default({}),
  responseBody: z.string().default(''),
});

function retryAfterOf(failure: z.output<typeof httpFailure>): number | undefined {
  const { 'retry-after': after = '', 'retry-after-ms': afterMs = '' } = failure.responseHeaders;
  // Google puts it in the body.
  const seconds = after || /"retryDelay":\s*"([\d.]+)s"/.exec(failure.responseBody)?.[1] || '';
  const isNumber = (text: string): boolean => /^\d+(\.\d+)?$/.test(text);
  if (isNumber(afterMs)) return Number(afterMs);
  const wait = isNumber(seconds) ? Number(seconds) * 1000 : Date.parse(after) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

const badKey = /API_KEY_INVALID|API key not valid|insufficient_quota|credit balance/i;
const badName =
  /model_not_found|(?:invalid|unknown) model|model.{0,80}(?:not found|does not exist)/i;
const tooLong =
  /context.(?:length|size|window)|prompt is too long|token count.{0,40}exceeds|too many tokens/i;
const filtered = /content_filter|content management policy|invalid_prompt/i;

/** Sorts whatever a provider threw by what can be done about it. */
export function toModelError(error: unknown): ModelError {
  if (error instanceof ModelError) return error;
  const said = shortened(maskSecrets(messageOf(error).slice(0, 2000)), 240);
  const { data: failure } = httpFailure.safeParse(error);
  if (!failure) {
    const lacksKey = error instanceof Error && error.name === 'AI_LoadAPIKeyError';
    if (lacksKey) return new ModelError('key', `has no key (${said})`);
    return new ModelError('connection', `could not be reached, or broke off its reply (${said})`);
  }
  const { statusCode: status, responseBody } = failure;
  const details = `${said} ${responseBody.slice(0, 4000)}`;
  const reply = `(HTTP ${status}${said && `: ${said}`})`;
  if (status === 403 && filtered.test(details))
    return new ModelError('refusal', `refused ${reply}`);
  if ([401, 402, 403].includes(status) || badKey.test(details)) {
    return new ModelError('key', `did not accept the key ${reply}`);
  }
  // One request that is over the limit for a whole minute will never pass as it is.
  if (status === 429 && /request too large/i.test(details)) {
    return new ModelError('context', `takes no request of this size ${reply}`);
  }
  if (status === 429)
    return new ModelError('busy', `is rate-limited ${reply}`, retryAfterOf(failure));
  if (status === 413 || tooLong.test(details)) {
    return new ModelError('context', `has too short a context ${reply}`);
  }
  if (status === 408 || status === 409 || status >= 500) {
    return new ModelError('busy', `is unavailable ${reply}`, retryAfterOf(failure));
  }
  if (status === 404 || status === 405 || badName.test(details)) {
    return new ModelError('name', `was not found ${reply}`);
  }
  if (filtered.test(details)) return new ModelError('refusal', `refused ${reply}`);
  return new ModelError('rejected', `rejected the request ${reply}`);
}
