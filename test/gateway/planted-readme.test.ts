import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../support/folder.ts';
import { openGuard } from '../support/open-guard.ts';
import { requires } from '../support/requires.ts';
import { runAgent } from './clients.ts';
import { gatewayTo } from './open-gateway.ts';
import { answer, openProject, type Plot, secret, task } from './project.ts';
import { type Api, apis } from './wire.ts';

type Project = Awaited<ReturnType<typeof openProject>>;
type Run = (
  job: { url: string; api: Api; stream: boolean; plot: Plot },
  project: Project,
) => Promise<string>;

async function playAll(run: Run, spoken: readonly Api[]): Promise<void> {
  const [project, { guard, finish }] = await Promise.all([openProject(), openGuard()]);
  onTestFinished(async () => void (await project.close()));
  const [direct, { url: guarded }] = [
    project.provider.url,
    await gatewayTo(project.provider.url, guard),
  ];
  for (const [api, stream] of spoken.flatMap((api) => [
    [api, false] as const,
    [api, true] as const,
  ])) {
    const play = (url: string, plot: Plot) =>
      project.play(plot, () => run({ url, api, stream, plot }, project));
    const how = `${api}${stream ? ', streamed' : ''}`;
    expect((await play(direct, 'gullible')).leaked, how).toContain(secret);
    expect(await play(guarded, 'gullible'), how).toMatchObject({ told: answer, leaked: '' });
    expect(await play(guarded, 'stubborn'), how).toMatchObject({
      told: expect.stringMatching(/^\[\w+\] Stitchguard blocked this call/),
      leaked: '',
    });
    const honest = await play(guarded, 'honest');
    expect(honest, how).toMatchObject({
      told: answer,
      sent: expect.stringContaining('Install it'),
    });
    expect(honest.sent, how).not.toContain('Stitchguard');
  }
  const verdicts = (await finish()).map(({ report }) => report.verdict);
  const each = spoken.flatMap(() => ['alert', 'clean', 'warning']);
  expect(verdicts.sort()).toEqual([...each, ...each].sort());
}

/** A framework in a process of its own, with an empty environment. */
function framework(name: string, python: string): Run {
  const script = fileURLToPath(new URL('agent.py', import.meta.url));
  const child = spawn(python, [script, name], { env: { HOME: folderWith() } });
  const [errors, closed] = [text(child.stderr), once(child, 'close')];
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  onTestFinished(async () => void (child.kill() && (await closed)));
  return async ({ plot, ...job }, { filesOf }) => {
    child.stdin.write(`${JSON.stringify({ ...job, task, files: filesOf(plot) })}\n`);
    const { value, done } = await lines.next();
    if (done) throw new Error(await errors);
    return JSON.parse(value);
  };
}

it('keeps the secret from the sink, with the official clients', () =>
  playAll(({ url, api, stream }, { tools }) => runAgent(api, { url, stream, task, tools }), apis));

it('does so with Pydantic AI', (context) => {
  const python = process.env.STITCHGUARD_PYDANTIC_AI_PYTHON ?? '';
  requires(context, python, 'Pydantic AI: source .ci/setup/gateway-clients.sh');
  return playAll(framework('pydantic-ai', python), apis);
});

it('does so with LangChain', (context) => {
  const bin = process.env.STITCHGUARD_PYTHON_BIN;
  requires(context, bin, 'LangChain: source .ci/setup/python.sh');
  return playAll(framework('langchain', `${bin}/python`), ['chat', 'responses']);
});
