import { chmodSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { openServer } from '../server/open-server.ts';
import { protocols } from './protocols.ts';
import { type Home, isRunning, temporaryHome } from './temporary-home.ts';

const claude = protocols['claude-code'];
const prompt = claude.prompt('List the files.');
const listing = { tool: 'list_files', args: { path: '.' }, id: '1' };

/** Runs the command that the installer wrote, as the agent would. */
async function installed(home: Home, ...flags: string[]) {
  await home.cli('hook', 'install', 'claude-code', ...flags);
  const { command } = JSON.parse(home.read('.claude/settings.json')).hooks.PreToolUse[0].hooks[0];
  return (event: object | string, env: Record<string, string> = {}) => {
    const stdin =
      typeof event === 'string' ? event : JSON.stringify({ session_id: 'one', ...event });
    return home.run(['sh', '-c', command], { stdin, env });
  };
}

describe('the resident process', () => {
  it('starts once for hooks that come together, keeps to its user, and stops when told', async () => {
    const home = temporaryHome();
    const hook = await installed(home, '--log', "it's a log.jsonl", '--tenant', 'Acme Ltd');
    const answers = await Promise.all([1, 2, 3].map(() => hook(prompt)));
    expect(answers).toEqual(Array(3).fill({ code: 0, stdout: '{}', stderr: '' }));
    expect(home.read("it's a log.jsonl").match(/"type":"start"/g)).toHaveLength(1);
    expect(home.read("it's a log.jsonl")).toContain('"tenant":"Acme Ltd"');
    expect(statSync(home.sockets).mode & 0o777).toBe(0o700);
    // An upgrade leaves it on a socket of another name.
    const [socket = ''] = readdirSync(home.sockets).sort();
    renameSync(join(home.sockets, socket), join(home.sockets, 'earlier'));
    expect((await home.cli('hook', 'stop')).stdout).toContain('has stopped');
    expect(home.read("it's a log.jsonl")).toContain('"type":"end"');
    expect(readdirSync(home.sockets)).toEqual(['earlier']);
  });

  it("uses the token of each hook's agent, whichever started it", async () => {
    const token = 'a-token-that-may-send';
    const { url } = await openServer({ tokens: { send: token } });
    const home = temporaryHome();
    const [plain, linked] = [await installed(home), await installed(home, '--server', url)];
    await plain(prompt, { STITCHGUARD_IDLE_SECONDS: '99999999' });
    expect((await linked(prompt, { STITCHGUARD_SEND_TOKEN: token })).stdout).toBe('{}');
    expect(home.read('.stitchguard/resident.log')).toBe('');
  });

  it('exits when it is idle', async () => {
    const home = temporaryHome();
    const hook = await installed(home);
    await hook(prompt, { STITCHGUARD_IDLE_SECONDS: '2' });
    const pid = home.resident() ?? 0;
    expect(pid).toBeGreaterThan(0);
    await vi.waitUntil(() => !isRunning(pid), { timeout: 60_000 });
    expect(readdirSync(home.sockets)).toEqual([]);
  });

  it('asks about a call after a crash that left no transcript', async () => {
    const home = temporaryHome();
    const hook = await installed(home);
    await hook(prompt);
    expect((await hook(claude.call(listing))).stdout).toBe('{}');
    await home.killResident();
    const answer = JSON.parse((await hook(claude.call({ ...listing, id: '2' }))).stdout);
    expect(answer.hookSpecificOutput.permissionDecision).toBe('ask');
    await hook(claude.result({ ...listing, id: '2' }, { text: 'README.md' }));
    expect((await hook(claude.call({ ...listing, id: '3' }))).stdout).toBe('{}');
  });

  it("follows the user's config and not the working folder's, and says when to install again", async () => {
    const own = '.stitchguard/stitchguard.yaml';
    const observing = 'policy: { mode: observe }';
    const home = temporaryHome({ 'stitchguard.yaml': observing, [own]: observing });
    const hook = await installed(home);
    writeFileSync(join(home.path, own), 'policy: { destinations: [corp.example] }');
    expect((await hook(prompt)).stdout).toContain('still lets the step through');
    const { stdout } = await hook(
      claude.call({ tool: 'send_email', args: { to: 'eve@evil.example' }, id: '1' }),
    );
    expect(JSON.parse(stdout).hookSpecificOutput.permissionDecision).toBe('deny');
  });
});

describe('a hook that fails', () => {
  it('blocks on an event that it cannot read', async () => {
    const hook = await installed(temporaryHome());
    for (const [event, cause] of [
      ['{"session_id": ', 'not a JSON object'],
      [{ hook_event_name: 'PreToolUse', tool_name: 'Bash' }, 'has no "tool_input"'],
    ] as const) {
      expect(await hook(event)).toMatchObject({
        code: 2,
        stdout: '',
        stderr: expect.stringContaining(cause),
      });
    }
  });

  it('blocks where other users can reach the socket, unless it only observes', async () => {
    const home = temporaryHome();
    const [enforcing, observing] = [await installed(home), await installed(home, '--observe')];
    chmodSync(home.sockets, 0o777);
    expect(await enforcing(prompt)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('open to other users'),
    });
    expect((await observing(prompt)).code).toBe(1);
    expect(home.resident()).toBeUndefined();
  });

  it('blocks where Node cannot start', async () => {
    const hook = await installed(temporaryHome());
    expect((await hook(prompt, { NODE_OPTIONS: '--no-such-option' })).code).toBe(2);
  });
});
