import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { publishedSchemas } from '../scripts/published-schemas.ts';
import { packagePath } from '../src/core/package-path.ts';
import { runCli } from './support/cli.ts';

const read = (...parts: string[]) => readFileSync(packagePath(...parts), 'utf8');
const validatorOf = (name: string) => new Ajv2020().compile(JSON.parse(read('schemas', name)));

test.each(Object.entries(publishedSchemas))('%s is fresh', (name, content) => {
  expect(read('schemas', name), 'run: npm run snapshot').toBe(content);
});

test('real reports conform to the published schema', async () => {
  const validate = validatorOf('report.schema.json');
  const reports = JSON.parse((await runCli(['scan', 'examples/runs', '-f', 'json'])).stdout);
  expect(reports).toHaveLength(2);
  for (const report of reports) {
    validate(report);
    expect(validate.errors).toBeNull();
    expect(validate({ ...report, verdict: 'fine' })).toBe(false);
  }
});
