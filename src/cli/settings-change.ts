/** What the commands that edit another program's settings share. */

import { resolve } from 'node:path';
import type { Command } from 'commander';
import { UsageError } from '../core/errors.ts';
import { failsClosed } from '../guard/policy/fails-closed.ts';
import type { Profile } from '../guard/resident/profile.ts';
import type { SettingsFile } from '../guard/settings/settings-file.ts';
import { visible } from '../report/visible.ts';
import { maskSecrets } from '../text/mask-secrets.ts';

export interface ChangeFlags {
  dryRun?: boolean;
}

export function addDryRun(command: Command): Command {
  return command.option('--dry-run', 'show the change, and write nothing');
}

export function addProfileOptions(command: Command): Command {
  return command
    .option('--observe', 'report what would be done, and stop nothing')
    .option(
      '--config <file>',
      'the policy and thresholds (default: ~/.stitchguard/stitchguard.yaml)',
    )
    .option('--log <file>', 'append every step and decision, for stitchguard scan')
    .option('--server <url>', 'send steps to a stitchguard serve, and take quarantines from it')
    .option('--tenant <name>', 'the customer whose stored text is kept apart from that of others');
}

export function profileOf({ config, observe, log, server, tenant }: Profile): Profile {
  return { config: config && resolve(config), observe, log: log && resolve(log), server, tenant };
}

/** Finds now what would otherwise fail each step later. It gives whether a failure is to stop a step. */
export async function checkProfile(profile: Profile, home: string): Promise<boolean> {
  const { socketIn } = await import('../guard/resident/address.ts');
  const { configOf } = await import('../guard/resident/guards.ts');
  const { loadConfig } = await import('../config/load-config.ts');
  socketIn(home);
  if (profile.server !== undefined && !/^https?:\/\/[^@/]+(?:\/|$)/.test(profile.server)) {
    throw new UsageError('--server must start with http:// or https://, and hold no credentials');
  }
  const path = configOf(profile, home);
  const policy = path === undefined ? undefined : (await loadConfig(path)).policy;
  return !profile.observe && failsClosed(policy);
}

export function printLines(text: string): void {
  const lines = maskSecrets(text).trimEnd().replaceAll('\t', '  ').split('\n');
  process.stdout.write(`${lines.map(visible).join('\n')}\n`);
}

/** Shows the change, and makes it. `done` follows a change that was written. */
export function applyChange(file: SettingsFile, { dryRun }: ChangeFlags, done: string): void {
  if (file.isChanged && !dryRun) file.save();
  const outcome = dryRun ? 'Nothing was written.' : done;
  printLines(
    file.isChanged ? `${file.describeChange()}\n${outcome}` : `${file.path} needs no change.`,
  );
}
