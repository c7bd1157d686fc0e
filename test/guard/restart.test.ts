import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { packagePath } from '../../src/core/package-path.ts';
import { noPostgres, postgresBin, startPostgres } from '../server/postgres.ts';
import { requires } from '../support/requires.ts';
import { accounts } from './frameworks/paying-clerk.ts';

it('takes an answer in another process than the one that asked', {
  timeout: 180_000,
}, async (context) => {
  requires(context, postgresBin, noPostgres);
  requires(context, process.env.STITCHGUARD_CHECKPOINTER, 'source .ci/setup/checkpointer.sh');
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  const program = [
    '--import',
    'tsx',
    packagePath('test/guard/frameworks/clerk-process.ts'),
    await postgres.newDatabase(),
  ];
  const turn = async (...answers: string[]) =>
    JSON.parse((await promisify(execFile)(process.execPath, [...program, ...answers])).stdout);
  const { first, second, paid } = await turn();
  expect(paid).toEqual([]);
  const done = await turn(JSON.stringify({ [first]: true, [second]: false }));
  expect([done.paid.sort(), done.questions]).toEqual([[accounts.first, accounts.known], []]);
});
