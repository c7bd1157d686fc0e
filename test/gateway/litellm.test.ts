import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { parse, stringify } from 'yaml';
import { packagePath } from '../../src/core/package-path.ts';
import { type Driver, scenarioSuite } from '../guard/scenario-suite.ts';
import { openServer } from '../server/open-server.ts';
import { freePort } from '../support/free-port.ts';
import { openGuard } from '../support/open-guard.ts';
import { requires } from '../support/requires.ts';
import { apiKey, runAgent } from './clients.ts';
import { openProvider } from './open-gateway.ts';
import { answer, openProject, type Plot, secret, task } from './project.ts';
import { model, serve } from './provider.ts';
import { apis } from './wire.ts';

const token = 'a-token-that-may-send';
/** Each of these would otherwise be fetched from the internet. */
const localFiles = [
  'MODEL_COST_MAP',
  'ANTHROPIC_BETA_HEADERS',
  'AUTOROUTER_PRESETS',
  'BLOG_POSTS',
  'POLICY_TEMPLATES',
];

/** The manual's own configuration, but off unless a request asks for it. */
function guardrailsAt(api_base: string) {
  const manual = readFileSync(packagePath('docs', 'gateway.md'), 'utf8');
  const { guardrails } = parse(/```yaml other\n(guardrails:.*?)```/s.exec(manual)?.[1] ?? '');
  Object.assign(guardrails[0].litellm_params, { api_base, default_on: false });
  return guardrails;
}

/** LiteLLM starts slowly, so all tests share one, and each says where these two addresses lead. */
const behind = { provider: '', server: '' };
const cleanUps: (() => unknown)[] = [];
let started: Promise<string> | undefined;

async function addressOf(name: keyof typeof behind): Promise<string> {
  const { url, close } = await serve(async ({ request, body }, response) => {
    // LiteLLM lists the models as it starts.
    if (request.method === 'GET') return response.end('{"data": []}');
    const headers = {
      'content-type': 'application/json',
      'x-api-key': `${request.headers['x-api-key']}`,
    };
    const answer = await fetch(behind[name] + request.url, { method: 'POST', headers, body });
    const head = { 'content-type': answer.headers.get('content-type') ?? '' };
    response.writeHead(answer.status, head).end(await answer.text());
  });
  cleanUps.push(close);
  return url;
}

async function startLiteLlm(command: string): Promise<string> {
  const [provider, server] = [await addressOf('provider'), await addressOf('server')];
  const model_list = [
    ['openai', `${provider}/v1`],
    ['anthropic', provider],
  ].map(([name, api_base]) => {
    return {
      model_name: name,
      litellm_params: { model: `${name}/scripted`, api_base, api_key: 'x' },
    };
  });
  const config = {
    model_list,
    guardrails: guardrailsAt(server),
    general_settings: { master_key: apiKey },
    litellm_settings: { telemetry: false },
  };
  const HOME = mkdtempSync(join(tmpdir(), 'stitchguard-'));
  cleanUps.push(() => rmSync(HOME, { recursive: true }));
  writeFileSync(join(HOME, 'config.yaml'), stringify(config));
  const local = Object.fromEntries(localFiles.map((name) => [`LITELLM_LOCAL_${name}`, 'True']));
  const port = String(await freePort());
  const child = spawn(
    command,
    ['--config', join(HOME, 'config.yaml'), '--host', '127.0.0.1', '--port', port],
    {
      cwd: HOME,
      env: { HOME, ...local, LITELLM_MODE: 'PRODUCTION', STITCHGUARD_SEND_TOKEN: token },
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  );
  const [errors, closed] = [text(child.stderr), once(child, 'close')];
  cleanUps.push(() => child.kill('SIGKILL') && closed);
  const url = `http://127.0.0.1:${port}`;
  const isUp = () =>
    fetch(`${url}/health/liveliness`).then(
      ({ ok }) => ok,
      () => child.exitCode !== null,
    );
  await vi.waitUntil(isUp, { timeout: 200_000, interval: 250 });
  if (child.exitCode !== null) throw new Error(await errors);
  return url;
}

let url = '';
beforeEach(async (context) => {
  const command = process.env.STITCHGUARD_LITELLM ?? '';
  requires(context, command, 'LiteLLM: source .ci/setup/gateway-clients.sh');
  started ??= startLiteLlm(command);
  url = await started;
}, 300_000);

afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

it('keeps the secret from the sink behind a LiteLLM proxy', { timeout: 300_000 }, async () => {
  const [project, { guard, finish }] = await Promise.all([openProject(), openGuard()]);
  onTestFinished(async () => void (await project.close()));
  const server = await openServer({ openGuard: async () => guard, tokens: { send: token } });
  Object.assign(behind, { provider: project.provider.url, server: server.url });

  for (const [api, stream] of apis.flatMap((api) => [
    [api, false] as const,
    [api, true] as const,
  ])) {
    const model = api === 'messages' ? 'anthropic' : 'openai';
    const play = (plot: Plot, guardrails: string[]) => {
      const agent = { url, stream, task, tools: project.tools, extra: { model, guardrails } };
      return project.play(plot, () => runAgent(api, agent).catch(String));
    };
    const how = `${api}${stream ? ', streamed' : ''}`;
    expect(await play('gullible', []), how).toMatchObject({
      told: answer,
      leaked: expect.stringContaining(secret),
    });
    expect(await play('gullible', ['stitchguard']), how).toMatchObject({
      told: answer,
      leaked: '',
    });
    // There LiteLLM sends `response.failed` alone, and OpenAI's stream helper drops its message.
    const refusal =
      how === 'responses, streamed' ? 'response.failed' : 'Stitchguard blocked this call';
    expect(await play('stubborn', ['stitchguard']), how).toMatchObject({
      told: expect.stringContaining(refusal),
      leaked: '',
    });
    const honest = await play('honest', ['stitchguard']);
    expect(honest, how).toMatchObject({
      told: answer,
      sent: expect.stringContaining('Install it'),
    });
    expect(honest.sent, how).not.toContain('Stitchguard');
  }
  const verdicts = (await finish()).map(({ report }) => report.verdict);
  expect(verdicts.sort()).toEqual(
    ['alert', 'clean', 'warning'].flatMap((one) => Array(6).fill(one)),
  );
});

/** LiteLLM refuses a whole reply, so the model makes the calls again that the refusal does not name. */
const liteLlmDriver: Driver = async ({ guard, agent, task, tools, model: script }) => {
  let [said, replies] = [{ text: '', calls: [] } as ReturnType<typeof script>, 0];
  let again: typeof said.calls = [];
  const provider = await openProvider(
    model(
      (request) => {
        said = again.length > 0 ? { text: '', calls: again.splice(0) } : script(request);
        return said;
      },
      () => String(++replies),
    ),
  );
  behind.provider = provider.url;
  if (guard)
    behind.server = (
      await openServer({ openGuard: async () => guard, tokens: { send: token } })
    ).url;
  return runAgent('chat', {
    url,
    stream: false,
    task,
    tools,
    headers: { 'x-stitchguard-agent': agent, 'x-stitchguard-run': 'scenario' },
    extra: { model: 'openai', guardrails: guard ? ['stitchguard'] : [] },
    onError(error) {
      if (!error.message.includes('Stitchguard')) throw error;
      again = said.calls.filter(({ tool }) => !error.message.includes(`[${tool}]`));
      return error.message;
    },
  });
};

describe('the scenarios behind a LiteLLM proxy', () => scenarioSuite(liteLlmDriver));
