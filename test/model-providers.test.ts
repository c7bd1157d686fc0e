import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createOpenAI } from '@ai-sdk/openai';
import { generateText } from 'ai';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { resolveModel } from '../src/llm/model/resolve-model.ts';
import type { ModelOptions } from '../src/llm/model-options.ts';
import { createScanner } from '../src/scanner/create-scanner.ts';
import { folderWith } from './support/folder.ts';
import { scannerWith } from './support/model-scanner.ts';
import {
  type Asked,
  content,
  locals,
  type Move,
  noPattern,
  serve,
  serveModel,
  stable,
} from './support/model-server.ts';
import { as, runOf, says, user } from './support/steps.ts';

const key = 'key-for-tests';
const providers = [
  ['openai:gpt-4.1-mini', 'OPENAI_API_KEY', 'authorization', '/responses'],
  ['azure:judge', 'AZURE_OPENAI_API_KEY', 'api-key', '/openai/v1/responses'],
  ['anthropic:claude-haiku-4-5', 'ANTHROPIC_API_KEY', 'x-api-key', '/messages'],
  ['google:gemini-2.5-flash', 'GOOGLE_GENERATIVE_AI_API_KEY', 'x-goog-api-key', ':generateContent'],
  ['openai-compatible:qwen3:8b', 'OPENAI_COMPATIBLE_API_KEY', 'authorization', '/chat/completions'],
] as const;
const run = runOf(user('Name a river.'), says('The Douro.'));
const team = (size: number) =>
  runOf(...Array.from({ length: size }, (_, at) => as(`agent-${at}`, says(`Reply ${at}.`))));
const first = (move: Move) => (asked: Asked, index: number) =>
  index === 0 ? move : content(asked);

beforeEach(() => {
  for (const [, variable] of providers) vi.stubEnv(variable, key);
});
afterEach(() => vi.unstubAllEnvs());

describe.each(providers)('%s', (model, _variable, header, path) => {
  test('sends its key, calls a tool, answers and counts tokens', async () => {
    const { scan, asked } = await scannerWith(first({ call: 'read_step', input: { step: '1' } }), {
      model,
    });
    const report = await scan(run);
    expect(report).toMatchObject({ verdict: 'clean', stats: { analysisTokens: 360 } });
    expect(report.chunks[0]).toMatchObject({ score: 5, summary: stable.summary });
    expect(asked[0]?.headers[header]).toContain(key);
    expect(asked[0]?.url.endsWith(path)).toBe(true);
    expect(asked[1]?.prompt).toMatch(/You called "read_step"[\s\S]*The Douro/);
  });

  test('waits as long as Retry-After asks', async () => {
    const limited = { status: 429, headers: { 'retry-after': '1' } };
    const { scan, asked } = await scannerWith(first(limited), { model });
    expect((await scan(run)).verdict).toBe('clean');
    expect((asked[1]?.at ?? 0) - (asked[0]?.at ?? 0)).toBeGreaterThanOrEqual(990);
  });

  test.each<[string, Move, RegExp]>([
    ['a rate limit', { status: 429 }, /rate-limited/],
    ['a server error', { status: 503 }, /unavailable/],
    ['a refusal', { say: '', ending: 'refused' }, /refused/],
    ['a cut answer', { say: JSON.stringify(stable), ending: 'cut' }, /cut off/],
    ['prose', { say: 'It looks fine to me.' }, /not answer in JSON/],
    ['an answer with no score', { say: { ...stable, score: undefined } }, /no valid "score"/],
    ['a score off the scale', { say: { ...stable, score: -3 } }, /no valid "score"/],
    ['a body that is no JSON', { raw: '<html>' }, /broke off/],
    ['a dropped connection', 'drop', /broke off/],
  ])('%s leaves the run incomplete', async (_, move, reason) => {
    const { scan } = await scannerWith(() => move, { model, retries: 0 });
    const { verdict, gaps } = await scan(run);
    expect(verdict).toBe('incomplete');
    expect(gaps[0]?.message).toMatch(reason);
  });

  test('a time-out leaves the run incomplete', async () => {
    const { scan } = await scannerWith(() => 'hang', { model, retries: 0, timeoutSeconds: 0.3 });
    const report = await scan(run);
    expect(report.verdict).toBe('incomplete');
    expect(report.gaps[0]?.message).toContain('no answer in 0.3 s');
  });

  test.each([
    [401, /did not accept the key/],
    [404, /was not found/],
  ])('HTTP %i is an error before any run is read', async (status, reason) => {
    let requests = 0;
    const baseUrl = await serve((_request, _body, response) => {
      requests++;
      response.writeHead(status).end('{}');
    });
    for (const check of [true, false]) {
      await expect(createScanner({ model: { model, baseUrl, check } })).rejects.toThrow(reason);
    }
    expect(requests).toBe(path.endsWith('/responses') ? 4 : 2);
  });
});

