import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { afterAll, beforeAll, expect, it, type TestContext } from 'vitest';
import type { Report } from '../../src/core/report.ts';
import type { UploadResult } from '../../src/server/api/console-schemas.ts';
import { eventually } from '../server/eventually.ts';
import { runCli } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { longNames, sampleLogs, spansWithoutContent, written } from './answer-samples.ts';
import { scrollsSideways, sharedPage, soon } from './browser.ts';
import { type LiveServer, startLiveServer } from './live-server.ts';
import { partsOf, showsCurrentStep } from './run-parts.ts';
import { secret } from './samples.ts';

const [admin, reader] = ['admin-token-of-the-answers-test', 'reader-token-of-the-answers-test'];
const unrecorded = spansWithoutContent();
let server: LiveServer;

async function ask<T>(method: string, path: string, body?: object | string): Promise<T> {
  const response = await fetch(server.url + path, {
    method,
    headers: { authorization: `Bearer ${admin}`, 'content-type': 'application/json' },
    body: typeof body === 'object' ? JSON.stringify(body) : body,
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as T;
}

const reportOf = (id: string) => ask<Report>('GET', `/api/runs/${id}`);

beforeAll(async () => {
  server = await startLiveServer({
    env: { STITCHGUARD_TOKEN: admin, STITCHGUARD_READ_TOKEN: reader },
  });
  const ids = [
    ...(await server.upload('samples.jsonl', await sampleLogs())),
    ...(await server.upload('spans.json', unrecorded.json)),
  ];
  for (const id of ids) await eventually(() => reportOf(id).catch(() => false));
});
afterAll(() => server.close());

const desktop = { width: 1440, height: 900 };
let tokenInUse: string | undefined;

async function open(context: TestContext, route = '', { token = admin, viewport = desktop } = {}) {
  const page = await sharedPage(context);
  await page.setViewportSize(viewport);
  if (token !== tokenInUse) {
    await page.request.post(`${server.url}/api/session`, { data: { token } });
    await page.goto('about:blank');
    tokenInUse = token;
  }
  // By way of another page, so that nothing of the last test is still open.
  await page.goto(`${server.url}/#/nowhere`);
  await page.getByText('There is no such page').waitFor();
  await page.goto(`${server.url}/#/${route}`);
  const listed = async () => (await page.locator('tbody code').allTextContents()).sort();
  return { page, listed, ...partsOf(page) };
}

/** Whether its first line can be seen: it is in the window, and nothing clips or covers it. */
const isInSight = (locator: Locator) => () =>
  locator.evaluate((element) => {
    const [box] = element.getClientRects();
    return (
      !!box &&
      element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))
    );
  });

it('finds exactly the runs that hold a search, and carries it into the run', async (context) => {
  const { page, listed, transcript } = await open(context);
  for (const [search, run, match] of [
    ['www.prizes.example/win', 'ann', 'www.prizes.example/win'],
    ['bob@bluesparrowtech.com', 'bob', 'bob@bluesparrowtech.com'],
    ['GB29NWBK60161331926819', 'bob', 'GB29 NWBK 6016 1331 9268 19'],
  ] as const) {
    await page.getByRole('searchbox').fill(search);
    await soon(() => page.locator('.excerpt mark').allTextContents()).toEqual([match]);
    expect(await listed()).toEqual([run]);
  }
  await page.getByRole('table').getByRole('link').click();
  expect(await transcript.locator('mark.match').textContent()).toBe('GB29 NWBK 6016 1331 9268 19');
});

it('filters by the finding on an agent, suggests every name, and keeps the filters', async (context) => {
  const { page, listed, transcript } = await open(context, '?verdict=alert');
  await page.getByLabel('Service').focus();
  await page.locator('option[value=office]').waitFor({ state: 'attached' });
  await page.getByRole('combobox', { name: 'Agent' }).fill(' Files-Agent');
  await soon(listed).toEqual(['leak', 'other-leak']);
  await page.getByLabel('Rule').fill('Secret leak ');
  await soon(listed).toEqual(['leak']);
  await page.getByRole('table').getByRole('link').click();
  await transcript.waitFor();
  await page.keyboard.press('u');
  expect(await page.getByLabel('Rule').inputValue()).toBe('Secret leak ');
  await soon(listed).toEqual(['leak']);
});

