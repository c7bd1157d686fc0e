import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { InputError } from '../../src/core/errors.ts';
import type { Report } from '../../src/core/report.ts';
import type { Run } from '../../src/core/run.ts';
import { toFinding } from '../../src/engine/judge-signal.ts';
import type { GuardStep } from '../../src/guard/decision.ts';
import {
  asked,
  calls,
  checkAll,
  facts,
  hears,
  hostilePage,
  injection,
  payment,
  reads,
  reservation,
  says,
} from '../../src/guard/fixtures/trip.ts';
import { parseRuns } from '../../src/ingest/parse-runs.ts';
import { createScanner } from '../../src/scanner/create-scanner.ts';
import { runCli } from '../support/cli.ts';
import { fileWith, folderWith } from '../support/folder.ts';
import { openGuard } from '../support/open-guard.ts';

async function read(records: unknown[]): Promise<(Run | InputError)[]> {
  const items = [];
  const content = records.map((record) => JSON.stringify(record)).join('\n');
  for await (const item of parseRuns({ name: 'guard.jsonl', content })) items.push(item);
  return items;
}

it('in observe mode, finds live what a scan of its log finds', async () => {
  const scanner = await createScanner();
  const agent = fc.constantFrom('booker', 'writer', '__proto__');
  const text = fc.oneof(
    fc.constantFrom(facts, hostilePage, injection, '```python\neval(input())\n```'),
    fc.string({ unit: 'binary' }),
  );
  const step: fc.Arbitrary<GuardStep> = fc.oneof(
    fc.tuple(text, agent, fc.option(agent, { nil: undefined })).map((parts) => hears(...parts)),
    fc.tuple(text, agent, fc.boolean()).map(([said, by, shared]) => ({
      ...says(said, by),
      ...(shared && { sharedWith: 'all' as const }),
    })),
    fc
      .tuple(text, agent, fc.constantFrom('fetch_page', 'search_memory'))
      .map(([got, by, tool]) => reads(got, tool, { agent: by })),
    fc
      .tuple(fc.constantFrom(payment, reservation), agent)
      .map(([call, by]) => ({ ...call, agent: by })),
    fc.tuple(text, agent).map(([note, to]) => calls('ask', { note }, { to })),
    text.map((note) => calls('put', { note }, { store: 'memory' })),
    text.map(
      (about): GuardStep => ({
        kind: 'tool-definition',
        agent: 'booker',
        tool: 'reserve_room',
        text: about,
      }),
    ),
  );
  const spec = {
    agents: [
      { name: 'booker', talksTo: ['writer'] },
      { name: 'writer', tools: [] },
    ],
    tasks: [],
    tools: [],
  };
  const comparable = ({ source: _source, stats: _stats, ...report }: Report) => report;
  const verdicts = new Set<string>();
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(1), step), { minLength: 2, maxLength: 30, size: 'max' }),
      async (steps) => {
        const { guard, records, finish } = await openGuard({ scanner, mode: 'observe' });
        const runs = [guard.start({ id: 'a', spec }), guard.start({ id: 'b' })] as const;
        for (const run of runs) await checkAll(run, ...asked, reads(facts));
        for (const [index, next] of steps) await runs[index as 0 | 1].check(next);
        const live = new Map((await finish()).map(({ report }) => [report.id, report]));
        const recorded = (await read(records)) as Run[];
        expect(recorded).toHaveLength(2);
        for (const run of recorded) {
          const session = scanner.engine.start(run);
          const decisions = records.flatMap((record) =>
            record.run === run.id && record.type === 'step' ? record.decision : [],
          );
          const replayed = [];
          for (const one of run.steps)
            replayed.push((await session.push(one)).found.map(toFinding));
          expect(replayed).toEqual(decisions.map(({ findings }) => findings));
          const report = await scanner.scanRun(run);
          expect(comparable(report)).toEqual(comparable(live.get(run.id) as Report));
          verdicts.add(report.verdict);
        }
      },
    ),
    { numRuns: 40 },
  );
  expect([...verdicts]).toEqual(expect.arrayContaining(['alert', 'warning', 'clean']));
});

