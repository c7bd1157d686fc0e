import { existsSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { InputError, messageOf, StitchguardError } from '../core/errors.ts';
import { makeFolder } from '../files/make-folder.ts';

const repository = 'Xenova/all-MiniLM-L6-v2';
const names = { tokenizer: 'tokenizer.json', model: 'onnx/model.onnx' };
const timeoutMs = 600_000;

async function fetchOnce(name: string): Promise<string> {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  const path = join(cache, 'stitchguard', repository, name);
  if (existsSync(path)) return path;
  const hub = process.env.HF_ENDPOINT?.replace(/\/$/, '') || 'https://huggingface.co';
  const url = `${hub}/${repository}/resolve/main/${name}`;
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(timeoutMs) });
    if (!response.ok) throw new Error(`status ${response.status}`);
    makeFolder(dirname(path));
    // A download that breaks off must not pass for the file.
    const partial = `${path}.${process.pid}.part`;
    await writeFile(partial, new Uint8Array(await response.arrayBuffer()));
    await rename(partial, path);
    return path;
  } catch (cause) {
    throw new StitchguardError(
      `cannot fetch ${url}: ${messageOf(cause)}. To work offline, set STITCHGUARD_MINILM to a folder with ${names.tokenizer} and ${names.model}`,
      { cause },
    );
  }
}

/** The paths of MiniLM's files: in `folder`, or in the user's cache, fetched if they are not there. */
export async function findMiniLm(folder: string | undefined): Promise<typeof names> {
  if (folder === undefined) {
    return { tokenizer: await fetchOnce(names.tokenizer), model: await fetchOnce(names.model) };
  }
  const find = (...choices: string[]): string => {
    const path = choices.map((name) => join(folder, name)).find((choice) => existsSync(choice));
    if (path) return path;
    throw new InputError({ file: folder, reason: `it holds no ${choices.join(' or ')}` });
  };
  return { tokenizer: find(names.tokenizer), model: find(names.model, 'model.onnx') };
}
