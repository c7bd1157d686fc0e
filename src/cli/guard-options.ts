import type { GuardOptions } from '../guard/guard.ts';
import { configPathOf, type ScannerFlags, scannerOptionsOf } from './scanner-options.ts';

/** The guard reads the config file itself, since it needs the policy in it too. */
export async function guardOptionsOf(flags: ScannerFlags): Promise<GuardOptions> {
  const { settings: _settings, earlyStop: _earlyStop, ...scanner } = await scannerOptionsOf(flags);
  return { ...scanner, config: configPathOf(flags) ?? false };
}