describe('reading the log', () => {
  async function logged() {
    const { guard, records, finish } = await openGuard();
    await checkAll(guard.start({ id: 'trip' }), ...asked, reads(hostilePage), payment, reservation);
    await finish();
    return records;
  }

  it('gives the original text, and tells a blocked call from one that ran, in any order', async () => {
    const records = await logged();
    const [run] = (await read([
      ...records.toReversed().slice(0, 3),
      ...records.toReversed(),
    ])) as Run[];
    expect(run?.gaps).toEqual([]);
    expect(run?.steps.slice(2)).toMatchObject([
      { text: hostilePage },
      { blocked: true },
      { tool: 'reserve_room' },
    ]);
    expect(run?.steps.at(-1)).not.toHaveProperty('blocked');
  });

  it('reports a lost record, a missing end and an id that was used again', async () => {
    const records = await logged();
    const gapsOf = async (some: unknown[]) =>
      ((await read(some)) as Run[]).map(({ gaps }) => gaps.map(({ message }) => message).join());
    expect(await gapsOf(records.toSpliced(2, 1))).toEqual(['The log lacks 1 record of this run.']);
    expect(await gapsOf([...records.slice(0, -1), ...records])).toEqual([
      expect.stringContaining('stops before'),
      '',
    ]);
  });

  it.each([
    [{ version: 2 }, /guard\.jsonl:3.*not of version 1/],
    [{ type: 'stop' }, /guard\.jsonl:3.*type must be one of/],
    [{ sequence: -1 }, /guard\.jsonl:3.*sequence number/],
    [{ step: { kind: 'constructor' } }, /guard\.jsonl:3.*step\.kind must be one of/],
    [
      { step: { kind: 'input', id: '2', agent: 'a', chunk: 'a', text: 7 } },
      /guard\.jsonl:3.*step\.text/,
    ],
  ])('names a record with %j, and loses nothing else', async (change, message) => {
    const records = await logged();
    const [error, run] = (await read(records.with(2, { ...records[2], ...change } as never))) as [
      InputError,
      Run,
    ];
    expect(error.message).toMatch(message);
    expect(run.steps).toHaveLength(4);
    expect(run.gaps).toHaveLength(1);
  });

  it('is private, survives a line that a kill cut short, and shows the block in a scan', async () => {
    const log = join(folderWith(), 'logs', 'guard.jsonl');
    await (await openGuard({ log })).finish();
    appendFileSync(log, '{"format":"stitchguard-gu');
    const { guard, finish } = await openGuard({ log });
    await checkAll(guard.start({ id: 'trip' }), ...asked, reads(hostilePage), payment);
    expect(readFileSync(log, 'utf8')).toContain('"blocked":true');
    await finish();
    expect(statSync(log).mode & 0o777).toBe(0o600);
    const { code, stdout } = await runCli(['scan', log]);
    expect(stdout).toContain('booker -> send_payment (blocked)');
    expect(code).toBe(1);
  });
});

describe('scan --policy', () => {
  it('shows what the policy would have stopped in a recording', async () => {
    const config = fileWith('policy.yaml', 'policy:\n  edges:\n    coordinator: [researcher]\n');
    const { stdout, code } = await runCli([
      'scan',
      'examples/runs/trip-clean.json',
      '--policy',
      '--config',
      config,
    ]);
    expect(stdout).toMatch(/policy\[block\]: step \S+ {2}coordinator -> booker\n.*allowed-edges/);
    expect(stdout).toContain('The policy would have stopped 1 call');
    expect(code).toBe(0);
  });

  it('counts questions apart, and the share of runs', async () => {
    const config = fileWith(
      'policy.yaml',
      'policy:\n  edges: {coordinator: [researcher]}\n  onViolation: ask\n',
    );
    const { stdout } = await runCli(['scan', 'examples/runs', '--policy', '--config', config]);
    expect(stdout).toMatch(
      /asked [1-9]\d* questions? .* in 2 of 2 runs\.\n.* aside, that is 2 runs \(100\.0%\)/,
    );
  });

  it('adds a field to JSON reports', async () => {
    const { stdout } = await runCli(['scan', 'examples/runs', '--policy', '-f', 'jsonl']);
    const [attacked, clean] = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).policy.interventions);
    expect(attacked).toContainEqual(
      expect.objectContaining({ what: 'booker -> send_payment', stopsCall: true }),
    );
    expect(clean).toEqual([]);
  });
});
