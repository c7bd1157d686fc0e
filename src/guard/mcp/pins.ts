import { createHash } from 'node:crypto';
import { existsSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { messageOf, UsageError } from '../../core/errors.ts';
import type { Json } from '../../core/step.ts';
import { makeFolder } from '../../files/make-folder.ts';
import { readYamlFile } from '../../files/read-yaml-file.ts';
import { type Fields, isFields } from '../../ingest/values/fields.ts';

const schema = z.strictObject({
  version: z.literal(1),
  tools: z.array(z.strictObject({ name: z.string(), sha256: z.string().regex(/^[\da-f]{64}$/) })),
});

/** Of a definition, whatever the order of its keys. */
export function digestOf({ _meta, ...tool }: Fields): string {
  const sorted = (_: string, value: Json): Json =>
    isFields(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return createHash('sha256').update(JSON.stringify(tool, sorted)).digest('hex');
}

/** Each tool's definition as it was first seen, kept in a file from one connection to the next. */
export class Pins {
  readonly path: string;
  readonly #digests: Map<string, string>;
  #isSaved = false;

  static async open(path: string): Promise<Pins> {
    const { tools } = existsSync(path)
      ? await readYamlFile({ path, schema })
      : { tools: undefined };
    const pins = new Pins(path, new Map(tools?.map(({ name, sha256 }) => [name, sha256])));
    pins.#isSaved = tools !== undefined;
    // A path that cannot be written should fail now, and not at the first list of tools.
    pins.save();
    return pins;
  }

  private constructor(path: string, digests: Map<string, string>) {
    this.path = path;
    this.#digests = digests;
  }

  /** Whether the tool is as it was pinned. A new tool is pinned by this. */
  accepts(name: string, digest: string): boolean {
    if (!this.#digests.has(name)) {
      this.#digests.set(name, digest);
      this.#isSaved = false;
    }
    return this.#digests.get(name) === digest;
  }

  save(): void {
    if (this.#isSaved) return;
    const tools = [...this.#digests].map(([name, sha256]) => ({ name, sha256 }));
    const draft = `${this.path}.${process.pid}`;
    try {
      makeFolder(dirname(this.path));
      writeFileSync(draft, `${JSON.stringify({ version: 1, tools }, null, 2)}\n`);
      renameSync(draft, this.path);
    } catch (cause) {
      throw new UsageError(`cannot write the pins to ${this.path}: ${messageOf(cause)}`, { cause });
    }
    this.#isSaved = true;
  }
}
