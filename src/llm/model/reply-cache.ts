import { randomUUID } from 'node:crypto';
import { access, constants, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { messageOf, UsageError } from '../../core/errors.ts';
import { makeFolder } from '../../files/make-folder.ts';
import { type Reply, replySchema } from './call-model.ts';
import type { ReplyCache } from './model-client.ts';

const maxInMemory = 2000;
const entrySchema = z.object({ version: z.literal(1), reply: replySchema });

export function memoryCache(): ReplyCache {
  const replies = new LRUCache<string, Reply>({ max: maxInMemory });
  return {
    get: async (key) => replies.get(key),
    async set(key, reply) {
      replies.set(key, reply);
    },
  };
}

/** A file an answer, which processes may share. A file that cannot be read is a miss. */
export async function folderCache(
  folder: string,
  notify: (message: string) => void,
): Promise<ReplyCache> {
  try {
    makeFolder(folder, 0o700);
    await access(folder, constants.W_OK);
  } catch (error) {
    throw new UsageError(`cannot keep the cache in ${folder}: ${messageOf(error)}`);
  }
  const pathOf = (key: string): string => join(folder, `${key}.json`);
  let warned = false;
  return {
    get: (key) =>
      readFile(pathOf(key), 'utf8')
        .then((text) => entrySchema.parse(JSON.parse(text)).reply)
        .catch(() => undefined),
    async set(key, reply) {
      const draft = join(folder, `${randomUUID()}.part`);
      try {
        await writeFile(draft, JSON.stringify({ version: 1, reply }), { mode: 0o600 });
        await rename(draft, pathOf(key));
      } catch (error) {
        await rm(draft, { force: true }).catch(() => {});
        if (!warned) notify(`cannot write to the cache in ${folder}: ${messageOf(error)}`);
        warned = true;
      }
    },
  };
}
