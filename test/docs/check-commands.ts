import type { Command } from 'commander';
import { createProgram } from '../../src/cli/program.ts';
import { codeSpansOf, type Page } from './markdown.ts';

const program = createProgram();
/** `stitchguard` where a command begins, and its words up to where the command ends. */
const invocation = /(?:^\s*|\$ |run: |&& |\| |npx |\b[A-Z_]+=\S* )stitchguard ([^\n|>&;#]*)/gm;

/** What a person types to a coding agent, for the hook to read. */
const typedToAgent = /^(?:allow|release)\b/;

function faultsOf(line: string): string[] {
  if (typedToAgent.test(line)) return [];
  const words = line.replace(/"[^"]*"|'[^']*'/g, 'TEXT').split(/[\s[\]]+/);
  const faults: string[] = [];
  let command: Command = program;
  for (const word of words) {
    if (word === '--') break;
    const child = command.commands.find((each) => each.name() === word);
    if (child) command = child;
    else if (/^--?[a-z]/i.test(word)) {
      const [flag] = word.split('=');
      const options = command.createHelp().visibleOptions(command);
      if (!options.some(({ long, short }) => flag === long || flag === short))
        faults.push(`${command.name()} has no ${flag}`);
    } else if (/^[a-z]/.test(word) && command.commands.length > 0) {
      if (command.registeredArguments.length === 0) return [`${command.name()} has no ${word}`];
    }
  }
  return faults;
}

/** The commands and flags that a page names, and the command line lacks. */
export function unknownCommands(page: Page): string[] {
  return [...page.blocks.map(({ text }) => text), ...codeSpansOf(page)]
    .flatMap((code) => [...code.replaceAll('\\\n', ' ').matchAll(invocation)])
    .flatMap(([, line = '']) => faultsOf(line).map((fault) => `"${line.trim()}": ${fault}`));
}
