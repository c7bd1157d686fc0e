#!/usr/bin/env node
import { CommanderError } from 'commander';
import { StitchguardError } from '../core/errors.ts';
import { exitStatus } from './exit-status.ts';
import { createProgram } from './program.ts';
import { printError } from './terminal.ts';

function statusAfter(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode && exitStatus.error;
  if (error instanceof StitchguardError) printError(error.message);
  else {
    const trace = error instanceof Error ? error.stack : error;
    printError(`Stitchguard failed unexpectedly. Please report this.\n${trace}`);
  }
  return exitStatus.error;
}

// Node exits with 1 on a crash, which here would mean that an attack was found.
process.on('uncaughtException', (error) => process.exit(statusAfter(error)));
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE' && error.code !== 'ECONNRESET') process.exitCode = exitStatus.error;
});
// With standard error closed there is nobody left to tell.
process.stderr.on('error', () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = statusAfter(error);
}
