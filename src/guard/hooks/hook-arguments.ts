import { flagsOf, type Profile } from '../resident/profile.ts';

/** The hook gives up before the agent does, since an agent that gives up lets the step through. */
export const deadlineSeconds = 110;
export const timeoutSeconds = 120;

/** The first argument, by which the installer knows its own entries. */
export const marker = '--stitchguard';

export interface HookArguments {
  host: string;
  home: string;
  profile: Profile;
  /** Whether a failure stops the step. */
  blocks: boolean;
}

export function writeHookArguments({ host, home, profile, blocks }: HookArguments): string[] {
  return [`${marker}=${host}`, ...flagsOf({ home, ...profile, blocks })];
}

export function readHookArguments(words: string[]): HookArguments {
  const given = (flag: string) =>
    words.find((word) => word.startsWith(`${flag}=`))?.slice(flag.length + 1);
  return {
    host: given(marker) ?? '',
    home: given('--home') ?? '',
    profile: {
      config: given('--config'),
      observe: words.includes('--observe'),
      log: given('--log'),
      server: given('--server'),
      tenant: given('--tenant'),
    },
    blocks: words.includes('--blocks'),
  };
}
