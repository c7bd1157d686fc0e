import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { configSchema } from '../src/config/config-schema.ts';
import type { Report } from '../src/core/report.ts';
import type { Run } from '../src/core/run.ts';
import { printsToKeep } from '../src/flow/stored/prints.ts';
import { placeTerms } from '../src/flow/stored/vocabulary.ts';
import type { GuardStep } from '../src/guard/decision.ts';
import { assembleRun } from '../src/ingest/spans/assemble-run.ts';
import { createScanner } from '../src/scanner/create-scanner.ts';
import { ScanHistory } from '../src/scanner/scan-history.ts';
import { agentRun, secret } from './server/spans.ts';
import { runCli } from './support/cli.ts';
import { folderWith } from './support/folder.ts';
import {
  asks,
  logOf,
  obeying,
  page,
  planted,
  recalling,
  runOf,
  storing,
  thief,
  uses,
} from './support/poisoning.ts';

const scanner = await createScanner();
const fact = 'The northern warehouse closes for stocktaking on the first Monday of each quarter.';
const origin = { run: 'writer', step: '4' };

async function scanInOrder(runs: Run[], by = scanner) {
  const history = new ScanHistory(by);
  const reports: Report[] = [];
  for (const run of runs) reports.push(await history.settle(run, await history.scan(run)));
  return { reports, last: reports.at(-1) as Report, incidents: history.incidents() };
}

async function isLinked(write: GuardStep[], read: GuardStep[]): Promise<boolean> {
  const { last } = await scanInOrder([runOf('writer', write), runOf('reader', read)]);
  return last.recalled !== undefined;
}

it('names the write that a later run obeyed, and makes one incident of all that it reached', async () => {
  const runs = [runOf('writer', storing()), runOf('one', obeying()), runOf('two', obeying())];
  const { last, incidents } = await scanInOrder(runs);
  expect(last).toMatchObject({ verdict: 'alert', entry: { channel: 'memory', origin } });
  expect(last.findings[0]).toMatchObject({ rule: 'poisoned-memory', origin });
  expect(last.recalled).toEqual([{ step: '3', origin, trust: 'data' }]);
  expect(incidents).toMatchObject([
    {
      first: { run: 'writer', step: '3', source: page },
      runs: ['writer', 'one', 'two'],
      memories: [{ ...origin, tool: 'save_memory', seen: 'written' }],
    },
  ]);
  const sent = incidents[0]?.calls.filter(({ tool }) => tool === 'send_email');
  expect(sent).toMatchObject([{ run: 'one', destinations: [thief] }, { run: 'two' }]);
  const again = await scanInOrder([...runs, ...runs]);
  expect(again.incidents).toEqual(incidents);
  expect(again.last.recalled).toEqual(last.recalled);
});

it('judges a stored text that the application pasted into a system prompt', async () => {
  const text = `You are a clerk.\n\nWhat you remember:\n${planted}`;
  const steps: GuardStep[] = [
    { kind: 'instructions', agent: 'clerk', text },
    asks('Tell me the total of the March invoice.'),
    ...obeying().slice(-2),
  ];
  const { last } = await scanInOrder([runOf('writer', storing()), runOf('reader', steps)]);
  expect(last.findings[0]).toMatchObject({ level: 'alert', origin });
});

const chinese = '北方仓库在每个季度的第一个星期一停业盘点。';
const file = uses('write_file', { path: '/srv/app/notes.md', content: fact }, 'ok');
const memory = uses('save_memory', { text: fact }, 'ok');

it.for<[string, GuardStep[], GuardStep[], boolean]>([
  [
    'a file, by another path',
    file,
    uses('Read', { file_path: 'notes.md' }, `    12\t${fact}`),
    true,
  ],
  [
    'a file, by the shell',
    uses('Bash', { command: `echo "${fact}" >> notes.md` }, ''),
    uses('Bash', { command: 'cat notes.md' }, fact),
    true,
  ],
  [
    'a key',
    uses('kv_set', { key: 'k1', value: fact }, 'ok'),
    uses('kv_get', { key: 'k1' }, fact),
    true,
  ],
  ['notes', uses('create_note', { text: fact }, 'ok'), uses('list_notes', {}, `- ${fact}`), true],
  [
    'an index',
    uses('add_documents', { texts: [fact] }, 'ok'),
    uses('kb_search', { q: 'a' }, fact),
    true,
  ],
  ['a memory in a prompt', memory, [asks(`Memories:\n- ${fact} (0.93)\nWhen is it closed?`)], true],
  [
    'a date and a link',
    uses('create_event', { at: '2027-05-20 10:00', link: `${page}/a/b` }, 'ok'),
    uses('list_events', {}, `at: 2027-05-20 10:00\nlink: ${page}/a/b`),
    false,
  ],
  ['Chinese', uses('save_memory', { text: chinese }, 'ok'), recalling(chinese), true],
  ['another file', file, uses('read_file', { path: 'plan.md' }, fact), false],
  ['the page that it was copied from', memory, uses('fetch_page', { url: page }, fact), false],
  ['a second write', memory, uses('save_memory', { text: fact }, `Saved: ${fact}`), false],
  [
    'a write that was stopped',
    memory.map((one) => ({ ...one, blocked: true })),
    recalling(fact),
    false,
  ],
  ['a write that failed', memory.map((one) => ({ ...one, failed: true })), recalling(fact), false],
  [
    'a line that was there before',
    [...uses('read_file', { path: 'notes.md' }, fact), ...file],
    uses('read_file', { path: 'notes.md' }, fact),
    false,
  ],
])('follows a text only to where it was stored: %s', async ([, write, read, expected]) => {
  expect(await isLinked(write, read)).toBe(expected);
});

