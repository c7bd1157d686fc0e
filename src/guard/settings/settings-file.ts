import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import jsonc from 'jsonc-parser';
import { InputError, messageOf, UsageError } from '../../core/errors.ts';
import type { Json } from '../../core/step.ts';
import { privateMode } from '../../files/keep-private.ts';
import { makeFolder } from '../../files/make-folder.ts';
import { readTextFile } from '../../files/read-text-file.ts';
import type { Fields } from '../../ingest/values/fields.ts';

const maxMegabytes = 64;

function checkSyntax(file: string, text: string): void {
  const fail = (offset: number, reason: string): never => {
    const line = text.slice(0, offset).split('\n').length;
    throw new InputError({ file, line, reason: `${reason}. Nothing was changed` });
  };
  const errors: jsonc.ParseError[] = [];
  const root = jsonc.parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error) fail(error.offset, `it is not JSON (${jsonc.printParseErrorCode(error.error)})`);
  if (root?.type !== 'object') fail(0, 'it is not a JSON object');
  // An edit goes to the first of two equal keys, and a program reads the last.
  const keys: Set<string>[] = [];
  jsonc.visit(text, {
    onObjectBegin: () => void keys.push(new Set()),
    onObjectEnd: () => void keys.pop(),
    onObjectProperty(key, offset) {
      if (keys.at(-1)?.has(key)) fail(offset, `${JSON.stringify(key)} is there twice`);
      keys.at(-1)?.add(key);
    },
  });
}

/** Another program's JSON settings. An edit leaves the rest as it is, comments included. */
export class SettingsFile {
  readonly path: string;
  /** Undefined where there is no file yet. */
  readonly #bytes: Buffer | undefined;
  readonly #before: string;
  #text: string;

  static async open(path: string, { mayBeNew = false } = {}): Promise<SettingsFile> {
    if (mayBeNew && !existsSync(path)) return new SettingsFile(path, undefined, '');
    const text = await readTextFile({ path, maxMegabytes });
    if (text.trim() !== '') checkSyntax(path, text);
    return new SettingsFile(path, readFileSync(path), text);
  }

  private constructor(path: string, bytes: Buffer | undefined, text: string) {
    this.path = path;
    this.#bytes = bytes;
    this.#before = text;
    this.#text = text;
  }

  get value(): Fields {
    return jsonc.parse(this.#text, [], { allowTrailingComma: true }) ?? {};
  }

  get isChanged(): boolean {
    return this.#text !== this.#before;
  }

  /** `undefined` removes the value, and the index -1 appends to a list. */
  set(path: (string | number)[], value: Json | undefined): void {
    const text = this.#text.trim() === '' ? '{}\n' : this.#text;
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    const insertSpaces = indent[0] === ' ';
    const formattingOptions = {
      insertSpaces,
      tabSize: insertSpaces ? indent.length : 4,
      eol: '\n',
    };
    this.#text = jsonc.applyEdits(text, jsonc.modify(text, path, value, { formattingOptions }));
  }

  /** As a unified diff. It may hold secrets. */
  describeChange(): string {
    const options = { context: 1, headerOptions: FILE_HEADERS_ONLY };
    const { path } = this;
    return createTwoFilesPatch(path, path, this.#before, this.#text, undefined, undefined, options);
  }

  /** Replaces the file in one step, through a link, and with its mode and line ends. */
  save(): void {
    checkSyntax(this.path, this.#text);
    const exists = existsSync(this.path);
    if (exists && !this.#bytes?.equals(readFileSync(this.path))) {
      throw new UsageError(`${this.path} was changed meanwhile: close its program, and try again`);
    }
    const target = exists ? realpathSync(this.path) : this.path;
    const draft = `${target}.${randomUUID()}`;
    const isCrlf = this.#bytes?.includes('\r\n');
    try {
      makeFolder(dirname(target));
      const text = isCrlf ? this.#text.replaceAll('\n', '\r\n') : this.#text;
      writeFileSync(draft, text, { mode: privateMode });
      if (exists) chmodSync(draft, statSync(target).mode);
      renameSync(draft, target);
    } catch (cause) {
      if (existsSync(draft)) rmSync(draft);
      throw new UsageError(`cannot write ${this.path}: ${messageOf(cause)}`, { cause });
    }
  }
}
