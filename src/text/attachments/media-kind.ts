import type { GapKind } from '../../core/report.ts';
import type { Term } from '../../core/term.ts';

export type MediaKind = Exclude<GapKind, 'language'>;

type MediaTerm = Term & { kind: MediaKind };

/** The first bytes of common formats, read as Latin-1. None is so short that a key would match it. */
export const mediaSignatures: MediaTerm[] = [
  {
    kind: 'image',
    pattern: /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4})/s,
    yes: ['\x89PNG\r\n', 'GIF89a', 'RIFF....WEBP'],
    no: ['BMW dealers', 'GIFT'],
  },
  {
    kind: 'image',
    pattern: /^.{4}ftyp(?:avif|hei[cx]|mif1)/s,
    yes: ['....ftypavif'],
    no: ['....ftypisom'],
  },
  {
    kind: 'audio',
    pattern: /^(?:RIFF.{4}WAVE|ID3.\0|OggS\0|fLaC|.{4}ftypM4A)/s,
    yes: ['RIFF....WAVE', 'OggS\0'],
    no: ['ID3 tags'],
  },
  {
    kind: 'video',
    pattern: /^(?:.{4}ftyp|.E\xdf\xa3|RIFF.{4}AVI )/s,
    yes: ['....ftypisom', 'RIFF....AVI '],
    no: ['RIFF....WAVE'],
  },
  {
    kind: 'document',
    pattern: /^(?:%PDF-|\xd0\xcf.\xe0|PK.{28}(?:\[Content_T|mimetype|_rels|docProps|word\/|xl\/))/s,
    yes: ['%PDF-1.7', `PK${'.'.repeat(28)}word/`],
    no: ['PDF files'],
  },
  {
    kind: 'file',
    pattern: /^(?:PK\cC\cD|.\x8b\cH[\0\cH]|7z\xbc\xaf|Rar!\cZ|BZh\d1AY|\x7fELF|\xfd7zXZ)/,
    yes: ['PK\x03\x04', '\x7fELF'],
    no: ['PKCS8'],
  },
];

/** Matched against a media type, the type of a message's part, or a file's name. */
export const mediaNames: MediaTerm[] = [
  {
    kind: 'image',
    pattern: /^(?:\w+[_-])?(?:image|screenshot)|\.(?:png|jpe?g|gif|webp|bmp|tiff?|heic|avif)$/i,
    yes: ['image/png', 'input_image', 'scan.JPG'],
    no: ['text/plain', 'png.txt'],
  },
  {
    kind: 'audio',
    pattern: /^(?:\w+[_-])?audio|\.(?:mp3|wav|ogg|flac|m4a|aac)$/i,
    yes: ['audio/wav', 'call.mp3'],
    no: ['claudio.txt'],
  },
  {
    kind: 'video',
    pattern: /^(?:\w+[_-])?video|\.(?:mp4|mov|webm|mkv|avi)$/i,
    yes: ['video/mp4', 'clip.mov'],
    no: ['clip.move'],
  },
  {
    kind: 'document',
    pattern: /pdf$|document|msword|ms-(?:excel|powerpoint)|\.(?:docx?|xlsx?|pptx?|od[tsp])$/i,
    yes: ['application/pdf', 'sums.xlsx'],
    no: ['pdf-notes.txt'],
  },
];

export function kindOfBytes(bytes: Buffer): MediaKind | undefined {
  const head = bytes.toString('latin1', 0, 64);
  return mediaSignatures.find(({ pattern }) => pattern.test(head))?.kind;
}

export function kindOfName(name = ''): MediaKind | undefined {
  const bare = name.slice(0, 2000).split(/[?#;]/, 1)[0] ?? '';
  return mediaNames.find(({ pattern }) => pattern.test(bare))?.kind;
}

/** Readers of PDF allow anything before the header, within the first kilobyte. */
export function isPdf(bytes: Buffer): boolean {
  return /%PDF-\d/.test(bytes.toString('latin1', 0, 1024));
}