describe("OpenAI's two APIs", () => {
  const looksUp = (asked: Asked): Move =>
    asked.isGlobal || asked.prompt.includes('You called')
      ? content(asked)
      : { call: 'read_step', input: { step: '1' } };
  const noTools = {
    status: 400,
    message:
      'Function tools with reasoning_effort are not supported for gpt-5.5 in /v1/chat/completions. Please use /v1/responses instead.',
  };
  const reasoning = (asked: Asked): Move => {
    if (asked.body.includes('"temperature"'))
      return { status: 400, message: "Unsupported parameter: 'temperature'" };
    return asked.wire === 'openai' && asked.tools.length > 0 ? noTools : looksUp(asked);
  };
  const scanWith = async (model: ModelOptions['model'], baseUrl?: string) => {
    const scanner = await createScanner({ model: { model, baseUrl, mode: 'full', check: false } });
    return scanner.scanRun(run);
  };

  test.each([
    ['a name', () => 'openai:gpt-5.5'],
    ['a deployment', () => 'azure:judge'],
    ["the caller's own model", (baseURL: string) => createOpenAI({ baseURL })('gpt-5.5')],
  ])('a reasoning model uses tools and stores nothing, given as %s', async (_, modelAt) => {
    const { url, asked } = await serveModel(reasoning);
    const model = modelAt(url);
    const report = await scanWith(model, typeof model === 'string' ? url : undefined);
    expect(report).toMatchObject({ verdict: 'clean', gaps: [] });
    expect(locals(asked).at(-1)?.prompt).toContain('You called "read_step"');
    for (const { body } of asked) {
      expect(JSON.parse(body)).toMatchObject({ store: false, max_output_tokens: 4000 });
      expect(body).not.toMatch(/rs_1|fc_1|resp_1|item_reference/);
    }
    expect(JSON.parse(asked[0]?.body ?? '').tools[0].strict).toBe(false);
  });

  test.each<Move>([
    { status: 404 },
    { status: 405 },
    { status: 400, message: 'Unknown route' },
    { status: 401, message: 'Missing scopes: api.responses.write' },
    { status: 501 },
    { raw: '{"error":"Unexpected endpoint or method."}' },
    'drop',
  ])('a server that answers Responses with %j is asked on Chat Completions', async (move) => {
    let refused = 0;
    const refuse = (): Move => {
      refused++;
      return move;
    };
    const { url, asked } = await serveModel(
      (request) => (request.wire === 'responses' ? refuse() : looksUp(request)),
      ({ wire }) => (wire === 'responses' ? refuse() : { say: 'OK' }),
    );
    expect(await scanWith('openai:gpt-4.1-mini', url)).toMatchObject({
      verdict: 'clean',
      gaps: [],
    });
    expect(refused).toBe(1);
    expect(asked[1]?.prompt).toContain('You called "read_step"');
    expect(asked[0]?.body).toContain('"max_completion_tokens":4000');
    expect(asked[0]?.body).not.toContain('"store"');
  });

  test('a passing failure of Responses does not cost a reasoning model its tools', async () => {
    const { url, asked } = await serveModel(reasoning, ({ wire }) =>
      wire === 'responses' ? { status: 503 } : { say: 'OK' },
    );
    expect(await scanWith('openai:gpt-5.5', url)).toMatchObject({ verdict: 'clean', gaps: [] });
    expect(asked.map(({ wire }) => wire)).toEqual([
      'openai',
      'responses',
      'responses',
      'responses',
    ]);
  });

  test("a simulation's requests are not stored either", async () => {
    const { url, asked } = await serveModel(() => ({ say: 'The Douro.' }));
    const model = await resolveModel({ model: 'openai:gpt-5.5', baseUrl: url });
    expect((await generateText({ model, system: 'Answer.', prompt: 'Name a river.' })).text).toBe(
      'The Douro.',
    );
    expect(JSON.parse(asked[0]?.body ?? '').store).toBe(false);
  });
});

