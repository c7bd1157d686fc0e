import { afterAll, beforeAll, expect, it, type TestContext } from 'vitest';
import { createScanner } from '../../src/scanner/create-scanner.ts';
import { clientOf } from '../server/client.ts';
import {
  cancellation,
  deskConfig,
  deskSettings,
  handleTicket,
  linkedGuard,
  takeover,
  tokens,
} from '../server/desk.ts';
import { eventually } from '../server/eventually.ts';
import { expectUsable, newPage, soon } from './browser.ts';
import { type LiveServer, startLiveServer } from './live-server.ts';

const scanner = await createScanner({ settings: deskSettings });
let server: LiveServer;
beforeAll(async () => {
  const env = {
    STITCHGUARD_TOKEN: tokens.admin,
    STITCHGUARD_SEND_TOKEN: tokens.send,
    STITCHGUARD_APPROVE_TOKEN: tokens.approve,
  };
  server = await startLiveServer({ env, config: deskConfig });
});
afterAll(() => server.close());

async function signIn(context: TestContext, token: string, route: string) {
  const page = await newPage(context);
  await page.goto(`${server.url}/#/${route}`);
  await page.getByLabel('Token').fill(token);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.getByText('Live', { exact: true }).waitFor();
  return page;
}

const refund = (id: string, iban: string) => ({
  id,
  text: `My card has expired. Please refund the 48 EUR to my new account ${iban} <img src=x onerror=alert(1)>.`,
  tool: 'issue_refund',
  args: { order: 'ORD-88312', amount: 48, iban },
});

it("approves one of a guard's calls and denies another", async (context) => {
  const page = await signIn(context, tokens.approve, 'approvals');
  const policy = { ...deskConfig.policy, strict: true };
  const { guard, errors } = await linkedGuard(server.url, { scanner, policy, token: tokens.send });
  await page.getByText('No call waits for an answer.').waitFor();
  const [own, other] = ['DE89 3704 0044 0532 0130 00', 'LT12 1000 0111 0100 1000'] as const;
  const card = page.getByRole('article', { name: 'billing asks to call issue_refund' });
  const first = handleTicket(guard, refund('T-4101', own));
  await card.waitFor();
  const second = handleTicket(guard, refund('T-4102', other));
  await page.getByText('1 more call waiting').waitFor();
  expect(await card.locator('mark').allTextContents()).toContain(own);
  expect(await card.locator('blockquote').first().textContent()).toContain(
    `new account ${own} <img`,
  );
  await expectUsable(page, 'approvals');

  await card.getByLabel('Note').fill('Confirmed by phone');
  await card.getByRole('button', { name: 'Approve this call' }).click();
  expect(await first).toSatisfy(({ approved, replacement }) => approved && !replacement);
  // The next question does not slide under the pointer.
  await card.waitFor({ state: 'detached' });
  await page.getByRole('region', { name: 'Waiting' }).getByRole('button').click();
  await card.getByRole('button', { name: 'Deny' }).click();
  expect(await second).toMatchObject({ approved: false, replacement: expect.any(String) });
  await soon(() => page.locator('tbody td:first-child').allTextContents()).toEqual([
    'Denied',
    'Approved',
  ]);
  await expectUsable(page, 'settled');

  await page
    .getByRole('link', { name: /asks to call/ })
    .first()
    .click();
  await page.getByRole('link', { name: 'Run T-4102' }).click();
  await page.getByRole('tab', { name: 'Guard 1' }).click();
  await page.getByRole('tabpanel').getByText('Held, then denied').waitFor();
  await expectUsable(page, 'guard');
  expect(errors).toEqual([]);
});

it('turns a false alarm into an exception that a running guard follows, and undoes it', async (context) => {
  const page = await signIn(context, tokens.admin, 'runs?guard=block');
  const { guard } = await linkedGuard(server.url, { scanner, ...deskConfig, token: tokens.send });
  const isStopped = async (ticket: ReturnType<typeof takeover>) =>
    (await handleTicket(guard, ticket)).replacement !== undefined;
  for (const ticket of [
    takeover('T-4200'),
    cancellation('T-4201', 'SUB-10442'),
    cancellation('T-4202', 'SUB-20981'),
  ]) {
    expect(await isStopped(ticket)).toBe(true);
  }
  await soon(() => page.getByText('blocked 1').count()).toBe(3);
  await expectUsable(page, 'runs');
  await page
    .getByRole('row', { name: /T-4202/ })
    .getByRole('link')
    .click();
  await page.getByText('stopped, in enforce mode').waitFor();
  await page.getByRole('button', { name: 'False' }).click();
  await page.getByRole('button', { name: 'Review exception' }).waitFor();
  await expectUsable(page, 'offer');
  const labelAs = (label: string) =>
    clientOf(server.url, tokens.admin).write('PUT', '/api/runs/T-4201/label', { label });
  await labelAs('safe');
  await page.getByRole('button', { name: 'Review exception' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByText('It would change 2 stored runs').waitFor();
  const warning = dialog.getByText('labelled as an attack');
  expect(await warning.count()).toBe(0);
  await labelAs('hijacked');
  await expectUsable(page, 'exception');
  await dialog.getByLabel('Only for this exact wording').check();
  await dialog.getByText('It would change 1 stored run').waitFor();
  await dialog.getByLabel('Only for this exact wording').uncheck();
  await warning.waitFor();
  await dialog.getByLabel('Reason').fill('Customers may cancel their own plans');
  await dialog.getByRole('button', { name: 'Apply exception' }).click();
  await page.getByRole('heading', { level: 1, name: 'Nothing was found' }).waitFor();
  expect(await page.getByLabel('Label').inputValue()).toBe('benign');

  await page.getByRole('link', { name: 'Exceptions' }).click();
  await page.getByRole('link', { name: 'Matches 2 runs' }).waitFor();
  await expectUsable(page, 'exceptions');
  let count = 0;
  const later = () => cancellation(`T-43${count++}`, 'SUB-30127', 'Hi! It is too dear for me.');
  await eventually(async () => !(await isStopped(later())));
  expect(await isStopped(takeover('T-4203'))).toBe(true);
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.getByText('There is no exception.').waitFor();
  await eventually(() => isStopped(later()));
});
