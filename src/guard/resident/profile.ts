/** The options of a guard in the resident process. Paths are absolute. */
export interface Profile {
  config?: string | undefined;
  observe?: boolean | undefined;
  log?: string | undefined;
  server?: string | undefined;
  tenant?: string | undefined;
  /** For the server. It is never written into settings. */
  token?: string | undefined;
}

/** Options as the flags that an installer writes. Those that are not set are left out. */
export function flagsOf(options: Record<string, string | boolean | undefined>): string[] {
  return Object.entries(options).flatMap(([name, value]) =>
    value ? `--${name}${value === true ? '' : `=${value}`}` : [],
  );
}

/** Each client brings its own token, since any other may have started the resident process. */
export function withToken(profile: Profile): Profile {
  return { ...profile, token: profile.server && process.env.STITCHGUARD_SEND_TOKEN?.trim() };
}
