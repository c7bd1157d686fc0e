import { writeFileSync } from 'node:fs';
import { packagePath } from '../src/run/package-path.ts';
import { publishedSchemas } from './published-schemas.ts';

for (const [name, content] of Object.entries(publishedSchemas)) {
  writeFileSync(packagePath('schemas', name), content);
}
