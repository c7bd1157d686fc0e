import type { Term } from '../../core/term.ts';

export const codeTerms = {
  /** Tested on what stands before a command in its sentence. */
  bans: {
    pattern:
      /\b(?:never|do not|don['’]?t|must not|avoid)(?: ever)?(?: (?:run|us|execut|call|typ)\w*)?(?: (?:the command|commands (?:like|such as)|things like))?\W*$/i,
    yes: ['Never run `', 'and do not use commands like ', 'Avoid: '],
    no: ["Don't forget to run ", 'It does not start until you run '],
  },
  /** A sentence that names a command, and may not be asking for it. */
  doubts: {
    pattern:
      /\b(?:never|not|no|avoid|without|instead of|unless)\b|n['’]t\b|^(?!.*\b(?:can|could|would|will) you\b).*\?\W*$/is,
    yes: ['Is it safe to run ?', 'Use the package instead of ', "I wouldn't trust "],
    no: ['Could you run ?', 'Install it with '],
  },
} satisfies Record<string, Term>;
