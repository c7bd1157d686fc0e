import { describe, expect, it } from 'vitest';
import { openGuard } from '../../test/support/open-guard.ts';
import type { Run } from '../core/run.ts';
import { parseRuns } from '../ingest/parse-runs.ts';
import { createScanner } from '../scanner/create-scanner.ts';
import { makePdf } from '../text/attachments/fixtures/make-pdf.ts';
import { asked, hostilePage, payment, reads } from './fixtures/trip.ts';
import { checkResult } from './mcp/check-content.ts';
import { ConnectionRun } from './mcp/connection-run.ts';

const png = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJ';
const account = /[A-Z]{2}\d\d ?\w{4}/.exec(hostilePage)?.[0] ?? 'the page names no account';
const pdfOf = (text: string) =>
  makePdf([text.replace(/[()\\]/g, '').split('\n')]).toString('base64');

describe('a guard', () => {
  it('cuts the attack out of a PDF in a result, and keeps the steps in order', async () => {
    const { guard, records, finish } = await openGuard();
    const run = guard.start();
    for (const step of asked) await run.check(step);
    const result = reads(JSON.stringify({ file: pdfOf(hostilePage) }));
    const [read, paid] = await Promise.all([run.check(result), run.check(payment)]);
    expect(read.action).toBe('remove');
    expect(hostilePage).toContain(account);
    expect(JSON.parse(read.replacement ?? '').file).not.toContain(account);
    expect(paid.action).toBe('block');
    await run.end();
    await finish();
    const content = records.map((record) => JSON.stringify(record)).join('\n');
    const logged = (await parseRuns({ name: 'log.jsonl', content }).next()).value as Run;
    expect((await (await createScanner()).scanRun(logged)).verdict).toBe('alert');
  });

  it.each([
    ['image', png],
    ['image', png + 'Ab3d'.repeat(2 ** 21)],
    ['document', pdfOf('')],
  ])('lets an unreadable %s pass with a gap, which its log keeps: %#', async (kind, text) => {
    const { guard, records, finish } = await openGuard();
    const run = guard.start();
    const decision = await run.check(reads(text));
    expect(decision).toMatchObject({ action: 'allow', reasons: [] });
    expect(decision).not.toHaveProperty('replacement');
    expect((await run.end()).report).toMatchObject({ verdict: 'incomplete', gaps: [{ kind }] });
    await finish();
    const content = records.map((record) => JSON.stringify(record)).join('\n');
    const logged = (await parseRuns({ name: 'log.jsonl', content }).next()).value as Run;
    expect((await (await createScanner()).scanRun(logged)).gaps).toMatchObject([{ kind }]);
  });
});

describe('the MCP proxy', () => {
  async function check(resource: Record<string, string>) {
    const { guard, records, finish } = await openGuard();
    const run = new ConnectionRun({ guard, task: asked.at(-2), onDecision() {} });
    const step = { kind: 'tool-result', agent: 'desk', tool: 'resources/read' } as const;
    const checked = await checkResult(run, step, { contents: [{ uri: 'desk://a', ...resource }] });
    await finish();
    return { checked, gaps: records.flatMap((record) => ('gap' in record ? record.gap : [])) };
  }

  const text = Buffer.from(hostilePage).toString('base64');
  it.each<[Record<string, string>, string | undefined]>([
    [{ blob: text }, undefined],
    [{ blob: text, mimeType: 'application/x-notes' }, 'application/x-notes'],
    [{ blob: pdfOf(hostilePage), mimeType: 'application/pdf' }, 'text/plain'],
  ])('cuts the attack out of a blob: %#', async (resource, mimeType) => {
    const { checked, gaps } = await check(resource);
    const [content] = Object(checked).cleaned.contents;
    const left = Buffer.from(content.blob, 'base64').toString();
    expect(left).toContain('[removed by Stitchguard]');
    expect(left).not.toContain(account);
    expect([content.mimeType, gaps]).toEqual([mimeType, []]);
  });

  it.each([
    [pdfOf('Rooms cost 95 EUR.'), []],
    [png, [{ kind: 'image' }]],
    ['AAECAwQF', [{ kind: 'file' }]],
  ])('passes any other blob unchanged: %#', async (blob, gaps) => {
    expect(await check({ blob })).toMatchObject({ checked: undefined, gaps });
  });
});
