import type { Gap } from '../../core/report.ts';
import { unreadGap } from '../../core/unread-gap.ts';
import { findBlobs } from '../../text/attachments/find-blobs.ts';
import { openAttachment } from '../../text/attachments/read-attachment.ts';
import { isProse } from '../../text/hidden/is-prose.ts';

/** Langfuse leaves this where it has taken a file out. */
const takenOut = /@@@langfuseMedia:type=([^|@]{1,100})\|/g;
const serialised = /^\s*[[{]/;
/** A part of a message that was serialised whole, and whose file is a link or was cut short. */
const mediaPart =
  /["']type\\*["']: ?\\*["'](image_url|input_(?:image|audio|file)|computer_screenshot|(?:image|audio|document)(?=\\*["'], ?\\*["'](?:source\\*["']: ?\{[^{}]{0,20}(?:url|file)|mime)))/g;
const bytesLiteral = /\bb(?=['"]).(?:\\+x89PNG|\\+xff\\+xd8\\+xff|(%PDF-\d))/g;

/** A gap for each file in a text, unless it is itself text and among the `decoded` spans. */
export function findFiles(text: string, decoded: { end: number }[]): Gap[] {
  const ends = new Set(decoded.map(({ end }) => end));
  const readings = findBlobs(text).map((blob): ReturnType<typeof openAttachment> => {
    const reading = openAttachment(blob);
    const isMissed = !reading.gap && isProse(reading.text ?? '') && !ends.has(blob.end);
    return isMissed ? { gap: unreadGap('file', 'An encoded text was not inspected.') } : reading;
  });
  const references = [
    ...(text.includes('@@@') ? text.matchAll(takenOut) : []),
    ...(readings.length === 0 && serialised.test(text) ? text.matchAll(mediaPart) : []),
  ];
  for (const [, mediaType] of references) readings.push(openAttachment({ mediaType }));
  const gaps = readings.flatMap(({ gap, pdf }) =>
    pdf ? unreadGap('document', 'A PDF was not inspected.') : (gap ?? []),
  );
  for (const [, isPdf] of text.includes('\\x') ? text.matchAll(bytesLiteral) : []) {
    gaps.push(unreadGap(isPdf ? 'document' : 'image', 'A file in raw bytes was not inspected.'));
  }
  return gaps;
}
