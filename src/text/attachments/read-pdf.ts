import { unreadGap } from '../../core/unread-gap.ts';
import type { Reading } from './read-attachment.ts';

const maxMegabytes = 32;
const maxPages = 1000;

function unread(why: string): Reading {
  return { gap: unreadGap('document', `A PDF was not inspected: ${why}.`) };
}

export async function readPdf(bytes: Buffer): Promise<Reading> {
  if (bytes.length > maxMegabytes * 2 ** 20) return unread(`it is over ${maxMegabytes} MB`);
  try {
    const { extractText, getDocumentProxy } = await import('unpdf');
    const pdf = await getDocumentProxy(new Uint8Array(bytes), {
      verbosity: 0,
      isEvalSupported: false,
    });
    try {
      if (pdf.numPages > maxPages) return unread(`it has over ${maxPages} pages`);
      const { text: pages } = await extractText(pdf);
      const text = pages.join('\n\n').trim();
      if (text === '') return unread('it has no text, and may be a scan');
      if (pages.every((page) => page.trim() !== '')) return { text };
      return { text, gap: unreadGap('document', 'Pages of a PDF have no text, and may be scans.') };
    } finally {
      await pdf.loadingTask.destroy();
    }
  } catch (error) {
    const isEncrypted = error instanceof Error && error.name === 'PasswordException';
    return unread(isEncrypted ? 'it is encrypted' : 'it is damaged');
  }
}
