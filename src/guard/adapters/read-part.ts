import { types } from 'node:util';
import type { Gap } from '../../core/report.ts';
import { type Attachment, readAttachment } from '../../text/attachments/read-attachment.ts';

const mediaPart =
  /^(?:input_|computer_)?(?:image|audio|video|file|media|document|screenshot|text-plain)(?:[-_](?:data|url|id|reference))?$/;
const mediaTypeKeys = ['mediaType', 'mimeType', 'mime_type', 'media_type'];
/** Inside a media part, these hold the content, or say where it is. */
const contentKey = /^(?:data|blob|bytes|base64|file_data|file|image|audio|(?:image_)?url|fileUri)$/;
const referenceKey = /^(?:fileId|file_id|reference)$/;
const idKey = /^(?:id|index|type|source_type|detail|format|filename|media_?type|mime_?type)$/i;
const optionsKey =
  /^(?:providerOptions|providerMetadata|providerData|cache_control|encrypted_\w+)$/;
const shortToken = /^[\w./+-]{0,64}$/;

type Fields = Record<string, unknown>;

function mediaTypeOf(fields: Fields, outer: string | undefined): string | undefined {
  const type = String(fields.type);
  if (type === 'text') return undefined;
  const declared = mediaTypeKeys.map((key) => fields[key]).find((one) => typeof one === 'string');
  if (mediaPart.test(type)) return declared ?? outer ?? type;
  if ('blob' in fields) return declared ?? 'file';
  return 'data' in fields || outer ? (declared ?? outer) : undefined;
}

function isId([key, value]: [string, unknown]): boolean {
  return idKey.test(key) && typeof value !== 'object' && shortToken.test(String(value));
}

function isData(value: unknown): value is Attachment['data'] {
  const isBytes = types.isUint8Array(value) || types.isArrayBuffer(value);
  return typeof value === 'string' || value instanceof URL || isBytes;
}

/**
 * What a model can read in a part of a message, in any provider's shape. Nothing is picked by its
 * name, so that a kind of part that is new is read too: attachments become their text, the
 * provider's options go, and the rest stays. `content` is undefined where only ids are left.
 */
export async function readPart(part: object): Promise<{ content: unknown; gaps: Gap[] }> {
  const gaps: Gap[] = [];
  const seen = new Set<unknown>();

  async function open(attachment: Attachment): Promise<string | undefined> {
    const { text, gap } = await readAttachment(attachment);
    if (gap) gaps.push(gap);
    return text;
  }

  async function readField(key: string, value: unknown, mediaType: string | undefined) {
    if (optionsKey.test(key)) return undefined;
    if (mediaType && referenceKey.test(key) && value) return open({ mediaType });
    if (mediaType && contentKey.test(key) && isData(value)) return open({ mediaType, data: value });
    return read(value, mediaType);
  }

  async function read(value: unknown, outer?: string): Promise<unknown> {
    if (typeof value !== 'object' || value === null) return value === '' ? undefined : value;
    if (isData(value) || (Symbol.iterator in value && !Array.isArray(value))) return value;
    if (seen.has(value)) return undefined;
    seen.add(value);
    const fields = value as Fields;
    const mediaType = Array.isArray(value) ? undefined : mediaTypeOf(fields, outer);
    const gapsBefore = gaps.length;
    const kept: [string, unknown][] = [];
    for (const [key, item] of Object.entries(value)) {
      const content = await readField(key, item, mediaType);
      if (content !== undefined && content !== null) kept.push([key, content]);
    }
    const rest = kept.filter((field) => !isId(field));
    const isReference = mediaType && fields.id && (rest.length === 0 || outer);
    if (isReference && gaps.length === gapsBefore) await open({ mediaType });
    const [key, only] = rest[0] ?? [];
    if (key === undefined) return undefined;
    if (Array.isArray(value)) return kept.map(([, item]) => item);
    // A wrapper's name says nothing, and would put a whole document into quotes.
    const isWrapper = contentKey.test(key) || /^(?:text|source|resource|json)$/.test(key);
    return rest.length === 1 && isWrapper ? only : Object.fromEntries(kept);
  }

  return { content: await read(part), gaps };
}
