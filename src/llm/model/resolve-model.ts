import type { LanguageModel } from 'ai';
import { UsageError } from '../../core/errors.ts';
import { openAiModel } from './openai-model.ts';

/** An AI SDK model object. The SDK would send a bare string to its own gateway. */
export type ChatModel = Exclude<LanguageModel, string>;

interface Connection {
  name: string;
  baseURL: string | undefined;
  apiKey: string | undefined;
}

interface Provider {
  /** The environment variables that may hold its key, in order of preference. */
  keys: string[];
  connect(connection: Connection): Promise<ChatModel>;
}

const localProvider = 'openai-compatible';

function needed(baseURL: string | undefined, example: string): string {
  if (baseURL === undefined)
    throw new UsageError(`this provider needs --base-url, as in ${example}`);
  return baseURL;
}

const providers = new Map<string, Provider>(
  Object.entries({
    openai: {
      keys: ['OPENAI_API_KEY'],
      connect: async ({ name, ...settings }) =>
        openAiModel((await import('@ai-sdk/openai')).createOpenAI(settings), name),
    },
    azure: {
      keys: ['AZURE_OPENAI_API_KEY', 'AZURE_API_KEY'],
      async connect({ name, baseURL = process.env.AZURE_OPENAI_ENDPOINT || undefined, apiKey }) {
        const endpoint = needed(baseURL, 'https://RESOURCE.openai.azure.com');
        const { createOpenAI } = await import('@ai-sdk/openai');
        // Azure's v1 API is OpenAI's, with the deployment in place of the model.
        const provider = createOpenAI({
          name: 'azure',
          baseURL: `${endpoint.replace(/(\/openai(\/v1)?)?\/?$/, '')}/openai/v1`,
          apiKey,
          headers: { 'api-key': apiKey ?? '' },
        });
        return openAiModel(provider, name);
      },
    },
    anthropic: {
      keys: ['ANTHROPIC_API_KEY'],
      connect: async ({ name, ...settings }) =>
        (await import('@ai-sdk/anthropic')).createAnthropic(settings)(name),
    },
    google: {
      keys: ['GOOGLE_GENERATIVE_AI_API_KEY', 'GEMINI_API_KEY'],
      connect: async ({ name, ...settings }) =>
        (await import('@ai-sdk/google')).createGoogleGenerativeAI(settings)(name),
    },
    [localProvider]: {
      // Never OPENAI_API_KEY: that key is not for whichever server the URL names.
      keys: ['OPENAI_COMPATIBLE_API_KEY'],
      connect: async ({ name, baseURL, apiKey }) =>
        (await import('@ai-sdk/openai-compatible')).createOpenAICompatible({
          name: localProvider,
          baseURL: needed(baseURL, 'http://localhost:11434/v1'),
          apiKey,
          supportsStructuredOutputs: true,
        })(name),
    },
  } satisfies Record<string, Provider>),
);

/** The first of the environment variables that is set. */
export function keyFrom(names: string[]): string | undefined {
  const key = names.map((name) => process.env[name]?.trim()).find(Boolean);
  // An HTTP client that refuses a header would print it.
  if (key && /[^\x20-\x7e]/.test(key)) {
    throw new UsageError(`${names.join(' or ')} holds characters that no key has`);
  }
  return key;
}

/** Throws unless the text is an HTTP address with no password in it. */
export function checkUrl(url: string, what: string): void {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (parsed?.username || parsed?.password) {
    throw new UsageError(`${what} must not hold a password: keys come from the environment`);
  }
  if (parsed?.protocol !== 'http:' && parsed?.protocol !== 'https:') {
    throw new UsageError(`${what} must start with http:// or https://, but is "${url}"`);
  }
}

/**
 * The AI SDK model that `PROVIDER:NAME` stands for, with its key taken from the environment.
 * Only that provider's package is loaded, and nothing is sent yet.
 */
export async function resolveModel(options: {
  model: string | ChatModel;
  baseUrl?: string | undefined;
}): Promise<ChatModel> {
  const { model, baseUrl } = options;
  if (typeof model !== 'string') return model;
  const [providerName = '', ...rest] = model.split(':');
  const name = rest.join(':').trim();
  const provider = providers.get(providerName);
  if (!provider || !name) {
    const choices = [...providers.keys()].join(', ');
    throw new UsageError(`the model "${model}" is not PROVIDER:NAME. Providers: ${choices}`);
  }
  if (baseUrl !== undefined) checkUrl(baseUrl, 'the base URL');
  const apiKey = keyFrom(provider.keys);
  if (!apiKey && providerName !== localProvider) {
    throw new UsageError(`${model} needs a key: set ${provider.keys.join(' or ')}`);
  }
  return provider.connect({ name, baseURL: baseUrl, apiKey });
}