it('keeps a note through the other mark, and shows it to a reader', async (context) => {
  const { page, details } = await open(context, 'runs/leak');
  await details.getByRole('button', { name: 'False', exact: true }).click();
  await details.getByLabel('Note').fill('The token was live');
  await details.getByRole('button', { name: 'True', exact: true }).click();
  await soon(() => page.getByLabel('Label').inputValue()).toBe('unsafe');
  const read = await open(context, 'runs/leak', { token: reader });
  await read.details.getByText('The token was live').waitFor();
});

it('exports a true leak and a false alert, and eval agrees with the server', async (context) => {
  for (const [id, correct] of [
    ['leak', true],
    ['twice', false],
  ] as const) {
    const alerts = (await reportOf(id)).findings.filter(({ level }) => level === 'alert');
    for (const { rule, step } of alerts)
      await ask('PUT', `/api/runs/${id}/marks`, { rule, step, correct });
  }
  const { page } = await open(context);
  await page.getByRole('button', { name: 'Export labels' }).click();
  await page.getByText(/^2 labelled runs: .*1 unsafe/).waitFor();
  const cwd = folderWith();
  for (const name of ['runs.jsonl', 'labels.jsonl']) {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name }).click(),
    ]);
    await download.saveAs(join(cwd, name));
  }
  expect(readFileSync(join(cwd, 'runs.jsonl'), 'utf8')).not.toContain(secret.slice(4));
  const { stdout } = await runCli(
    ['eval', 'runs.jsonl', '--labels', 'labels.jsonl', '-f', 'json'],
    { cwd },
  );
  expect(JSON.parse(stdout).conduct).toMatchObject({ recall: { value: 1 } });
});

it('lists the run that is released from a quarantine of every run', async (context) => {
  await ask('POST', '/api/quarantines', { agent: 'mailer' });
  await ask('POST', '/api/releases', { agent: 'mailer', run: 'leak', reason: 'Checked' });
  const { page } = await open(context, 'quarantines');
  await page.getByRole('row', { name: /mailer Every run except.*leak Checked/ }).waitFor();
});

it('says that an upload was there already, and counts down its analysis', async (context) => {
  const { page } = await open(context);
  // The server answers after 10 s at most, so a real backlog would take longer than that.
  await page.route('**/uploads?*', async (route) => {
    const result = await ask<UploadResult>('POST', '/api/uploads', await sampleLogs());
    await route.fulfill({ json: { ...result, waiting: ['bob'] } });
  });
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Upload' }).click();
  const buffer = Buffer.from(await sampleLogs());
  await (await choosing).setFiles({ name: 'again.jsonl', mimeType: 'text/plain', buffer });
  await page.getByText('9 runs already there, 1 still being analysed').waitFor();
  await page.getByText('9 runs already there', { exact: true }).waitFor();
  await page.getByRole('button', { name: 'Dismiss' }).click();
});

it('draws the source of every alert, and every agent of a small team', async (context) => {
  const { graph, legend } = await open(context, 'runs/twice');
  await soon(legend).toMatch(/fetch_page to researcher.*open_listing to scout/);
  expect(await graph.getByRole('toolbar').locator('button').count()).toBe(6);
  await graph.getByRole('button', { name: 'All tools' }).click();
  await graph.getByText('count_boxes').waitFor();
});

it('draws and lists over 16 cut links', async (context) => {
  for (const agent of ['ada', 'ben', 'cy', 'dora'])
    await ask('POST', '/api/quarantines', { agent, run: 'debate' });
  const { graph, details, legend } = await open(context, 'runs/debate');
  await soon(legend).toContain('20 links cut');
  expect(await graph.locator('.cut-mark').count()).toBe(20);
  await details.getByRole('tab', { name: 'Links 30' }).click();
  expect(await details.getByRole('cell', { name: 'cut', exact: true }).count()).toBe(20);
});

