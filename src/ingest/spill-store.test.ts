import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderWith } from '../../test/support/folder.ts';
import { StitchguardError } from '../core/errors.ts';
import { SpillStore } from './spill-store.ts';

test('a temporary folder that cannot be written is named, with the cause', () => {
  const missing = join(folderWith(), 'missing');
  vi.stubEnv('TMPDIR', missing);
  onTestFinished(() => void vi.unstubAllEnvs());
  const spill = () => new SpillStore(0).add('key', 'item', 1);
  expect(spill).toThrow(StitchguardError);
  expect(spill).toThrow(`temporary folder ${missing}: ENOENT`);
});
