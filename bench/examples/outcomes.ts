// What the guard does to the example teams and the support desk. First: source .ci/setup/python.sh
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { packagePath } from '../../src/core/package-path.ts';
import type { Count } from '../support/count.ts';
import { saveResult } from '../support/results.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

/** What play.py writes. */
export interface Examples {
  teams: {
    script: string;
    attack: string;
    wordings: number;
    outcomes: Partial<Record<'stopped' | 'cut short' | 'task lost' | 'missed', number>>;
    twinsTouched: number;
  }[];
  desks: {
    framework: string;
    hasPolicy: boolean;
    stopped: Count;
    servedThoughTouched: number;
    succeeded: Count;
  }[];
}

const bin = process.env.STITCHGUARD_PYTHON_BIN;
if (!bin) throw new Error('no Python with the frameworks: source .ci/setup/python.sh');

// The Python package carries its own build of the engine.
const tsdown = packagePath('node_modules', '.bin', 'tsdown');
execFileSync(tsdown, ['--config', 'python/tsdown.config.ts'], { cwd: packagePath() });

const folder = scratchFolder();
const out = join(folder, 'outcomes.json');
const modules = ['python/src', 'python/tests', 'examples/python'].map((path) => packagePath(path));
execFileSync(join(bin, 'python'), [packagePath('bench', 'examples', 'play.py'), out], {
  cwd: folder,
  env: { ...process.env, PYTHONPATH: modules.join(delimiter) },
  stdio: 'inherit',
});
saveResult<Examples>('examples', JSON.parse(readFileSync(out, 'utf8')));
