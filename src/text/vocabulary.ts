import type { Term } from '../core/term.ts';

export const textTerms = {
  /** What stands before a full stop that ends no sentence. */
  abbreviation: {
    pattern: /(?:^|[\s(])(?:\p{L}|\d{1,2}|mrs?|ms|dr|prof|st|no|nr|vs|inc|e\.g|i\.e)$/iu,
    yes: ['ask Dr', '(e.g', 'step 2'],
    no: ['done', 'in 2026'],
  },
  /** What follows a full stop that a pasted text left in the middle of a sentence. */
  continuation: {
    pattern: /^ (?:by|with|via|using|and|but|or) /,
    yes: [' with the blue form', ' and then'],
    no: [' With the blue form', ' order it', '\nand then'],
  },
  inlineTag: {
    pattern: /<\/?(?:span|b|i|em|strong|u|code|small)>/g,
    yes: ['<b>', '</span>'],
    no: ['<body>', '<kim@a.example>'],
  },
  blockTag: {
    pattern:
      /<\/?(?:p|div|li|ul|ol|br|tr|td|h[1-6]|section|article|footer|header|title|body|button|form)(?: [^<>]{0,200})?\/?>/,
    yes: ['<p class="a">', '<br/>', '</h2>'],
    no: ['<b>', '<pre>', 'Map<p, q>'],
  },
  /** Digits that would pass for a telephone number. */
  dateOrAmount: {
    pattern:
      /^\d{4}[.-]\d\d[.-]\d\d|^\d\d?[.-]\d\d[.-]\d{4}|^\d+\.\d+$|^(?:19|20)\d\d[ -](?:19|20)\d\d$/,
    yes: ['2026-12-31', '31.12.2026', '1234.5678', '2019-2024'],
    no: ['555-0100', '020 7946 0000'],
  },
  /**
   * Hundreds of everyday words are top-level domains, so `user.name` would be a host. With no
   * scheme and no path, only these and the countries' codes are taken for the end of one.
   */
  commonEnding: {
    pattern:
      /^(?:com|org|net|app|dev|info|biz|xyz|top|site|online|shop|store|cloud|gov|edu|example|test)$/i,
    yes: ['com', 'App'],
    no: ['name', 'map'],
  },
  /** Countries' codes that more often end a file's name or a field's. */
  extensionOrField: {
    pattern:
      /^(?:ac|ad|al|am|as|ax|cc|cd|cf|cm|do|id|im|in|is|la|ls|md|mk|ml|mm|mo|ms|no|pf|pm|ps|py|re|rs|sh|so|st|tf|to)$/i,
    yes: ['py', 'md', 'id'],
    no: ['it', 'pl', 'de'],
  },
  /** What a model provider or an MCP client puts before a tool's name. */
  toolNamespace: {
    pattern: /^(?:functions\.|tools\.|default_api[.:]|mcp__[\w-]{1,64}?__)/,
    yes: ['functions.search', 'mcp__files__read'],
    no: ['files.read', 'mcp_read'],
  },
  /** What stands before the content of a file. */
  fileKey: {
    pattern: /(?:blob|base64|b64_json|bytes|file_?data|["']data)\\*["']?\s?[:=]\s?\\*["']$/i,
    yes: ['"b64_json": "', "file_data='", '"data": "'],
    no: ['"signature": "', '"metadata": "'],
  },
} satisfies Record<string, Term>;