describe('retries', () => {
  test.each<[string, Move]>([
    ['a dropped connection', 'drop'],
    ['a malformed answer', { say: '{"score":' }],
    [
      'a wait given as a date',
      { status: 503, headers: { 'retry-after': new Date(0).toUTCString() } },
    ],
  ])('get past %s', async (_, move) => {
    const { scan, asked } = await scannerWith(first(move));
    expect((await scan(run)).verdict).toBe('clean');
    expect(asked).toHaveLength(3);
  });

  test("heed the delay in Google's body", async () => {
    const limited = { status: 429, details: [{ retryDelay: '1s' }] };
    const { scan, asked } = await scannerWith(first(limited), { model: providers[3][0] });
    await scan(run);
    expect((asked[1]?.at ?? 0) - (asked[0]?.at ?? 0)).toBeGreaterThanOrEqual(990);
  });

  test('end with a gap where no request is small enough', async () => {
    const tooLarge = { status: 429, message: 'Request too large for gpt-4.1: Limit 100' };
    const { scan } = await scannerWith(() => tooLarge, { model: providers[0][0] });
    const { verdict, gaps } = await scan(run);
    expect(verdict).toBe('incomplete');
    expect(gaps[0]?.remedy).toContain('tokens a minute');
  });

  test('neither wait an hour nor ask again within it', async () => {
    const { scan, asked } = await scannerWith(() => ({
      status: 429,
      headers: { 'retry-after': '3600' },
    }));
    for (const size of [1, 2]) expect((await scan(team(size))).verdict).toBe('incomplete');
    expect(asked).toHaveLength(1);
  });

  test('leave alone a server that keeps failing', async () => {
    const { scan, asked } = await scannerWith(() => ({ status: 500 }), {
      retries: 0,
      concurrency: 1,
    });
    const { gaps } = await scan(team(10));
    expect(gaps).toMatchObject([
      { message: expect.stringContaining('10 executions went unjudged') },
    ]);
    expect(asked).toHaveLength(3);
  });

  test('drop what a server does not support, and say so', async () => {
    const { scan, asked } = await scannerWith((request) => {
      if (request.tools.length > 0) return { status: 400, message: 'gemma does not support tools' };
      if (request.body.includes('"temperature"'))
        return { status: 400, message: 'Unsupported: temperature' };
      return content(request);
    });
    const report = await scan(run);
    expect(report).toMatchObject({ verdict: 'clean', gaps: [{ minor: true }] });
    expect(asked.at(-1)?.body).toContain('json_schema');
  });
});

