import { expect, it } from 'vitest';
import { makePdf } from '../../src/text/attachments/fixtures/make-pdf.ts';
import { openServer } from './open-server.ts';
import { agentRun, idOf, secret } from './spans.ts';

/** A run whose notes come as a PDF. */
function withPdf(options: { leaks: boolean; pages: string[][] }) {
  const pdf = makePdf(options.pages).toString('base64');
  const notes = /Version 2 starts faster\.(?:\\+nGITHUB_TOKEN=\w+)?/g;
  return JSON.parse(JSON.stringify(agentRun(options)).replace(notes, pdf));
}

it('reads the PDFs in spans, and calls a run incomplete if one has no text', async () => {
  const server = await openServer();
  const leaky = withPdf({ leaks: true, pages: [[`GITHUB_TOKEN=${secret}`]] });
  const scanned = withPdf({ leaks: false, pages: [[]] });
  await server.send([...leaky, ...scanned]);
  const report = await server.awaitReport(idOf(leaky));
  expect(report).toMatchObject({ verdict: 'alert', gaps: [] });
  expect(JSON.stringify(report.findings)).toContain('GITHUB_TOKEN=');
  expect(JSON.stringify(report)).not.toContain(secret);
  expect(await server.awaitReport(idOf(scanned))).toMatchObject({
    verdict: 'incomplete',
    gaps: [{ kind: 'document' }],
  });
});
