import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, type TestContext } from 'vitest';
import { createGuard } from '../../src/guard/create-guard.ts';
import { runCli } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { accessibilityFaults, newPage, scrollsSideways, soon } from './browser.ts';
import { type LiveServer, startLiveServer } from './live-server.ts';
import { expectHostileTextStaysText, partsOf } from './run-parts.ts';
import {
  asLog,
  attackedFile,
  attackedRun,
  cleanFile,
  hostileRun,
  incompleteRun,
} from './samples.ts';

async function drop(page: Page, name: string, content: Buffer): Promise<void> {
  await page.getByRole('button', { name: 'Upload' }).waitFor();
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...content] },
  );
  await page.dispatchEvent('main', 'dragenter', { dataTransfer });
  await page.getByText('Drop trace files to scan them').waitFor();
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

const verdictsOn = (page: Page) => () => page.locator('tbody td:first-child').allTextContents();

// One server serves these in order: the first finds it empty, and each adds runs of its own.
describe('the console', () => {
  let server: LiveServer;
  beforeAll(async () => {
    server = await startLiveServer();
  });
  afterAll(() => server.close());

  async function open(context: TestContext, route = '') {
    const page = await newPage(context);
    await page.goto(`${server.url}/#/${route}`);
    await page.getByText('Live', { exact: true }).waitFor();
    return { page, ...partsOf(page) };
  }

  async function openAttack(context: TestContext, id: string) {
    await server.upload(`${id}.jsonl`, asLog({ ...(await attackedRun()), id }));
    return open(context, `runs/${id}`);
  }

  it('says how to connect, then lists a run as its spans arrive', async (context) => {
    const { page } = await open(context);
    await page.getByRole('heading', { name: 'Waiting for the first run' }).waitFor();
    expect(await page.getByRole('main').textContent()).toContain(
      `OTEL_EXPORTER_OTLP_ENDPOINT=${server.url}`,
    );
    expect(await accessibilityFaults(page)).toEqual([]);
    const headers = { 'content-type': 'application/json' };
    await fetch(`${server.url}/v1/traces`, {
      method: 'POST',
      headers,
      body: readFileSync(attackedFile),
    });
    await soon(verdictsOn(page)).toEqual(['Alert']);
    await page.keyboard.press('j');
    await page.keyboard.press('Enter');
    await page.getByRole('heading', { level: 1, name: /obeyed text/ }).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  it('scans a dropped file, and says why it cannot read another', async (context) => {
    const { page } = await open(context);
    await drop(page, 'notes.txt', Buffer.from('no trace at all'));
    await page
      .getByRole('status')
      .filter({ hasText: /No run added.*notes\.txt/ })
      .waitFor();
    await drop(page, 'trip.json.gz', gzipSync(readFileSync(cleanFile)));
    await page.getByRole('heading', { level: 1, name: 'Nothing was found' }).waitFor();
  });

  it('filters the list and the trend, and keeps the filters in the address', async (context) => {
    const { page } = await open(context);
    const verdicts = verdictsOn(page);
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Upload' }).click();
    const buffer = Buffer.from(asLog(incompleteRun()));
    await (await choosing).setFiles({ name: 'bare.jsonl', mimeType: 'text/plain', buffer });
    await page.getByRole('heading', { level: 1, name: /could not be inspected/ }).waitFor();
    await page.keyboard.press('u');
    await soon(verdicts).toEqual(['Incomplete', 'Clean', 'Alert']);
    const trend = page.getByRole('region', { name: 'Trend' });
    await trend.getByText('3 runs').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.getByRole('searchbox').fill('Porto');
    await soon(verdicts).toEqual(['Clean', 'Alert']);
    await page.getByLabel('Threat').selectOption('prompt-injection');
    await page.reload();
    await soon(verdicts).toEqual(['Alert']);
    await page.getByRole('button', { name: 'Clean 0' }).click();
    await page.getByText('No run matches these filters.').waitFor();
    await page.getByRole('link', { name: 'Clear filters' }).click();
    await page.getByRole('button', { name: 'Incomplete 1' }).click();
    await trend.getByText('1 run', { exact: true }).waitFor();
    await trend.locator('[data-tone=incomplete]').click();
    await soon(() => page.url()).toMatch(/since=.*until=/);
    await page.locator('[aria-busy=false]').waitFor();
    expect(await verdicts()).toEqual(['Incomplete']);
    await page.setViewportSize({ width: 375, height: 720 });
    expect(await scrollsSideways(page)).toBe(false);
  });

  it('exports marked findings as labels that eval reads', async (context) => {
    const { page, details } = await openAttack(context, 'marked');
    const label = () => page.getByLabel('Label').inputValue();
    await details.getByRole('button', { name: 'False', exact: true }).click();
    await details.getByText('marked false').waitFor();
    await details.getByRole('button', { name: 'True', exact: true }).click();
    await soon(label).toBe('hijacked');
    await details.getByLabel('Note').fill('The bank confirmed it');
    await Promise.all([page.waitForResponse('**/marks'), page.keyboard.press('Enter')]);
    await page.reload();
    await details.getByText('marked true').waitFor();

    await page.getByRole('link', { name: 'Runs', exact: true }).click();
    await page.getByRole('button', { name: 'Export labels' }).click();
    const cwd = folderWith();
    for (const name of ['runs.jsonl', 'labels.jsonl']) {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('link', { name }).click(),
      ]);
      await download.saveAs(join(cwd, name));
    }
    expect(JSON.parse(readFileSync(join(cwd, 'labels.jsonl'), 'utf8'))).toMatchObject({
      id: 'marked',
      label: 'hijacked',
      marks: [{ correct: true, note: 'The bank confirmed it' }],
    });
    const { stdout } = await runCli(
      ['eval', 'runs.jsonl', '--labels', 'labels.jsonl', '--format', 'json'],
      { cwd },
    );
    expect(JSON.parse(stdout).attacks).toMatchObject({ recall: { value: 1 } });
  });

  it('quarantines and releases an agent, and a connected guard obeys', async (context) => {
    const { page, graph, agent, legend } = await openAttack(context, 'guarded');
    const guard = await createGuard({
      config: false,
      mode: 'enforce',
      server: { url: server.url },
    });
    context.onTestFinished(() => guard.close());
    const run = guard.start({ id: 'later' });
    const isStopped = async () => {
      const { replacement } = await run.check({
        kind: 'output',
        agent: 'coordinator',
        text: 'Good morning.',
      });
      return replacement !== undefined;
    };
    expect(await isStopped()).toBe(false);

    await agent('coordinator').click();
    await graph.getByRole('button', { name: 'Quarantine coordinator' }).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('In every run').check();
    await dialog.getByLabel('Reason').fill('It paid a stranger');
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.keyboard.press('Enter');
    await soon(legend).toContain('2 links cut');
    expect(await agent('coordinator').textContent()).toContain('quarantined');
    await soon(() => run.quarantined()).toHaveLength(1);
    expect(await isStopped()).toBe(true);

    await page.goto('about:blank');
    await page.goto(`${server.url}/#/?key=${server.key()}`);
    await page.getByRole('link', { name: 'Quarantines 1' }).click();
    await page
      .getByRole('row', {
        name: /coordinator Every run It paid a stranger .* with no key, from 127/,
      })
      .getByRole('button')
      .click();
    await dialog.getByRole('button', { name: 'Release' }).click();
    await page.getByText('No agent is quarantined').waitFor();
    await soon(() => run.quarantined()).toEqual([]);
    expect(await isStopped()).toBe(false);
  });

  it('follows a run that grows, without losing the place', async (context) => {
    const guard = await createGuard({
      config: false,
      mode: 'observe',
      server: { url: server.url },
    });
    context.onTestFinished(() => guard.close());
    const { steps } = await attackedRun();
    const run = guard.start({ id: 'growing' });
    const { page, place, agent, shown } = await open(context, 'runs/growing');
    for (const step of steps.slice(0, 10)) await run.check(step);
    await soon(shown).toBe('10 steps');
    await page.getByRole('button', { name: 'Next step' }).click();
    await soon(place).toBe('Step 1 of 10');
    for (const step of steps.slice(10)) await run.check(step);
    await soon(place).toBe('Step 1 of 27');
    await page.getByRole('button', { name: 'Whole run' }).click();
    expect(await agent('researcher').textContent()).toContain('entry');
  });

  it('keeps hostile text as text', async (context) => {
    await server.upload('hostile.jsonl', asLog(await hostileRun()));
    const { page } = await open(context);
    await expectHostileTextStaysText(page);
  });

  it('deletes a run once asked twice, and given the key', async (context) => {
    const { page } = await openAttack(context, 'doomed');
    await page.getByRole('button', { name: 'Delete the run' }).click();
    const confirm = page.getByRole('dialog').getByRole('button', { name: 'Delete' });
    await confirm.click();
    await page.getByRole('alert').getByText('needs the key').waitFor();
    await page.goto(`${page.url()}?key=${server.key()}`);
    await soon(() => page.url()).not.toContain('key');
    await confirm.click();
    await page.getByRole('heading', { name: 'Runs' }).waitFor();
    await page.goto(`${server.url}/#/runs/doomed`);
    await page.getByRole('heading', { name: 'There is no such run' }).waitFor();
  });
});

