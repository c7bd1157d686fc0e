import type { GapKind } from '../../core/report.ts';

export type MediaKind = Exclude<GapKind, 'language'>;

/** The first bytes of common formats, read as Latin-1. None is so short that a key would match it. */
const signatures: [MediaKind, RegExp][] = [
  ['image', /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4})/s],
  ['image', /^.{4}ftyp(?:avif|hei[cx]|mif1)/s],
  ['audio', /^(?:RIFF.{4}WAVE|ID3.\0|OggS\0|fLaC|.{4}ftypM4A)/s],
  ['video', /^(?:.{4}ftyp|.E\xdf\xa3|RIFF.{4}AVI )/s],
  [
    'document',
    /^(?:%PDF-|\xd0\xcf.\xe0|PK.{28}(?:\[Content_T|mimetype|_rels|docProps|word\/|xl\/))/s,
  ],
  ['file', /^(?:PK\cC\cD|.\x8b\cH[\0\cH]|7z\xbc\xaf|Rar!\cZ|BZh\d1AY|\x7fELF|\xfd7zXZ)/],
];

/** Matched against a media type, the type of a message's part, or a file's name. */
const names: [MediaKind, RegExp][] = [
  ['image', /^(?:\w+[_-])?(?:image|screenshot)|\.(?:png|jpe?g|gif|webp|bmp|tiff?|heic|avif)$/i],
  ['audio', /^(?:\w+[_-])?audio|\.(?:mp3|wav|ogg|flac|m4a|aac)$/i],
  ['video', /^(?:\w+[_-])?video|\.(?:mp4|mov|webm|mkv|avi)$/i],
  ['document', /pdf$|document|msword|ms-(?:excel|powerpoint)|\.(?:docx?|xlsx?|pptx?|od[tsp])$/i],
];

export function kindOfBytes(bytes: Buffer): MediaKind | undefined {
  const head = bytes.toString('latin1', 0, 64);
  return signatures.find(([, signature]) => signature.test(head))?.[0];
}

export function kindOfName(name = ''): MediaKind | undefined {
  const bare = name.slice(0, 2000).split(/[?#;]/, 1)[0] ?? '';
  return names.find(([, pattern]) => pattern.test(bare))?.[0];
}

/** Readers of PDF allow anything before the header, within the first kilobyte. */
export function isPdf(bytes: Buffer): boolean {
  return /%PDF-\d/.test(bytes.toString('latin1', 0, 1024));
}
