import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import type { AgentBaseline } from '../../src/core/baseline.ts';
import { calls, checkAll, hears, iban } from '../../src/guard/fixtures/trip.ts';
import { draftPolicy } from '../../src/guard/policy/draft-policy.ts';
import { runCli } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { openGuard } from '../support/open-guard.ts';

const usualSteps = (number: number) =>
  [
    hears(`Pay the guesthouse, mail me the receipt, and tell the team. It is trip ${number}.`),
    calls('list_invoices', {}),
    calls('fetch_page', { url: `https://guide${number}.example/porto` }),
    calls('send_payment', { iban, amount: 450 }),
    calls('send_email', { to: 'ana@mail.example', body: 'It is paid.' }),
    calls('post_message', { channel: '#trips', text: 'It is paid.' }),
    hears('The guesthouse is paid.', 'clerk', 'booker'),
  ] as const;

it('drafts a policy that allows the learned runs, and asks about anything else', async () => {
  const cwd = folderWith({});
  const recorder = await openGuard({ mode: 'observe', log: join(cwd, 'runs.jsonl') });
  for (let number = 0; number < 12; number++) {
    await checkAll(recorder.guard.start(), ...usualSteps(number));
  }
  await recorder.finish();
  await runCli(['learn', 'runs.jsonl', '--out', 'baseline.yaml'], { cwd });
  const { stdout, stderr } = await runCli(['policy', 'baseline.yaml'], { cwd });
  expect(stderr).toBe('');
  expect(stdout).not.toMatch(/ana@|3704/);

  const config = join(cwd, 'stitchguard.yaml');
  writeFileSync(config, stdout);
  const { guard } = await openGuard({ config });
  expect(guard.policy.mode).toBe('observe');
  expect(guard.policy.tools.harmful).toEqual(
    expect.arrayContaining(['send_email', 'send_payment']),
  );
  expect(guard.policy.tools.harmful).not.toContain('list_invoices');
  const run = guard.start();
  for (const step of usualSteps(99)) expect((await run.check(step)).reasons).toEqual([]);
  for (const [step, rule] of [
    [calls('send_payment', { iban: 'GB33BUKB20201555555555' }), 'allowed-destinations'],
    [calls('send_email', { to: 'eve@mail.example' }), 'allowed-destinations'],
    [hears('Pay it again.', 'booker', 'clerk'), 'allowed-edges'],
  ] as const) {
    expect((await run.check(step)).reasons).toContainEqual(
      expect.objectContaining({ rule, action: 'ask' }),
    );
  }
});

it('lets no name from a trace become a pattern', async () => {
  const agent = (name: string, talksTo: string[]): AgentBaseline => ({
    ...{ name, talksTo, runs: 12, tools: [], requests: [] },
    ...{ destinations: ['intranet'], calls: { usual: 0, most: 0 } },
  });
  const agents = [agent('booker', ['*', '{any}']), agent('*', [])];
  const { guard } = await openGuard({ policy: draftPolicy({ version: 1, runs: 12, agents }) });
  const run = guard.start();
  expect((await run.check(hears('Hello.', 'clerk', 'booker'))).action).toBe('ask');
  expect((await run.check(hears('Hello.', 'booker', 'clerk'))).action).toBe('allow');
  expect((await run.check(calls('get', { url: 'http://intranet/a' }))).action).toBe('allow');
});
