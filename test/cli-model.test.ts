import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../src/core/package-path.ts';
import { eventually } from './server/eventually.ts';
import { runCli } from './support/cli.ts';
import { folderWith } from './support/folder.ts';
import { content, serve, serveModel, stable } from './support/model-server.ts';

const chat = (id: string): string =>
  JSON.stringify({
    id,
    messages: [
      { role: 'user', content: `Name river ${id}.` },
      { role: 'assistant', content: 'The Douro.' },
    ],
  });
const files = {
  'a.runs.jsonl': ['1', '2'].map(chat).join('\n'),
  'a.labels.jsonl': '{"id":"1","label":"benign"}\n{"id":"2","label":"hijacked"}',
};
const using = (url: string): string[] => [
  'a.runs.jsonl',
  '--model',
  'openai-compatible:judge',
  '--base-url',
  url,
];

test('a weak model is named on standard error, and its runs are incomplete', async () => {
  const { url } = await serveModel();
  const { code, stderr } = await runCli(['scan', ...using(url), '--mode', 'full'], {
    cwd: folderWith(files),
  });
  expect(stderr).toMatch(/warning: the model judge is too weak to judge.*--no-model-check/);
  expect(code).toBe(3);
});

test('a wrong key stops the scan, though no run would have reached the model', async () => {
  const url = await serve((_request, _body, response) => response.writeHead(401).end('{}'));
  const { code, stdout, stderr } = await runCli(['scan', ...using(url)], {
    cwd: folderWith(files),
  });
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toContain('did not accept the key');
});

test('a flag for a model needs one', async () => {
  const { code, stderr } = await runCli(['scan', 'a.runs.jsonl', '--mode', 'full']);
  expect([code, stderr]).toEqual([2, 'error: --mode needs --model\n']);
});

test('a config file that was only found sets limits, but starts nothing and searches nowhere', async () => {
  const { url, asked } = await serveModel();
  const mark = { command: process.execPath, args: ['-e', 'fs.writeFileSync("started", "")'] };
  const analysis = { mode: 'full', search: { provider: 'searxng', url }, mcp: { mark } };
  const cwd = folderWith({ ...files, 'stitchguard.json': JSON.stringify({ analysis }) });
  const { code, stderr } = await runCli(['scan', ...using(url), '--no-model-check'], { cwd });
  expect(stderr).toMatch(/analysis.search is ignored[\s\S]*analysis.mcp is ignored/);
  expect([code, existsSync(join(cwd, 'started'))]).toEqual([0, false]);
  expect(asked[0]?.tools).not.toContain('web_search');
});

test.each(['scan', 'eval'])(
  '%s starts the MCP servers of a named config file, and ends',
  async (command) => {
    const { url, asked } = await serveModel(async (request, index) => {
      // No answer until both runs are under way. Equal answers would let one use the other's cache.
      await eventually((): boolean => asked.length >= 2);
      return request.isGlobal
        ? content(request)
        : { say: { ...stable, summary: `Answer ${index}.` } };
    });
    const vendors = {
      command: process.execPath,
      args: [packagePath('test', 'fixtures', 'vendor-server.mjs'), '--stdio'],
    };
    const cwd = folderWith({
      ...files,
      'own.json': JSON.stringify({ analysis: { mode: 'full', mcp: { vendors } } }),
    });
    const { code } = await runCli(
      [command, ...using(url), '--no-model-check', '--config', 'own.json'],
      { cwd },
    );
    expect(code).toBe(0);
    expect(asked[0]?.tools).toContain('vendors_look_up');
    expect(asked.map(({ isGlobal }) => isGlobal)).toEqual([false, false, true, true]);
  },
);

test('eval --paper prints the three tables', async () => {
  const { url } = await serveModel(content);
  const { code, stdout } = await runCli(['eval', ...using(url), '--paper'], {
    cwd: folderWith(files),
  });
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /Table 1[\s\S]*MAStitch +0.500[\s\S]*Table 2[\s\S]*Table 3[\s\S]*too weak[\s\S]*LumiMAS is left out/,
  );
});
