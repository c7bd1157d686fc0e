import { chmodSync, lstatSync, mkdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import jsonc from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import { temporaryHome } from './temporary-home.ts';

const files = {
  'claude-code': '.claude/settings.json',
  codex: '.codex/hooks.json',
  'gemini-cli': '.gemini/settings.json',
  cursor: '.cursor/hooks.json',
};
const claude = files['claude-code'];
const own = `{
    // Mine.
    "model": "opus",
    "hooks": {
        "PreToolUse": [
            {
                "matcher": "Bash",
                "hooks": [
                    {
                        "type": "command",
                        "command": "lint.sh"
                    }
                ]
            }
        ]
    },
    "id": 12345678901234567890
}
`;

describe('hook install', () => {
  it.each(Object.entries(files))('writes and removes the hooks of %s', async (host, file) => {
    const home = temporaryHome();
    const { code, stdout } = await home.cli('hook', 'install', host);
    expect(code).toBe(0);
    expect(stdout).toMatch(new RegExp(`^\\+.*--stitchguard=${host} .*--blocks \\|\\| exit 2`, 'm'));
    expect(Object.keys(JSON.parse(home.read(file)).hooks).length).toBeGreaterThan(5);
    await home.cli('hook', 'uninstall', host);
    expect(JSON.parse(home.read(file))).toEqual(host === 'cursor' ? { version: 1, hooks: {} } : {});
  });

  it("keeps the user's hooks, comments, numbers, line ends, mode and link", async () => {
    const before = own.replaceAll('\n', '\r\n');
    const home = temporaryHome({ 'dotfiles/claude.json': before });
    mkdirSync(join(home.path, '.claude'));
    symlinkSync('../dotfiles/claude.json', join(home.path, claude));
    chmodSync(join(home.path, claude), 0o640);
    await home.cli('hook', 'install', 'claude-code');
    const { PreToolUse } = jsonc.parse(home.read(claude)).hooks;
    expect(PreToolUse).toMatchObject([{ matcher: 'Bash' }, { hooks: [{ onFailure: 'block' }] }]);
    await home.cli('hook', 'uninstall', 'claude-code');
    expect(home.read(claude)).toBe(before);
    expect(lstatSync(join(home.path, claude)).isSymbolicLink()).toBe(true);
    expect(statSync(join(home.path, claude)).mode & 0o777).toBe(0o640);
  });

  it('changes nothing the second time, and replaces its hooks when the options change', async () => {
    const home = temporaryHome({ [claude]: own });
    await home.cli('hook', 'install', 'claude-code');
    expect((await home.cli('hook', 'install', 'claude-code')).stdout).toContain('needs no change');
    await home.cli('hook', 'install', 'claude-code', '--observe');
    expect(jsonc.parse(home.read(claude)).hooks.PreToolUse).toHaveLength(2);
    expect(home.read(claude)).toContain('--observe');
    expect(home.read(claude)).not.toMatch(/exit 2|onFailure/);
  });

  it('shows no secret of the file, and writes nothing in a dry run', async () => {
    const key = `sk-ant-api03-${'Zq8Lm3Xv7Rt2Kd9W'.repeat(5)}`;
    const before = `{"env": {"ANTHROPIC_API_KEY": "${key}"}, "disableAllHooks": true}`;
    const home = temporaryHome({ [claude]: before });
    const { stdout, stderr } = await home.cli('hook', 'install', 'claude-code', '--dry-run');
    expect(stdout).toContain('ANTHROPIC_API_KEY');
    expect(stdout).not.toContain(key);
    expect(stderr).toContain('will not run them while "disableAllHooks" is set');
    expect(home.read(claude)).toBe(before);
  });

  it.each([
    ['{\n"a": 1\n"b": 2}', 'settings.json:3: it is not JSON'],
    ['{"hooks": {},\n"hooks": {}}', 'settings.json:2: "hooks" is there twice'],
    ['{"hooks": {"PreToolUse": {}}}', '"hooks.PreToolUse" is not a list'],
  ])('leaves %j as it is', async (before, message) => {
    const home = temporaryHome({ [claude]: before });
    const { code, stderr } = await home.cli('hook', 'install', 'claude-code');
    expect([code, home.read(claude)]).toEqual([2, before]);
    expect(stderr).toContain(message);
  });
});
