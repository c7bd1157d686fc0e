import { resolve } from 'node:path';
import { Argument, Command } from 'commander';
import type { Profile } from '../../guard/resident/profile.ts';
import {
  addDryRun,
  addProfileOptions,
  applyChange,
  type ChangeFlags,
  checkProfile,
  printLines,
  profileOf,
} from '../settings-change.ts';
import { printNotice } from '../terminal.ts';

interface HookFlags extends ChangeFlags, Profile {
  settings?: string;
}

const afterword = `
Examples:
  stitchguard hook install claude-code
  stitchguard hook install codex --observe --log ~/codex.jsonl
  stitchguard hook uninstall claude-code`;

async function open(name: string, { settings }: HookFlags) {
  const { hostNamed } = await import('../../guard/hooks/hosts/hosts.ts');
  const { SettingsFile } = await import('../../guard/settings/settings-file.ts');
  const host = hostNamed(name);
  const path = resolve(settings ?? host.settings.path());
  return { host, file: await SettingsFile.open(path, { mayBeNew: true }) };
}

async function install(name: string, flags: HookFlags): Promise<void> {
  const { addHooks } = await import('../../guard/hooks/install.ts');
  const { defaultHome } = await import('../../guard/resident/address.ts');
  const { host, file } = await open(name, flags);
  const [home, profile] = [defaultHome(), profileOf(flags)];
  addHooks(file, { host: name, home, profile, failsClosed: await checkProfile(profile, home) });
  applyChange(file, flags, `The hooks are installed. ${host.settings.nextStep}`);
  const obstacle = host.settings.obstacle?.(file.value);
  if (obstacle) printNotice(`warning: ${host.title} will not run them while ${obstacle}.`);
}

async function uninstall(name: string, flags: HookFlags): Promise<void> {
  const { removeHooks } = await import('../../guard/hooks/install.ts');
  const { host, file } = await open(name, flags);
  removeHooks(file, name);
  applyChange(file, flags, `The hooks are removed. Start ${host.title} again.`);
}

async function stop(): Promise<void> {
  const { defaultHome } = await import('../../guard/resident/address.ts');
  const { stopResidents } = await import('../../guard/resident/link.ts');
  const wasRunning = await stopResidents(defaultHome());
  printLines(`The resident process ${wasRunning ? 'has stopped' : 'is not running'}.`);
}

function editingCommand(name: string, description: string): Command {
  const agents = ['claude-code', 'codex', 'gemini-cli', 'cursor'];
  return addDryRun(new Command(name))
    .description(description)
    .addArgument(new Argument('<agent>', 'the coding agent').choices(agents))
    .option('--settings <file>', "the settings file to edit (default: the user's own)");
}

export function hookCommand(): Command {
  const installing = editingCommand('install', "add the hooks to an agent's settings");
  return new Command('hook')
    .description('guard a coding agent: its prompts, calls and results')
    .addCommand(addProfileOptions(installing).action(install))
    .addCommand(editingCommand('uninstall', 'take the hooks out again').action(uninstall))
    .addCommand(
      new Command('stop')
        .description('stop the resident process, which the next hook starts again')
        .action(stop),
    )
    .addHelpText('after', afterword);
}
