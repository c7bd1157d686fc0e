import { describe, expect, it } from 'vitest';
import { makePdf } from './fixtures/make-pdf.ts';
import { readAttachment } from './read-attachment.ts';

const png = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJ';
const note = 'Rooms cost 95 € a night.';
const encoded = Buffer.from(note).toString('base64');

describe('readAttachment', () => {
  it.each([
    { data: encoded },
    { data: encoded, mediaType: 'application/x-unusual' },
    { data: note, mediaType: 'text/plain' },
    { data: Buffer.from(`\ufeff${note}`, 'utf16le') },
    { data: `data:;base64,${encoded}` },
    { data: new URL(`data:text/plain,${encodeURIComponent(note)}`) },
  ])('reads text whatever its type: %#', async (attachment) => {
    expect(await readAttachment(attachment)).toEqual({ text: note });
  });

  it.each([
    ['image', { data: png, mediaType: 'text/plain' }],
    ['image', { data: 'https://example.com/a.png?size=2' }],
    ['audio', { data: new Uint8Array(40), mediaType: 'input_audio' }],
    ['video', { data: 'gs://bucket/clip', mediaType: 'video/mp4' }],
    ['document', { mediaType: 'application/pdf' }],
    ['file', { data: new Uint8Array(40) }],
    ['file', {}],
  ])('gives a gap of kind %s: %#', async (kind, attachment) => {
    expect(await readAttachment(attachment)).toEqual({
      gap: {
        kind,
        message: expect.any(String),
        remedy: expect.stringContaining(`accept: [${kind}]`),
      },
    });
  });

  it('reads a PDF, whatever it is said to be', async () => {
    const data = makePdf([['One.'], ['Two.']]);
    expect(await readAttachment({ data, mediaType: 'image/png' })).toEqual({
      text: 'One.\n\nTwo.',
    });
  });

  it('reads the rest of a PDF that has a page with no text', async () => {
    const reading = await readAttachment({ data: makePdf([['One.'], []]) });
    expect(reading).toMatchObject({ text: 'One.', gap: { kind: 'document' } });
  });

  it('reads what lies beyond the edge of a page, in comments and in forms', async () => {
    const comment = '<< /Subtype /FreeText /Rect [0 0 9 9] /Contents (A comment.) >>';
    const field = '<< /Subtype /Widget /FT /Tx /T (a) /Rect [0 0 9 9] /V (A value.) >>';
    const line = `${'A long line. '.repeat(30)}The end.`;
    const data = makePdf([[line]], { page: `/Annots [${comment} ${field}]` });
    expect(await readAttachment({ data })).toEqual({ text: `${line}\nA comment.\nA value.` });
  });

  it('gives a gap for the images of a PDF', async () => {
    const reading = await readAttachment({ data: makePdf([['One.']], { hasImage: true }) });
    expect(reading).toMatchObject({ text: 'One.', gap: { kind: 'image' } });
  });

  it('runs no script of a PDF', async () => {
    const catalog = '/OpenAction << /S /JavaScript /JS (process.exit\\(1\\)) >>';
    expect(await readAttachment({ data: makePdf([['One.']], { catalog }) })).toEqual({
      text: 'One.',
    });
  });

  const key = `<${'ab'.repeat(32)}>`;
  const trailer = `/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`;
  it.each([
    ['no text', makePdf([[]], { hasImage: true })],
    ['damaged', makePdf([['One.']]).subarray(0, 60)],
    ['encrypted', makePdf([['One.']], { trailer })],
    ['over 1000 pages', makePdf(Array(1001).fill(['One.']))],
    ['over 32 MB', Buffer.concat([makePdf([['One.']]), Buffer.alloc(2 ** 25)])],
  ])('says why a PDF was not read: %s', async (why, data) => {
    expect(await readAttachment({ data })).toMatchObject({
      gap: { kind: 'document', message: expect.stringContaining(why) },
    });
  });
});
