// node --import 'list-imports.js?to=FILE' appends the address of each loaded module to FILE.
import { appendFileSync } from 'node:fs';
import { createRequire, register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

const record = (line) =>
  appendFileSync(new URL(import.meta.url).searchParams.get('to'), `${line}\n`);

export function load(url, context, nextLoad) {
  record(url);
  return nextLoad(url, context);
}

if (isMainThread) {
  register(import.meta.url);
  // The hook does not see what is required.
  process.on('exit', () => Object.keys(createRequire(import.meta.url).cache).forEach(record));
}