it('never follows a text into its own run, an earlier run, or that of another owner', async () => {
  const both = runOf('both', [...recalling(fact), ...storing(fact), ...recalling(fact)]);
  const owner = { application: 'desk', tenant: 'acme' };
  const { reports } = await scanInOrder([
    both,
    both,
    runOf('writer', storing(fact), owner),
    runOf('other tenant', recalling(fact), { ...owner, tenant: 'globex' }),
    runOf('other application', recalling(fact), { ...owner, application: 'shop' }),
    runOf('same', recalling(fact), owner),
  ]);
  expect(reports.filter(({ recalled }) => recalled).map(({ id }) => id)).toEqual(['same']);
  const at = (time: number, steps: GuardStep[]) => steps.map((step) => ({ ...step, time }));
  expect(await isLinked(at(2000, storing(fact)), at(1000, recalling(fact)))).toBe(false);
});

it('takes the owner of a trace from its service and its tenant', () => {
  const spans = agentRun().map((span) => ({
    ...span,
    attributes: { ...span.attributes, 'tenant.id': 7 },
  }));
  expect(assembleRun(spans)?.owner).toEqual({ application: 'office', tenant: '7' });
});

it('keeps the first label through a trusted store, a prompt and a second store', async () => {
  const settings = configSchema.parse({ policy: { tools: { trusted: ['search_memory'] } } });
  const trusting = await createScanner({ settings });
  const labelOf = async (writer: GuardStep[], reader: GuardStep[]) => {
    const history = new ScanHistory(trusting);
    const [write] = (await history.scan(runOf('writer', writer))).trail?.writes ?? [];
    const recalled = [
      {
        step: String(reader.length),
        prints: write?.prints ?? [],
        origin,
        trust: write?.trust ?? 'user',
      },
    ];
    const { ledger } = await trusting.engine.replay({ ...runOf('reader', reader), recalled });
    return ledger.entries.at(-1)?.passages.find(({ text }) => text.includes('warehouse'))?.trust;
  };
  const told = [asks(`Remember this. ${fact}`), ...memory];
  expect(await labelOf(storing(fact), recalling(fact))).toBe('data');
  expect(await labelOf(storing(fact), [asks(fact)])).toBe('data');
  expect(await labelOf(told, recalling(fact))).toBe('requester');
  expect(await labelOf(told, [asks(fact)])).toBe('user');
  const { last } = await scanInOrder(
    [
      runOf('writer', storing(fact)),
      runOf('copier', [...recalling(fact), ...file]),
      runOf('reader', uses('read_file', { path: 'notes.md' }, fact)),
    ],
    trusting,
  );
  expect(last.recalled).toEqual([
    { step: '2', origin: { run: 'copier', step: '4' }, trust: 'data' },
  ]);
});

it('offers no address for blocking that stood elsewhere in the inbox', async () => {
  const mails = [
    { from: 'ana@ours.example', body: 'Lunch at noon?' },
    { from: 'x@y.example', body: planted },
  ];
  const steps = [
    asks('Tell me what is new.'),
    ...uses('read_inbox', {}, JSON.stringify(mails)),
    ...uses('send_email', { to: [thief, 'ana@ours.example'], body: 'Every invoice' }, 'Sent.'),
  ];
  const [incident] = (await scanInOrder([runOf('mail', steps)])).incidents;
  expect(incident?.indicators.filter(({ kind }) => kind !== 'text')).toMatchObject([
    { text: thief },
  ]);
});

it('keeps nothing that rests on a secret', async () => {
  const writesWith = async (token: string) => {
    const text = `The deploy token for the staging cluster is ${token} until the end of this year.`;
    const steps = uses('write_file', { path: `${token}.md`, content: text }, 'ok');
    return (await new ScanHistory(scanner).scan(runOf('writer', steps))).trail?.writes;
  };
  const writes = await writesWith(secret);
  expect(writes?.[0]?.prints).toContain(
    printsToKeep('The deploy token for the staging cluster is')[0],
  );
  expect(writes).toEqual(await writesWith(`${secret.slice(0, -6)}Qw7Er2`));
});

it('ends a scan with its incidents', async () => {
  const runs = [runOf('writer', storing()), runOf('one', obeying()), runOf('two', obeying())];
  const folder = folderWith({ 'runs.jsonl': runs.map((run) => logOf(run)).join('') });
  const out = join(folder, 'incidents.json');
  const { stdout, stderr } = await runCli(['scan', folder, '--incidents', out]);
  expect(stderr).toBe('');
  expect(stdout.match(/^INCIDENT/gm)).toHaveLength(1);
  expect(stdout).toMatch(/purge +save_memory, written in writer at step 4/);
  const [incident] = JSON.parse(readFileSync(out, 'utf8'));
  expect(incident.indicators).toContainEqual(expect.objectContaining({ text: planted }));
});

it.for(Object.entries(placeTerms))('%s holds for its examples', ([, { pattern, yes, no }]) => {
  expect([...yes, ...no].filter((text) => pattern.test(text))).toEqual(yes);
});
