/** Puts the proxy in front of every server in an MCP client's JSON config, and takes it out again. */

import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { InputError } from '../../core/errors.ts';
import { type Fields, fieldsOf, isFields, listOf } from '../../ingest/values/fields.ts';
import { flagsOf, type Profile } from '../resident/profile.ts';
import { launcherOf } from '../settings/launcher.ts';
import type { SettingsFile } from '../settings/settings-file.ts';
import { remoteFields, remoteVariable, urlIn } from './remote-entry.ts';

interface Entry {
  name: string;
  path: string[];
  server: Fields;
}

export interface WrapOptions {
  home: string;
  profile: Profile;
  /** Wrap remote servers that may need OAuth too. */
  remote: boolean;
}

function entriesOf(file: SettingsFile): Entry[] {
  const settings = file.value;
  const projects = Object.keys(fieldsOf(settings.projects));
  const lists = [
    ...[['mcpServers'], ['servers'], ['mcp', 'servers']],
    ...projects.map((project) => ['projects', project, 'mcpServers']),
  ];
  const entries = lists.flatMap((path) => {
    const list = path.reduce<Fields>((parent, key) => fieldsOf(parent[key]), settings);
    return Object.entries(list).flatMap(([name, server]) =>
      isFields(server) ? { name, path: [...path, name], server } : [],
    );
  });
  if (entries.length > 0) return entries;
  throw new InputError({
    file: file.path,
    reason: 'it has no server under "mcpServers" or "servers"',
  });
}

function unwrapped(server: Fields): Fields {
  const args = listOf(server.args);
  const at = args.findIndex((arg, index) => arg === 'mcp' && args[index + 1] === '--share');
  if (at < 0) return server;
  const { command: _command, args: _args, ...rest } = server;
  if (args.includes('--', at)) {
    const [command = '', ...own] = args.slice(args.indexOf('--', at) + 1);
    return { ...rest, command, ...(own.length > 0 && { args: own }) };
  }
  const { type: _type, env, ...others } = rest;
  const { [remoteVariable]: remote, ...ownEnv } = fieldsOf(env);
  if (typeof remote !== 'string') return server;
  return {
    ...others,
    ...(Object.keys(ownEnv).length > 0 && { env: ownEnv }),
    ...JSON.parse(remote),
  };
}

/** Why the proxy cannot stand in front of a server. */
function obstacleOf(server: Fields, { remote }: WrapOptions): string | undefined {
  if (typeof server.command === 'string') {
    const isProxied = /stitchguard/.test(
      [server.command, listOf(server.args).slice(0, 2)].join(' '),
    );
    return isProxied && listOf(server.args).includes('mcp')
      ? 'it has a proxy of its own'
      : undefined;
  }
  const url = urlIn(server);
  if (url === undefined) return 'it has neither a command nor a URL';
  if (server.type === 'sse' || /\/sse\/?(?:\?|$)/.test(url))
    return 'it uses the older SSE transport';
  if (server.oauth || server.auth || server.headersHelper || server.authProviderType) {
    return 'its client signs in to it';
  }
  const isLocal = /^https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\])[:/]/.test(url);
  const hasKey = Object.keys(fieldsOf(server.headers)).some((name) => /auth|key|token/i.test(name));
  return remote || isLocal || hasKey
    ? undefined
    : 'it may need OAuth; if it does not, add --remote';
}

function wrapped(server: Fields, [command = '', ...args]: string[]): Fields {
  if (typeof server.command === 'string') {
    return { ...server, command, args: [...args, '--', server.command, ...listOf(server.args)] };
  }
  const fields = Object.entries(server);
  const remote = Object.fromEntries(fields.filter(([key]) => remoteFields.includes(key)));
  return {
    ...Object.fromEntries(fields.filter(([key]) => !remoteFields.includes(key))),
    ...('type' in server && { type: 'stdio' }),
    command,
    args,
    env: { ...fieldsOf(server.env), [remoteVariable]: JSON.stringify(remote) },
  };
}

/** Field by field, so that the entry's other lines and comments stay. */
function replace(file: SettingsFile, { path, server }: Entry, next: Fields): void {
  for (const key of new Set([...Object.keys(next), ...Object.keys(server)])) {
    const isSame = JSON.stringify(next[key]) === JSON.stringify(server[key]);
    if (!isSame) file.set([...path, key], next[key]);
  }
}

/** Gives the servers that were left as they are, each with the reason. */
export function wrapServers(
  file: SettingsFile,
  options: WrapOptions,
): { name: string; reason: string }[] {
  const run = createHash('sha256').update(realpathSync(file.path)).digest('hex').slice(0, 8);
  const flags = flagsOf({ home: options.home, ...options.profile });
  const left = [];
  for (const entry of entriesOf(file)) {
    const { name } = entry;
    const server = unwrapped(entry.server);
    const reason = obstacleOf(server, {
      ...options,
      remote: options.remote || server !== entry.server,
    });
    const proxy = [...launcherOf('cli'), 'mcp', '--share', run, `--name=${name}`, ...flags];
    if (reason) left.push({ name, reason });
    else replace(file, entry, wrapped(server, proxy));
  }
  return left;
}

export function unwrapServers(file: SettingsFile): void {
  for (const entry of entriesOf(file)) replace(file, entry, unwrapped(entry.server));
}
