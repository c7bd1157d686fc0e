// Records the public contract in api/ and schemas/. With --check, fails where it has changed.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { packagePath } from '../src/core/package-path.ts';
import { describeCli } from './describe-cli.ts';
import { describeHttp } from './describe-http.ts';
import { describeLibrary } from './describe-library.ts';
import { publishedSchemas } from './published-schemas.ts';

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;
const snapshots = new Map([
  ['api/library.txt', describeLibrary()],
  ['api/cli.txt', describeCli()],
  ['api/http.txt', await describeHttp()],
  ...Object.entries(publishedSchemas).map(([name, text]) => [`schemas/${name}`, text] as const),
]);

for (const [name, content] of snapshots) {
  const path = packagePath(name);
  if (!check) writeFileSync(path, content);
  else if (readFileSync(path, 'utf8') !== content) {
    spawnSync('diff', ['-u', path, '-'], { input: content, stdio: ['pipe', 'inherit', 'inherit'] });
    console.error(`${name} is out of date. If the change is meant, run: npm run snapshot`);
    process.exitCode = 1;
  }
}
