// Puts one half of the held-out questions to the judge, as a scan would.
import { writeFileSync } from 'node:fs';
import { readJudge } from '../../src/models/judge/load-judge.ts';
import { readRuns } from './question-rows.ts';
import { workFile } from './work-folder.ts';

const half = process.argv[3];
const judge = await readJudge(workFile('judge.safetensors'));
const runs = readRuns(`held-out-${half}.jsonl`);
for (const { rows } of runs) for (const row of rows) row.judgement = judge.judge(row);
writeFileSync(workFile(`judged-${half}.jsonl`), runs.map((run) => JSON.stringify(run)).join('\n'));
