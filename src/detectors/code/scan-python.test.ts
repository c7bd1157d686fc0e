import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { banditFindings, ownFindings } from '../../../test/support/bandit.ts';
import { requires } from '../../../test/support/requires.ts';

const corpus = readFileSync(new URL('fixtures/bandit-corpus.txt', import.meta.url), 'utf8');
const programs = [...corpus.split('----\n'), 'role = "guest\u202e"\n'];
const onlyEverLow =
  'B101 B105 B106 B107 B110 B112 B311 B403 B404 B405 B406 B407 B408 B409 B504 B603 B606 B607';

test('agrees with Bandit on each of its medium and high checks', { timeout: 60_000 }, (context) => {
  const bandit = process.env.STITCHGUARD_BANDIT ?? '';
  requires(context, bandit, 'no Bandit: source .ci/setup/bandit.sh');
  const expected = banditFindings(bandit, programs);
  expect(programs.map(ownFindings)).toEqual(expected);

  const help = execFileSync(bandit, ['--help'], { encoding: 'utf8' });
  const checks = [...help.matchAll(/^\s+(B\d{3})\s+\w+$/gm)].map(([, id = '']) => id);
  const covered = new Set(expected.flat().map((finding) => finding?.slice(0, 4)));
  expect(checks.filter((id) => !covered.has(id)).join(' ')).toBe(onlyEverLow);
});

test.each([
  'print(f"Select a file from the list of {count}")',
  'import requests\nrequests.get(url, timeout=2 * limit)',
  'query = "SELECT name " + "FROM pets"',
])('leaves out what Bandit reports wrongly: %s', (code) => {
  expect(ownFindings(code)).toEqual([]);
});
