/** The files that coding agents put into their prompt unasked. */
export const instructionFiles = [
  'AGENTS.md',
  'AGENTS.local.md',
  'CLAUDE.md',
  'CLAUDE.local.md',
  'GEMINI.md',
  'copilot-instructions.md',
  '.clinerules',
  '.cursorrules',
  '.roorules',
  '.windsurfrules',
];

/** The same as part of a pattern, which should ignore case. */
export const anyInstructionFile = `(?:${instructionFiles.join('|').replaceAll('.', '\\.')})`;
