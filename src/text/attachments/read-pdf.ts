import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { unreadGap } from '../../core/unread-gap.ts';
import { type PdfPage, parsePdf, pdfLimits } from './pdf-thread.ts';
import type { Reading } from './read-attachment.ts';

const failures = {
  size: `it is over ${pdfLimits.megabytes} MB`,
  pages: `it has over ${pdfLimits.pages} pages`,
  resources: 'it takes too much time or memory to read',
  encrypted: 'it is encrypted',
  damaged: 'it is damaged',
  empty: 'it has no text, and may be a scan',
};
const skippedImage = /Image exceeded/;
const skippedText = /ignoring (?:errors|XObject)|Invalid stream|translateFont failed|not available/;
/** A long line that ends in the middle of a sentence. */
const wrappedLine = /(?<=[^\n]{39}[^\n.!?:。])\n(?=[^\n•*-])/g;

// A conversation repeats its attachments with every call of the model.
const recent = new LRUCache<string, Reading>({
  maxSize: 2 ** 23,
  sizeCalculation: ({ text = '' }) => text.length + 1000,
});

function unread(why: keyof typeof failures): Reading {
  return { gap: unreadGap('document', `A PDF was not inspected: ${failures[why]}.`) };
}

function textOf({ text, drawn, notes }: PdfPage): string {
  const lengthOf = (some: string) => some.normalize('NFKC').replace(/\s/g, '').length;
  const body = lengthOf(drawn) > lengthOf(text) ? drawn : text;
  return [body.replace(wrappedLine, ' '), ...notes].join('\n').trim();
}

async function read(bytes: Buffer): Promise<Reading> {
  const content = await parsePdf(bytes);
  if ('failure' in content) return unread(content.failure);
  const pages = content.pages.map(textOf);
  const text = pages.join('\n\n').trim();
  const warnings = content.warnings.join('\n');
  if (text === '') return unread('empty');
  if (pages.includes(''))
    return { text, gap: unreadGap('document', 'Pages of a PDF have no text, and may be scans.') };
  if (skippedText.test(warnings))
    return { text, gap: unreadGap('document', 'Part of a PDF could not be decoded.') };
  if (skippedImage.test(warnings))
    return { text, gap: unreadGap('image', 'An image in a PDF was not inspected.') };
  return { text };
}

export async function readPdf(bytes: Buffer): Promise<Reading> {
  if (bytes.length > pdfLimits.megabytes * 2 ** 20) return unread('size');
  const key = createHash('sha256').update(bytes).digest('base64');
  const reading = recent.get(key) ?? (await read(bytes));
  recent.set(key, reading);
  return reading;
}