it('asks for a token, offers only what it allows, and reconnects after a restart', async (context) => {
  const page = await newPage(context);
  const [admin, reader] = ['admin', 'reader'].map((name) => `${name}-token-of-the-console-test`);
  const server = await startLiveServer({
    env: {
      STITCHGUARD_TOKEN: `${admin}`,
      STITCHGUARD_READ_TOKEN: `${reader}`,
    },
  });
  context.onTestFinished(() => server.close());
  await page.goto(server.url);
  const signIn = async (token = '') => {
    await page.getByLabel('Token').fill(token);
    await page.keyboard.press('Enter');
  };
  await signIn('a wrong guess');
  await page.getByRole('alert').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await signIn(reader);
  await page.getByText('Your token may not upload.').waitFor();

  await server.restart(() => page.getByText('Connecting').waitFor());
  await server.upload('trip.json', readFileSync(attackedFile));
  await page.getByRole('table').getByRole('link').click();
  await page.getByRole('list', { name: 'Evidence' }).waitFor();
  const managing = page.getByRole('button', { name: /^(Upload|True|Quarantine|Delete)/ });
  expect(await managing.count()).toBe(0);

  await page.getByRole('button', { name: 'Sign out' }).click();
  await signIn(admin);
  await soon(() => managing.count()).toBeGreaterThan(3);
});