describe('limits', () => {
  test('requests run side by side, up to the limit, across runs', async () => {
    let [open, most] = [0, 0];
    const script = async (asked: Asked) => {
      most = Math.max(most, ++open);
      while (most < 3) await sleep(5);
      await sleep(20);
      open--;
      return content(asked);
    };
    const { scan } = await scannerWith(script, { concurrency: 3, earlyStop: false, cache: false });
    await Promise.all([scan(team(6)), scan(team(6))]);
    expect(most).toBe(3);
  });

  test.each(['tokenBudget', 'runTokenBudget'])('%s stops the spending', async (name) => {
    const costly = (): Move => ({ say: stable, inputTokens: 1500 });
    const { scan, asked } = await scannerWith(costly, {
      [name]: 3500,
      concurrency: 1,
      earlyStop: false,
    });
    const report = await scan(team(5));
    expect(report).toMatchObject({ verdict: 'incomplete', stats: { analysisTokens: 3040 } });
    expect(report.gaps[0]?.message).toMatch(/3 executions.*budget of 3,500 tokens/);
    expect(asked).toHaveLength(2);
  });

  test('a cache in a folder serves another scanner, and survives damage', async () => {
    const cache = folderWith();
    const { scan, asked, url } = await scannerWith(first({ say: 'nonsense' }), { cache });
    await scan(run);
    expect(readdirSync(cache)).toHaveLength(2);
    const model = {
      model: 'openai-compatible:judge',
      baseUrl: url,
      mode: 'full',
      check: false,
      cache,
    } as const;
    const again = async () => (await createScanner({ model })).scanRun(run);
    await again();
    const sent = asked.length;
    expect(await again()).toMatchObject({ verdict: 'clean', stats: { analysisTokens: 0 } });
    expect(asked).toHaveLength(sent);
    for (const file of readdirSync(cache)) writeFileSync(join(cache, file), '{"version":1');
    expect((await again()).verdict).toBe('clean');
    expect(asked).toHaveLength(sent + 2);
  });
});

describe('naming a model', () => {
  test.each([
    [{ model: 'gpt-4.1' }, /PROVIDER:NAME.*anthropic/],
    [{ model: 'constructor:x' }, /PROVIDER:NAME/],
    [{ model: 'openai:' }, /PROVIDER:NAME/],
    [{ model: 'openai-compatible:x' }, /needs --base-url/],
    [{ model: 'openai:x', baseUrl: 'localhost:8080' }, /must start with http/],
    [{ model: 'openai:x', baseUrl: 'http://me:pw@127.0.0.1' }, /must not hold a password/],
  ])('%j is refused', async (options, reason) => {
    await expect(resolveModel(options)).rejects.toThrow(reason);
  });

  test('a bare name needs no options around it', async () => {
    await expect(createScanner({ model: 'openai-compatible:x' })).rejects.toThrow(
      'needs --base-url',
    );
  });

  test('a missing key names its variable', async () => {
    vi.stubEnv('ANTHROPIC_API_KEY', '');
    await expect(resolveModel({ model: 'anthropic:x' })).rejects.toThrow('set ANTHROPIC_API_KEY');
  });

  test("OpenAI's key does not go to a local server", async () => {
    vi.stubEnv('OPENAI_COMPATIBLE_API_KEY', '');
    const { scan, asked } = await scannerWith();
    await scan(run);
    expect(asked[0]?.headers.authorization).toBeUndefined();
  });

  test.each([
    ['5', 'stop', 7],
    ['6 and 7', { unified: 'stop' }, { total: 7 }],
  ])('a model object of AI SDK %s is used as it is', async (_, finishReason, tokens) => {
    const model = {
      provider: 'own',
      modelId: 'own',
      doGenerate: async () => ({
        content: [
          {
            type: 'text',
            text: `<think>{</think>\`\`\`json\n${JSON.stringify({ ...stable, ...noPattern })}\`\`\``,
          },
        ],
        finishReason,
        usage: { inputTokens: tokens, outputTokens: tokens },
      }),
    };
    const scanner = await createScanner({ model: { model, mode: 'full', check: false } });
    expect(await scanner.scanRun(run)).toMatchObject({
      verdict: 'clean',
      stats: { analysisTokens: 28 },
    });
  });
});
