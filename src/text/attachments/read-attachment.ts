import type { Gap } from '../../core/report.ts';
import { unreadGap } from '../../core/unread-gap.ts';
import { percentDecoded } from '../decode/percent.ts';
import { isPdf, kindOfBytes, kindOfName, type MediaKind } from './media-kind.ts';
import { readPdf } from './read-pdf.ts';

/** A part of a message that is not plain text. With no `data`, it is a reference, such as a file id. */
export interface Attachment {
  /** Such as `application/pdf`, or failing that the part's own type, such as `input_image`. */
  mediaType?: string | undefined;
  /** Bytes, base64, a `data:` URL, or any other URL, which is never fetched. */
  data?: Uint8Array | ArrayBuffer | URL | string | undefined;
}

/** What could be read, and a gap for what could not. A PDF may give both. */
export interface Reading {
  text?: string;
  gap?: Gap;
}

const nouns: Record<MediaKind, string> = {
  image: 'An image',
  audio: 'A sound recording',
  video: 'A video',
  document: 'A document',
  file: 'A file',
};
const dataUrl = /^data:([^,]{0,300}),/i;
const link = /^[a-z][\w+.-]{1,30}:\S+$/i;
const base64 = /^[\w+/\r\n-]+={0,2}\s*$/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: control characters mark binary data
const binary = /[\0-\x08\x0e-\x1a\ufffd]/g;

/** A stray byte must not hide a text, so a few are allowed. */
function textOf(bytes: Buffer): string | undefined {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  const text = new TextDecoder(encoding).decode(bytes);
  return text.replace(binary, '').length >= text.length * 0.9 ? text : undefined;
}

function bytesOf(data: NonNullable<Attachment['data']>): Buffer | undefined {
  if (data instanceof URL) return bytesOf(data.href);
  if (typeof data !== 'string') return Buffer.from(new Uint8Array(data));
  const [header, type = ''] = dataUrl.exec(data) ?? [];
  if (header) {
    const body = percentDecoded(data.slice(header.length));
    return /;base64$/i.test(type) ? Buffer.from(body, 'base64') : Buffer.from(body);
  }
  if (link.test(data)) return undefined;
  return base64.test(data) ? Buffer.from(data, 'base64') : Buffer.from(data);
}

/** All of `readAttachment` that needs no waiting. A PDF comes back as its bytes. */
export function openAttachment({ mediaType, data }: Attachment): Reading & { pdf?: Buffer } {
  const bytes = data === undefined || data === '' ? undefined : bytesOf(data);
  const address = typeof data === 'string' || data instanceof URL ? String(data) : '';
  const declared = kindOfName(dataUrl.exec(address)?.[1]) ?? kindOfName(mediaType);
  if (!bytes) {
    const kind = declared ?? kindOfName(address) ?? 'file';
    return { gap: unreadGap(kind, `${nouns[kind]} that is only referred to was not inspected.`) };
  }
  // The bytes decide, since whoever sends them chooses the type.
  const found = kindOfBytes(bytes);
  if (isPdf(bytes) && (found === 'document' || declared === 'document')) return { pdf: bytes };
  const text = found ? undefined : textOf(bytes);
  const isMedia = declared !== undefined && declared !== 'document';
  const isPlain = text !== undefined && !isMedia && !/pdf/i.test(mediaType ?? '');
  if (isPlain) return { text };
  const kind = found ?? declared ?? 'file';
  return { ...(text && { text }), gap: unreadGap(kind, `${nouns[kind]} was not inspected.`) };
}

/** The text of an attachment, or a gap of its kind. It never throws, and fetches nothing. */
export async function readAttachment(attachment: Attachment): Promise<Reading> {
  const { pdf, ...reading } = openAttachment(attachment);
  return pdf ? readPdf(pdf) : reading;
}
