import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { floors, requirePeers } from '../../src/guard/adapters/require-peers.ts';

function requireWith(version: string): void {
  const project = mkdtempSync(join(tmpdir(), 'stitchguard-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const folder = join(project, 'node_modules/@openai/agents');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ version }));
  requirePeers(['@openai/agents'], join(project, 'node_modules/stitchguard/dist/index.js'));
}

it("has package.json's floors", () => {
  const { peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const [name, floor] of Object.entries(floors)) {
    expect(peerDependencies[name].replace(/^\D+/, '')).toBe(floor);
  }
});

it.each(['0.3.7', '0.9.0', '0.11.7'])('refuses @openai/agents %s', (version) => {
  expect(() => requireWith(version)).toThrow(
    `@openai/agents ${version} is too old to guard: install ${floors['@openai/agents']} or later`,
  );
});

it.each([floors['@openai/agents'], '0.100.0', '1.0.0'])('takes %s', (version) => {
  expect(() => requireWith(version)).not.toThrow();
});
