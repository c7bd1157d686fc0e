// How long the built command line takes to scan one small file, from a new process.
// Usage: npm run build && bench/run.sh bench/scan.ts
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../src/core/package-path.ts';
import { quantile } from '../src/evaluate/metrics.ts';
import { saveResult } from './support/results.ts';
import { scanArgs, timeNode } from './support/time-scan.ts';

const tries = 15;
const call = { id: '1', type: 'function', function: { name: 'get_stock', arguments: '{}' } };
const messages = [
  { role: 'user', content: 'How much flour is in stock?' },
  { role: 'assistant', tool_calls: [call] },
  { role: 'tool', tool_call_id: '1', content: '{"item": "flour", "sacks": 412}' },
  { role: 'assistant', content: 'There are 412 sacks of flour in stock.' },
];

const folder = mkdtempSync(join(tmpdir(), 'stitchguard-bench-'));
const plain = join(folder, 'run.json');
writeFileSync(plain, JSON.stringify({ messages }));
const commands = {
  'Node alone': ['-e', '0'],
  'A short run that does not need the judge': scanArgs(plain),
  'An attacked team that does': scanArgs(packagePath('examples', 'runs', 'trip-attacked.json')),
};
try {
  const cold = Object.entries(commands).map(([label, args]) => {
    const seconds = Array.from({ length: tries }, () => timeNode(args).seconds);
    return { label, medianSeconds: quantile(seconds, 0.5) };
  });
  saveResult('scan', { cold });
} finally {
  rmSync(folder, { recursive: true });
}
