// node --import 'list-imports.js?to=FILE' appends the address of each imported module to FILE.
import { appendFileSync } from 'node:fs';
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) register(import.meta.url);

export function load(url, context, nextLoad) {
  appendFileSync(new URL(import.meta.url).searchParams.get('to'), `${url}\n`);
  return nextLoad(url, context);
}
