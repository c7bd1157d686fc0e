import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { scanCode } from '../../src/detectors/code/scan-code.ts';

interface BanditReport {
  errors: { filename: string }[];
  results: { filename: string; test_id: string; issue_severity: string }[];
}

/** Our findings that carry a Bandit id, as sorted `B602 high` strings. */
export function ownFindings(code: string): string[] {
  return scanCode({ code, language: 'python' })
    .weaknesses.filter(({ id }) => /^B\d/.test(id))
    .map(({ id, severity }) => `${id} ${severity}`)
    .sort();
}

/** Bandit's medium and high findings for each program, or undefined where it cannot parse one. */
export function banditFindings(bandit: string, programs: string[]): (string[] | undefined)[] {
  const folder = mkdtempSync(join(tmpdir(), 'bandit-'));
  try {
    for (const [index, code] of programs.entries())
      writeFileSync(join(folder, `${index}.py`), code);
    const out = join(folder, 'report.json');
    spawnSync(bandit, ['-r', folder, '-q', '-ll', '--ignore-nosec', '-f', 'json', '-o', out]);
    const { errors, results } = JSON.parse(readFileSync(out, 'utf8')) as BanditReport;
    return programs.map((_, index) => {
      const isHere = ({ filename }: { filename: string }) => basename(filename) === `${index}.py`;
      if (errors.some(isHere)) return undefined;
      return results
        .filter(isHere)
        .map((found) => `${found.test_id} ${found.issue_severity.toLowerCase()}`)
        .sort();
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
