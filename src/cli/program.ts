import { Command } from 'commander';
import { demoCommand } from './commands/demo.ts';
import { evalCommand } from './commands/eval.ts';
import { gatewayCommand } from './commands/gateway.ts';
import { hookCommand } from './commands/hook.ts';
import { inspectCommand } from './commands/inspect.ts';
import { learnCommand } from './commands/learn.ts';
import { mcpCommand } from './commands/mcp.ts';
import { policyCommand } from './commands/policy.ts';
import { scanCommand } from './commands/scan.ts';
import { serveCommand } from './commands/serve.ts';
import { simulateCommand } from './commands/simulate.ts';
import { specCommand } from './commands/spec.ts';
import { trainCommand } from './commands/train.ts';
import { workerCommand } from './commands/worker.ts';
import { packageVersion } from './package-version.ts';
import { printError } from './terminal.ts';

const commands = [
  demoCommand,
  scanCommand,
  serveCommand,
  workerCommand,
  hookCommand,
  mcpCommand,
  gatewayCommand,
  inspectCommand,
  evalCommand,
  learnCommand,
  policyCommand,
  trainCommand,
  simulateCommand,
  specCommand,
];

function inherit(command: Command, parent: Command): Command {
  command.copyInheritedSettings(parent);
  for (const child of command.commands) inherit(child, command);
  return command;
}

/** The command line. It throws where commander would exit, so that main.ts sets every status. */
export function createProgram(): Command {
  const program = new Command('stitchguard')
    .description('Finds the compromised agent in a multi-agent run, and how the attack spread.')
    .version(packageVersion())
    .enablePositionalOptions()
    .configureOutput({ outputError: (text) => printError(text.replace(/^error: /, '')) })
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride();
  for (const command of commands) program.addCommand(inherit(command(), program));
  return program;
}
