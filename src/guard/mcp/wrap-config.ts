/** Puts the proxy in front of every server in an MCP client's JSON config, and takes it out again. */
import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { InputError } from '../../core/errors.ts';
import type { Json } from '../../core/step.ts';
import type { Profile } from '../resident/protocol.ts';
import { launcherOf } from '../settings/launcher.ts';
import type { SettingsFile } from '../settings/settings-file.ts';
import { isObject, type JsonObject, objectOf } from './json-rpc.ts';
import { remoteFields, remoteVariable, urlIn } from './remote-entry.ts';

interface Entry {
  name: string;
  path: string[];
  server: JsonObject;
}

export interface WrapOptions {
  home: string;
  profile: Profile;
  /** Wrap remote servers that may need OAuth too. */
  remote: boolean;
}

function entriesOf(file: SettingsFile): Entry[] {
  const settings = file.value;
  const projects = Object.keys(objectOf(settings.projects));
  const lists = [
    ...[['mcpServers'], ['servers'], ['mcp', 'servers']],
    ...projects.map((project) => ['projects', project, 'mcpServers']),
  ];
  const entries = lists.flatMap((path) => {
    const list = path.reduce<JsonObject>((parent, key) => objectOf(parent[key]), settings);
    return Object.entries(list).flatMap(([name, server]) =>
      isObject(server) ? { name, path: [...path, name], server } : [],
    );
  });
  if (entries.length > 0) return entries;
  throw new InputError({
    file: file.path,
    reason: 'it has no server under "mcpServers" or "servers"',
  });
}

function argsOf({ args }: JsonObject): Json[] {
  return Array.isArray(args) ? args : [];
}

function unwrapped(server: JsonObject): JsonObject {
  const args = argsOf(server);
  const at = args.findIndex((arg, index) => arg === 'mcp' && args[index + 1] === '--share');
  if (at < 0) return server;
  const { command: _command, args: _args, ...rest } = server;
  if (args.includes('--', at)) {
    const [command = '', ...own] = args.slice(args.indexOf('--', at) + 1);
    return { ...rest, command, ...(own.length > 0 && { args: own }) };
  }
  const { type: _type, env, ...others } = rest;
  const { [remoteVariable]: remote, ...ownEnv } = objectOf(env);
  if (typeof remote !== 'string') return server;
  return {
    ...others,
    ...(Object.keys(ownEnv).length > 0 && { env: ownEnv }),
    ...JSON.parse(remote),
  };
}

/** Why the proxy cannot stand in front of a server. */
function obstacleOf(server: JsonObject, { remote }: WrapOptions): string | undefined {
  if (typeof server.command === 'string') {
    const isProxied = /stitchguard/.test([server.command, argsOf(server).slice(0, 2)].join(' '));
    return isProxied && argsOf(server).includes('mcp') ? 'it has a proxy of its own' : undefined;
  }
  const url = urlIn(server);
  if (url === undefined) return 'it has neither a command nor a URL';
  if (server.type === 'sse' || /\/sse\/?(?:\?|$)/.test(url))
    return 'it uses the older SSE transport';
  if (server.oauth || server.auth || server.headersHelper || server.authProviderType) {
    return 'its client signs in to it';
  }
  const isLocal = /^https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\])[:/]/.test(url);
  const hasKey = Object.keys(objectOf(server.headers)).some((name) => /auth|key|token/i.test(name));
  return remote || isLocal || hasKey
    ? undefined
    : 'it may need OAuth; if it does not, add --remote';
}

function wrapped(server: JsonObject, [command = '', ...args]: string[]): JsonObject {
  if (typeof server.command === 'string') {
    return { ...server, command, args: [...args, '--', server.command, ...argsOf(server)] };
  }
  const fields = Object.entries(server);
  const remote = Object.fromEntries(fields.filter(([key]) => remoteFields.includes(key)));
  return {
    ...Object.fromEntries(fields.filter(([key]) => !remoteFields.includes(key))),
    ...('type' in server && { type: 'stdio' }),
    command,
    args,
    env: { ...objectOf(server.env), [remoteVariable]: JSON.stringify(remote) },
  };
}

/** Field by field, so that the entry's other lines and comments stay. */
function replace(file: SettingsFile, { path, server }: Entry, next: JsonObject): void {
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
  const flags = Object.entries({ home: options.home, ...options.profile }).flatMap(
    ([name, value]) =>
      typeof value === 'string' ? [`--${name}`, value] : value ? [`--${name}`] : [],
  );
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
