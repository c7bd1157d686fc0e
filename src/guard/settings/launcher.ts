import { existsSync, realpathSync } from 'node:fs';
import { UsageError } from '../../core/errors.ts';
import { argumentsFor } from '../resident/programs.ts';

/** These links outlive an upgrade of Node, which the path behind them may not. */
const stableNodes = ['/opt/homebrew/bin/node', '/usr/local/bin/node', '/usr/bin/node'];

/** The command that starts one of the package's programs from any folder, with any PATH. */
export function launcherOf(program: 'cli' | 'hook'): string[] {
  const args = argumentsFor(program);
  if (/[\\/](?:_npx|dlx|archive-v\d+)[\\/]/.test(args.at(-1) ?? '')) {
    throw new UsageError(
      'this copy of Stitchguard is in a cache that may be emptied: install it, and run that one',
    );
  }
  const link = stableNodes.find(
    (path) => existsSync(path) && realpathSync(path) === process.execPath,
  );
  return [link ?? process.execPath, ...args];
}
