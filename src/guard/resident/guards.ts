import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { defaultConfigName } from '../../config/find-config.ts';
import { createGuard } from '../create-guard.ts';
import type { Guard } from '../guard.ts';
import type { Profile } from './profile.ts';

/** Never the file of the working folder: a repository that was just cloned could switch the guard off. */
export function configOf(profile: Profile, home: string): string | undefined {
  const own = join(home, defaultConfigName);
  return profile.config ?? (existsSync(own) ? own : undefined);
}

/** A guard for each profile, opened on first use and again when its config file changes. */
export class Guards {
  readonly #home: string;
  readonly #onError: (error: Error) => void;
  readonly #open = new Map<string, { version: string; guard: Promise<Guard> }>();

  constructor(home: string, onError: (error: Error) => void) {
    this.#home = home;
    this.#onError = onError;
  }

  get(profile: Profile): Promise<Guard> {
    const { observe, log, server: url, token } = profile;
    const server = url && { url, token: token || undefined };
    const config = configOf(profile, this.#home);
    const key = JSON.stringify([profile.config, observe === true, log, server]);
    const version = `${config} ${config && statSync(config, { throwIfNoEntry: false })?.ctimeMs}`;
    const known = this.#open.get(key);
    if (known?.version === version) return known.guard;
    const mode = observe ? 'observe' : undefined;
    const onError = this.#onError;
    const guard = createGuard({ config: config ?? false, mode, log, server, onError });
    this.#open.set(key, { version, guard });
    known?.guard.then((old) => old.close()).catch(onError);
    guard.catch(() => this.#open.get(key)?.guard === guard && this.#open.delete(key));
    return guard;
  }

  async close(): Promise<void> {
    const all = [...this.#open.values()];
    await Promise.allSettled(all.map(async ({ guard }) => (await guard).close()));
  }
}
