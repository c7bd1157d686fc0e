import { UsageError } from '../../../core/errors.ts';
import type { Host } from '../host.ts';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';
import { cursor } from './cursor.ts';
import { geminiCli } from './gemini-cli.ts';

const hosts = new Map([
  ['claude-code', claudeCode],
  ['codex', codex],
  ['gemini-cli', geminiCli],
  ['cursor', cursor],
]);

export function hostNamed(name: string): Host {
  const host = hosts.get(name);
  if (host) return host;
  throw new UsageError(`"${name}" is no known agent: use ${[...hosts.keys()].join(', ')}`);
}
