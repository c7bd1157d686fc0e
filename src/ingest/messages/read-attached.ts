import { openAttachment } from '../../text/attachments/read-attachment.ts';
import { asText, type Fields, fieldsOf, isFields, nameOf, type Value } from '../values/fields.ts';
import type { Part } from './message.ts';

const MEDIA_TYPE =
  /image|audio|video|screenshot|^(?:input_)?file(?:_data|_url|_id)?$|^document(?:_url)?$|^(?:blob|uri|binary|media|text_plain|container_upload)$/;
/** Gemini and Bedrock give a part no type, and name it by its one key. */
const UNTYPED_KEY = /^(?:inline_?data|file_?data|image|document|video|audio)$/i;
/** Keys that hold a file, its address, or an object that does. */
const PAYLOAD_KEY =
  /^(?:source|data|base64|bytes|blob|inline_?data|file(?:_?(?:data|id|url|uri))?|(?:input_)?(?:image|audio|video|document)(?:_url)?|s3Location)$/i;
/** As those, but ordinary records have them too. */
const COMMON_KEY = /^(?:url|uri|content|result|text)$/;
const MIME_KEY = /^(?:mime|media|content)_?type$/i;
const LABEL_KEY =
  /^(?:type|(?:part_)?kind|source_type|modality|format|detail|cache_control|citations|status|id|identifier|provider_?(?:options|data|metadata))$/i;
const NAME_KEY = /^file_?name$/i;

interface Contents {
  mediaType?: string;
  data?: string | Uint8Array;
  /** Text that stands beside the file, or in its place. */
  texts: string[];
  /** Whether some key shows that it is a file, and whether some key is unknown. */
  isMarked?: boolean;
  hasOthers?: boolean;
}

/** JSON has no bytes: a `Buffer` becomes a list, and a `Uint8Array` an object with numbers for keys. */
function bytesOf(value: Value): Uint8Array | undefined {
  const list = isFields(value) && '0' in value ? Object.values(value) : value;
  const isBytes = Array.isArray(list) && typeof list[0] === 'number';
  return isBytes ? Uint8Array.from(list as number[]) : undefined;
}

function collect(fields: Fields, found: Contents): Contents {
  const isText = /^(?:text|content)$/.test(nameOf(fields.source_type, fields.type) ?? '');
  for (const [key, value] of Object.entries(fields)) {
    if (value === null || value === undefined) continue;
    const isPayload = PAYLOAD_KEY.test(key);
    if (LABEL_KEY.test(key) || MIME_KEY.test(key)) {
      if (MIME_KEY.test(key)) found.mediaType ??= nameOf(value);
      found.isMarked ||= MIME_KEY.test(key) || key === 'source_type';
      if (/\s.*\s/s.test(asText(value))) found.texts.push(asText(value));
    } else if (!isPayload && !COMMON_KEY.test(key)) {
      found.hasOthers ||= !NAME_KEY.test(key);
      found.texts.push(/\s/.test(key) ? `${key}: ${asText(value)}` : asText(value));
    } else if (isText || key === 'text') {
      for (const block of [value].flat()) found.texts.push(asText(fieldsOf(block).text ?? block));
      found.data ??= '';
    } else if (isFields(value) && !bytesOf(value)) {
      found.isMarked ||= /_|[a-z][A-Z]/.test(key) || (key === 'source' && 'type' in value);
      collect(value, found);
    } else {
      const data = /id$/i.test(key) ? 'file:id' : (bytesOf(value) ?? asText(value));
      // An id or an address gives way to the file itself, which is longer.
      const [other, longest] = [found.data ?? '', data].sort((a, b) => a.length - b.length);
      if (typeof other === 'string' && other.includes(' ')) found.texts.push(other);
      found.data = longest;
      found.isMarked ||= isPayload && key !== 'source';
    }
  }
  return found;
}

function typeOf(part: Fields): string | undefined {
  const type = nameOf(part.type, part.part_kind, part.kind)?.replaceAll('-', '_').toLowerCase();
  if (type === 'resource') return 'blob' in fieldsOf(part.resource) ? 'blob' : undefined;
  if (type !== undefined) return MEDIA_TYPE.test(type) ? type : undefined;
  return Object.keys(part).find((key) => UNTYPED_KEY.test(key) && isFields(part[key]));
}

/**
 * The parts for an attachment in any provider's shape, or undefined if this is none. Among a
 * tool's data, `{type: 'file', name, size}` is only a record, so there more is asked of it.
 */
export function readAttached(part: Fields, { isData = false } = {}): Part[] | undefined {
  const type = typeOf(part);
  if (type === undefined) return undefined;
  const own = part.type === 'resource' ? fieldsOf(part.resource) : part;
  const { mediaType, data, texts, isMarked, hasOthers } = collect(own, { texts: [] });
  const isLink = 'type' in part && 'url' in part && !hasOthers && texts.length === 0;
  const isFile = isMarked && (data !== undefined || ('type' in part && !hasOthers));
  if (isData && !isFile && !isLink) return undefined;
  const { pdf, text, gap } =
    data === '' && texts.length > 0
      ? {}
      : openAttachment({ mediaType: mediaType ?? nameOf(part.modality) ?? type, data });
  // Reading a PDF takes waiting, so it stays in the text until the run is whole.
  const body = pdf ? `data:application/pdf;base64,${pdf.toString('base64')}` : text;
  const words = [...texts, body ?? ''].filter((one) => one !== '');
  return [
    ...(words.length > 0
      ? [{ type: 'text' as const, text: words.join('\n'), isAttached: true }]
      : []),
    ...(gap ? [{ type: 'media' as const, gap }] : []),
  ];
}

/** Ollama, OpenAI, CrewAI and the AI SDK keep some of a message's files beside its content. */
export function readFilesBeside(message: Fields): Part[] {
  const { images, audio, files, attachments, experimental_attachments: uploads } = message;
  if (!(images ?? audio ?? files ?? attachments ?? uploads)) return [];
  const read = (type: string, items: Value[]) =>
    items.flatMap((item) => (item ? (readAttached({ type, data: item }) ?? []) : []));
  return [
    ...read('image', [images].flat()),
    ...read('audio', [audio]),
    ...read('file', [isFields(files) ? Object.values(files) : files, attachments, uploads].flat()),
  ];
}
