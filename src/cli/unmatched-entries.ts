import { listed } from '../core/phrases.ts';
import type { Exception, Suppression } from '../core/settings.ts';
import type { Scanner } from '../scanner/create-scanner.ts';

const mostNotices = 10;

function fieldsOf({ rule, reason: _, ...fields }: Suppression | Exception): string {
  const named = Object.entries(fields).filter(([, value]) => typeof value === 'string');
  return [rule, ...named.map(([key, value]) => `${key}: ${value}`)].join(', ');
}

/** Follows a scan, to say afterwards which suppressions and exceptions matched no finding. */
export function watchEntries(scanner: Scanner): { scanner: Scanner; notices(): string[] } {
  const { suppress, exceptions = [] } = scanner.engine.settings;
  const unmatched = new Map(
    Object.entries({ suppress, exceptions }).flatMap(([key, entries]) =>
      entries.map((entry, at) => [`${key}[${at}]`, fieldsOf(entry)]),
    ),
  );
  async function scanRun(run: Parameters<Scanner['scanRun']>[0]) {
    const report = await scanner.scanRun(run);
    for (const name of report.suppressed.flatMap(({ by = [] }) => by)) unmatched.delete(name);
    return report;
  }
  function notices(): string[] {
    const lines = [...unmatched].map(([name, fields]) => `${name} (${fields})`);
    const rest = [...unmatched.keys()].slice(mostNotices);
    return [...lines.slice(0, mostNotices), ...(rest.length > 0 ? [listed(rest)] : [])].map(
      (entry) => `note: in the config, ${entry} matched no finding`,
    );
  }
  return { scanner: { ...scanner, scanRun }, notices };
}
