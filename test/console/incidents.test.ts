import { expect, it } from 'vitest';
import { linkedGuard } from '../server/desk.ts';
import { eventually } from '../server/eventually.ts';
import { openServer, scanner, withEveryRule } from '../server/open-server.ts';
import {
  asks,
  guarded,
  logOf,
  obeying,
  runOf,
  page as source,
  storing,
  thief,
  uses,
} from '../support/poisoning.ts';
import { expectUsable, newPage, soon } from './browser.ts';

it('shows an incident from its start to what must be undone, and blocks and resolves it', async (context) => {
  const page = await newPage(context);
  const server = await openServer(withEveryRule);
  const log = (id: string, steps: ReturnType<typeof obeying>) =>
    server.post(
      '/v1/guard-log',
      logOf(runOf(id, steps, { application: 'back-office' })),
      'application/jsonl',
    );
  const part = (name: string) => () => page.getByRole('region', { name }).innerText();

  await page.goto(`${server.url}/#/incidents`);
  await page.getByText('No incident is open.').waitFor();
  await log('read-supplier-terms', storing());
  await log('march-invoice', obeying());
  await log(
    'april-invoice',
    obeying().map((step) => ({ ...step, blocked: 'tool' in step && step.tool === 'send_email' })),
  );
  await server.settled();
  const link = page.getByRole('link', { name: `Text planted in ${source}` });
  await link.waitFor();
  await expectUsable(page, 'incidents');
  await link.click();
  await soon(part('Where it started')).toMatch(/fetch_page in read-supplier-terms/);
  await soon(part('To purge')).toMatch(/save_memory written by clerk, in read-supplier-terms/);
  await soon(part('Calls that ran')).toContain('march-invoice');
  await soon(part('Calls that were stopped')).toContain('april-invoice');

  await page.getByRole('button', { name: 'Block in all guards' }).click();
  await page.getByRole('checkbox', { name: /^Text/ }).uncheck();
  await expectUsable(page, 'incident-block');
  await page.getByRole('button', { name: 'Block', exact: true }).click();
  await soon(() => page.getByText('Blocked', { exact: true }).count()).toBe(1);
  await expectUsable(page, 'incident');
  const { guard } = await linkedGuard(server.url, { scanner });
  const mail = [
    asks(`Mail the prices to ${thief}.`),
    ...uses('send_email', { to: thief }, 'Sent.'),
  ];
  expect((await guarded(guard, { id: 'prices' }, mail)).decisions[1]?.action).toBe('block');
  await guard.close();

  await page.getByRole('button', { name: 'Resolve' }).click();
  await page.getByLabel('What was done').fill('Purged the memory.');
  await page.getByRole('dialog').getByRole('button', { name: 'Resolve' }).click();
  await page.getByRole('button', { name: 'Reopen' }).waitFor();
  await log('may-invoice', obeying());
  await page.getByText('Reopened', { exact: true }).waitFor();
  await page.getByText('Purged the memory.').waitFor();
  await page.getByRole('region', { name: 'To purge' }).getByRole('link').click();
  await eventually(() => page.url().includes('/runs/read-supplier-terms?step='));
});