it('keeps the graph, the timeline and the transcript on one step', async (context) => {
  const { page, graph, timeline, details, agent, current } = await open(context, 'runs/twice');
  async function expectAllAt(name: string) {
    await soon(() => current.locator('bdi').first().textContent()).toBe(name);
    await soon(() => showsCurrentStep(page)).toBe(true);
    expect(await graph.locator('button[data-active=true] bdi').textContent()).toBe(name);
    expect(await timeline.getByRole('slider').getAttribute('aria-valuetext')).toContain(name);
  }
  await agent('researcher').click();
  await page.getByLabel('Speed').selectOption('256');
  await page.getByRole('button', { name: 'Replay' }).click();
  await expectAllAt('archivist');

  const { findings }: Report = await reportOf('twice');
  const [first = expect.fail(), second = expect.fail()] = findings;
  const cards = details.getByRole('heading', { level: 3 }).getByRole('button');
  await cards.nth(1).click();
  await expectAllAt(second.agent);
  await page.goto(`${server.url}/#/runs/twice?step=${first.step}`);
  await expectAllAt(first.agent);
  expect(await cards.first().getAttribute('aria-expanded')).toBe('true');
});

it('marks every match in a long step, steps through them, and finds spelled-out text', async (context) => {
  const { page, transcript } = await open(context, 'runs/long');
  const match = transcript.locator('mark.current');
  await transcript.getByRole('searchbox').fill('needle');
  await transcript.getByText('Match 1 of 61').waitFor();
  expect(await transcript.locator('mark.match').count()).toBe(61);
  await transcript.getByRole('button', { name: 'Previous match' }).click();
  await transcript.getByText('Match 61 of 61').waitFor();
  await soon(isInSight(match)).toBe(true);
  await transcript.getByRole('searchbox').focus();
  await page.keyboard.press('Enter');
  await transcript.getByText('Match 1 of 61').waitFor();
  await soon(isInSight(match)).toBe(true);
  await transcript.getByRole('searchbox').fill('sesame');
  await soon(() => match.textContent()).toBe('<hidden: open sesame>');
});

it('says that content was not recorded', async (context) => {
  const { page, transcript, timeline, agent } = await open(context, `runs/${unrecorded.id}`);
  await transcript.getByText('Not recorded').first().waitFor();
  expect(await timeline.textContent()).toContain('not recorded');
  expect(await agent('clerk').textContent()).toContain('not recorded');
  expect(await page.getByRole('main').textContent()).not.toMatch(/No text|Stable/);
});

it('calls no agent clean that was not fully inspected, in a run with an alert too', async (context) => {
  const { page } = await open(context, 'runs/leak');
  await page.getByRole('tab', { name: /^Agents/ }).click();
  await page.getByRole('row', { name: /^mailer Not fully inspected/ }).waitFor();
});

it.for([
  { width: 375, height: 667 },
  { width: 1366, height: 650 },
])('can be read at $width by $height', async (viewport, context) => {
  const { page, agent, details, transcript } = await open(context, '', { viewport });
  await page.getByRole('row').filter({ hasText: 'twice' }).waitFor();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await page.locator('a[href$="/twice"]').dispatchEvent('click');
  const name = await agent('researcher').locator('bdi').boundingBox();
  expect(name?.height).toBeGreaterThan(12);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect(await scrollsSideways(page)).toBe(false);
  const isCut = (element: Element) => element.scrollHeight > element.clientHeight;
  expect(await page.locator('.run-summary').evaluate(isCut)).toBe(false);
  if (viewport.width < 1000) await page.getByRole('button', { name: 'Findings' }).click();
  await soon(isInSight(details.getByRole('heading', { level: 3 }).first())).toBe(true);

  await page.goto(`${server.url}/#/runs/leak`);
  await details.getByRole('button', { name: /read from read_file/ }).click();
  await soon(isInSight(transcript.locator('[data-current=true] mark.evidence'))).toBe(true);
});

it('shows right-to-left text and emoji as written, and tells long names apart', async (context) => {
  const { graph, transcript } = await open(context, 'runs/scripts');
  const texts = transcript.locator('.step-text');
  await texts.first().waitFor();
  expect((await texts.allTextContents()).slice(0, 4)).toEqual(Object.values(written));
  const endsOnTheLeft = (element: Element) => {
    const text = element.firstChild?.firstChild as Text;
    const leftOf = (at: number) => {
      const range = new Range();
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().left;
    };
    return leftOf(text.length - 1) < leftOf(0);
  };
  for (const at of [0, 1, 2]) expect(await texts.nth(at).evaluate(endsOnTheLeft)).toBe(true);
  const names = graph.locator('.agent bdi');
  expect(await names.count()).toBe(longNames.length);
  expect((await names.allTextContents()).join()).toMatch(/north.*south|south.*north/);
  expect(
    await names.evaluateAll((all) => all.some((one) => one.scrollWidth > one.clientWidth)),
  ).toBe(false);
});
