import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { messageOf, StitchguardError } from '../core/errors.ts';

/** Holds items by key until every file is read: in memory at first, then in a temporary file. */
export class SpillStore<Item> {
  readonly #memoryBytes: number;
  #held = new Map<string, Item[]>();
  #heldBytes = 0;
  /** By key: the offset and the length of each piece, in turn. */
  readonly #spilled = new Map<string, number[]>();
  #file: { descriptor: number; folder: string; size: number } | undefined;

  constructor(memoryBytes: number) {
    this.#memoryBytes = memoryBytes;
  }

  add(key: string, item: Item, bytes: number): void {
    const held = this.#held.get(key);
    if (held) held.push(item);
    else this.#held.set(key, [item]);
    this.#heldBytes += bytes;
    try {
      if (this.#heldBytes > this.#memoryBytes) this.#spill();
    } catch (cause) {
      const message = `cannot keep traces in the temporary folder ${tmpdir()}: ${messageOf(cause)}. Set TMPDIR to a folder with room for the traces.`;
      throw new StitchguardError(message, { cause });
    }
  }

  get(key: string): Item[] {
    const pieces: Item[][] = [];
    const places = this.#spilled.get(key) ?? [];
    for (let at = 0; this.#file && at < places.length; at += 2) {
      const bytes = Buffer.allocUnsafe(places[at + 1] ?? 0);
      readSync(this.#file.descriptor, bytes, 0, bytes.length, places[at] ?? 0);
      pieces.push(deserialize(bytes) as Item[]);
    }
    return [...pieces, this.#held.get(key) ?? []].flat();
  }

  close(): void {
    if (!this.#file) return;
    closeSync(this.#file.descriptor);
    rmSync(this.#file.folder, { recursive: true, force: true });
    this.#file = undefined;
  }

  #spill(): void {
    this.#file ??= openTemporaryFile();
    const pieces: Buffer[] = [];
    for (const [key, items] of this.#held) {
      const bytes = serialize(items);
      const places = this.#spilled.get(key) ?? [];
      places.push(this.#file.size, bytes.length);
      this.#spilled.set(key, places);
      this.#file.size += bytes.length;
      pieces.push(bytes);
    }
    writeFileSync(this.#file.descriptor, Buffer.concat(pieces));
    this.#held = new Map();
    this.#heldBytes = 0;
  }
}

function openTemporaryFile(): { descriptor: number; folder: string; size: number } {
  const folder = mkdtempSync(join(tmpdir(), 'stitchguard-'));
  const descriptor = openSync(join(folder, 'held'), 'w+', 0o600);
  // Unlinked at once where the system allows it, so that not even a killed scan leaves prompts on disk.
  if (process.platform !== 'win32') rmSync(folder, { recursive: true });
  return { descriptor, folder, size: 0 };
}
