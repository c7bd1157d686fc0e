import type { Command, Option } from 'commander';
import { createProgram } from '../src/cli/program.ts';

function describeOption(option: Option): string {
  const { flags, mandatory, argChoices, envVar, defaultValue, defaultValueDescription } = option;
  // A description stands for a default that depends on the machine.
  const fallback = defaultValueDescription ?? JSON.stringify(defaultValue);
  const facts = [
    mandatory && 'required',
    argChoices && `one of ${argChoices.join('|')}`,
    fallback && `default ${fallback}`,
    envVar && `or $${envVar}`,
  ];
  return [flags, ...facts.filter(Boolean)].join('  ');
}

function describeCommand(command: Command, parents: string[]): string[] {
  const words = [...parents, command.name()];
  const heading = `${words.join(' ')} ${command.usage()}`;
  return [
    [heading, ...command.options.map(describeOption).sort()].join('\n  '),
    ...command.commands.flatMap((child) => describeCommand(child, words)),
  ];
}

/** Every command, argument and flag, without the help's wording. */
export function describeCli(): string {
  return `${describeCommand(createProgram(), []).sort().join('\n\n')}\n`;
}
