import { resolve } from 'node:path';
import { Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import type { Profile } from '../../guard/resident/profile.ts';
import {
  addDryRun,
  addProfileOptions,
  applyChange,
  type ChangeFlags,
  checkProfile,
  profileOf,
} from '../settings-change.ts';
import { printNotice } from '../terminal.ts';

async function open(path: string) {
  if (path.endsWith('.toml')) {
    const reason =
      'only JSON configs can be edited. For Codex, run "stitchguard hook install codex"';
    throw new InputError({ file: path, reason });
  }
  const { SettingsFile } = await import('../../guard/settings/settings-file.ts');
  return SettingsFile.open(resolve(path));
}

async function wrap(
  path: string,
  flags: ChangeFlags & Profile & { remote?: boolean },
): Promise<void> {
  const { wrapServers } = await import('../../guard/mcp/wrap-config.ts');
  const { defaultHome } = await import('../../guard/resident/address.ts');
  const file = await open(path);
  const [home, profile] = [defaultHome(), profileOf(flags)];
  await checkProfile(profile, home);
  const left = wrapServers(file, { home, profile, remote: flags.remote === true });
  applyChange(file, flags, 'The wrapped servers share one run. Start the client again.');
  for (const { name, reason } of left) printNotice(`warning: "${name}" is not wrapped: ${reason}.`);
}

async function unwrap(path: string, flags: ChangeFlags): Promise<void> {
  const { unwrapServers } = await import('../../guard/mcp/wrap-config.ts');
  const file = await open(path);
  unwrapServers(file);
  applyChange(file, flags, 'The servers are unwrapped. Start the client again.');
}

function editingCommand(name: string, description: string): Command {
  return addDryRun(new Command(name))
    .description(description)
    .argument('<file>', "the MCP client's config");
}

export function wrapCommands(): Command[] {
  return [
    addProfileOptions(editingCommand('wrap', "guard every server in a client's config, as one run"))
      .option('--remote', 'also wrap remote servers that have no key in their headers')
      .action(wrap),
    editingCommand('unwrap', 'undo wrap').action(unwrap),
  ];
}
