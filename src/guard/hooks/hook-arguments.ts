import type { Profile } from '../resident/protocol.ts';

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
  const options = Object.entries({ home, ...profile, blocks }).filter(([, value]) => value);
  const words = options.map(([name, value]) => `--${name}${value === true ? '' : `=${value}`}`);
  return [`${marker}=${host}`, ...words];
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
    },
    blocks: words.includes('--blocks'),
  };
}
