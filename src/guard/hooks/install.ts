import { InputError } from '../../core/errors.ts';
import type { Json } from '../../core/step.ts';
import { fieldsOf, isFields } from '../../ingest/values/fields.ts';
import { launcherOf } from '../settings/launcher.ts';
import type { SettingsFile } from '../settings/settings-file.ts';
import { type HookArguments, marker, writeHookArguments } from './hook-arguments.ts';
import { hostNamed } from './hosts/hosts.ts';

function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

function commandOf(options: HookArguments): string {
  const command = [...launcherOf('hook'), ...writeHookArguments(options)].map(quoted).join(' ');
  // The shell turns what the hook cannot catch, such as a missing Node, into a block too.
  return options.blocks ? `${command} || exit 2` : command;
}

function isOurs(handler: Json, host: string): boolean {
  return String(fieldsOf(handler).command).includes(` ${marker}=${host} `);
}

/** Whether an item of an event's list holds nothing but our hook. */
function isAllOurs(item: Json, host: string): boolean {
  const { hooks } = fieldsOf(item);
  if (!Array.isArray(hooks)) return isOurs(item, host);
  return hooks.length > 0 && hooks.every((handler) => isOurs(handler, host));
}

function listsOf(file: SettingsFile): Map<string, Json[]> {
  const { hooks = {} } = file.value;
  if (!isFields(hooks))
    throw new InputError({ file: file.path, reason: '"hooks" is not an object' });
  return new Map(
    Object.entries(hooks).filter((pair): pair is [string, Json[]] => Array.isArray(pair[1])),
  );
}

/** Removes our hooks of one event, but for the item at `kept`. */
function removeFrom(file: SettingsFile, event: string, host: string, kept = -1): void {
  const items = listsOf(file).get(event) ?? [];
  if (kept < 0 && items.length > 0 && items.every((item) => isAllOurs(item, host))) {
    file.set(['hooks', event], undefined);
    return;
  }
  for (const [index, item] of [...items.entries()].reverse()) {
    const { hooks } = fieldsOf(item);
    if (index === kept) continue;
    if (isAllOurs(item, host)) file.set(['hooks', event, index], undefined);
    else if (Array.isArray(hooks)) {
      for (const [at, handler] of [...hooks.entries()].reverse()) {
        if (isOurs(handler, host)) file.set(['hooks', event, index, 'hooks', at], undefined);
      }
    }
  }
}

/** Adds the hooks after the user's own, or brings them up to date where they stand. */
export function addHooks(
  file: SettingsFile,
  options: Omit<HookArguments, 'blocks'> & { failsClosed: boolean },
): void {
  const { host, failsClosed } = options;
  const { events, entry, required = {} } = hostNamed(host).settings;
  for (const [field, value] of Object.entries(required)) {
    if (file.value[field] === undefined) file.set([field], value);
  }
  for (const [event, canBlock] of Object.entries(events)) {
    const items = listsOf(file).get(event);
    if (!items && event in fieldsOf(file.value.hooks)) {
      throw new InputError({ file: file.path, reason: `"hooks.${event}" is not a list` });
    }
    const blocks = canBlock && failsClosed;
    const wanted = entry(commandOf({ ...options, blocks }), blocks, event);
    const at = items?.findIndex((item) => isAllOurs(item, host)) ?? -1;
    if (JSON.stringify(items?.[at]) !== JSON.stringify(wanted))
      file.set(['hooks', event, at], wanted);
    removeFrom(file, event, host, at < 0 ? (items?.length ?? 0) : at);
  }
}

export function removeHooks(file: SettingsFile, host: string): void {
  for (const event of listsOf(file).keys()) removeFrom(file, event, host);
  const isEmptied = file.isChanged && Object.keys(fieldsOf(file.value.hooks)).length === 0;
  // Cursor wants both of its fields.
  if (isEmptied && !hostNamed(host).settings.required) file.set(['hooks'], undefined);
}
