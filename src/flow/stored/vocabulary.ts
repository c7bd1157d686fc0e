import type { Term } from '../../core/term.ts';
import { anyInstructionFile } from '../../tools/instruction-file-names.ts';

export const placeTerms = {
  /** The name of an argument that says which file or record, as lower-case words. */
  locator: {
    pattern:
      /^(?!(?:user|agent|session|thread|run|tenant) )(?:.* )?(?:path|file|filename|file name|key|id|url|uri|table|collection)$/,
    yes: ['path', 'file path', 'key', 'document id', 'url', 'table'],
    no: ['user id', 'query', 'file text', 'content'],
  },
  /** A tool that fills what a retriever searches, as lower-case words. */
  indexing: {
    pattern: /\b(?:documents?|texts|embeddings?|index|chunks?|passages?)\b/,
    yes: ['add documents', 'upsert embedding', 'save to index'],
    no: ['write file', 'save note'],
  },
  /** A file that agents are given in their prompt, in lower case. */
  promptFile: {
    pattern: new RegExp(`^(?:${anyInstructionFile}|memory\\.md)$`, 'i'),
    yes: ['agents.md', 'claude.local.md', '.cursorrules'],
    no: ['readme.md', 'agents.md.bak'],
  },
  /** A word of a tool's name that says nothing of what the tool keeps. */
  filler: {
    pattern: /^(?:mcp|tool|api|to|from|by|in|of|and|all|new)$/,
    yes: ['mcp', 'to'],
    no: ['note', 'file'],
  },
} satisfies Record<string, Term>;
