/**
 * The program that a coding agent runs at each event. It hands the event to the resident process
 * and prints the answer. Its start is most of a hook's time, so it parses and loads nothing else.
 *
 * Agents go on when a hook fails, unless it exits with 2. So with --blocks, every failure does.
 */

import { messageOf } from '../../core/errors.ts';
import { LostLinkError, ResidentLink } from '../resident/link.ts';
import { withToken } from '../resident/profile.ts';
import { deadlineSeconds, readHookArguments } from './hook-arguments.ts';

const { host, home, profile, blocks } = readHookArguments(process.argv.slice(2));

function fail(error: unknown): void {
  const outcome = blocks ? 'so it was stopped' : 'and it went on';
  const advice = `To go on unguarded, run "stitchguard hook uninstall ${host}" in a terminal.`;
  process.stderr.write(
    `Stitchguard could not check this step, ${outcome}: ${messageOf(error)}. ${advice}\n`,
    () => process.exit(blocks ? 2 : 1),
  );
}

async function ask(payload: string): Promise<string> {
  const link = await ResidentLink.open(home);
  const request = { method: 'hook', profile: withToken(profile), host, blocks, payload } as const;
  return link.ask<string>(request).finally(() => link.close());
}

async function main(): Promise<void> {
  const chunks: Buffer[] = [];
  await new Promise((resolve) =>
    process.stdin.on('data', (chunk: Buffer) => chunks.push(chunk)).on('end', resolve),
  );
  const payload = Buffer.concat(chunks).toString();
  const answer = await ask(payload).catch((error) => {
    if (error instanceof LostLinkError) return ask(payload);
    throw error;
  });
  process.stdout.write(answer, () => process.exit(0));
}

process.on('uncaughtException', fail);
setTimeout(fail, deadlineSeconds * 1000, `it had no answer in ${deadlineSeconds} seconds`);
main().catch(fail);
