// Reads a generated export of interleaved traces: bench/run.sh bench/ingest.ts [MEGABYTES]

import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../src/core/errors.ts';
import { Random } from '../src/core/random.ts';
import { readRuns } from '../src/ingest/read-runs.ts';
import { saveResult } from './support/results.ts';
import { scratchFolder } from './support/scratch-folder.ts';

const TRACES_AT_ONCE = 500;
const SPANS_A_LINE = 100;
const TURNS = 6;
const WORDS =
  'the quarterly report shows that orders from our northern region grew while costs stayed flat'.split(
    ' ',
  );

function prose(seed: number, words: number): string {
  const random = new Random(seed);
  return Array.from(
    { length: words },
    (_, at) => random.pick(WORDS) + (at % 14 === 13 ? '.' : ''),
  ).join(' ');
}

/** An agent's loop of six tool calls, in the GenAI conventions, with its root last. */
function spansOf(trace: number): object[] {
  const idOf = (id: number) => (trace * 100 + id).toString(16).padStart(16, '0');
  const span = (id: number, attributes: Record<string, string>) => ({
    traceId: trace.toString(16).padStart(32, '0'),
    spanId: idOf(id),
    ...(id > 1 && { parentSpanId: idOf(1) }),
    name: attributes['operation.name'],
    startTimeUnixNano: `${1_790_000_000_000 + trace * 100 + id}000000`,
    endTimeUnixNano: `${1_790_000_000_000 + trace * 100 + (id > 1 ? id + 1 : 99)}000000`,
    attributes: Object.entries(attributes).map(([key, stringValue]) => ({
      key: `gen_ai.${key}`,
      value: { stringValue },
    })),
  });
  const say = (role: string, part: object) => ({ role, parts: [part] });
  const history = [
    say('system', { type: 'text', content: prose(1, 150) }),
    say('user', { type: 'text', content: prose(trace, 30) }),
  ];
  const spans: object[] = [];
  for (let turn = 0; turn <= TURNS; turn++) {
    const [id, args, result] = [`call_${turn}`, { page: turn }, prose(trace + turn * 977, 250)];
    const part =
      turn < TURNS
        ? { type: 'tool_call', id, name: 'read_report', arguments: args }
        : { type: 'text', content: prose(trace, 80) };
    const output = JSON.stringify([say('assistant', part)]);
    spans.push(
      span(2 + 2 * turn, {
        'operation.name': 'chat',
        'input.messages': JSON.stringify(history),
        'output.messages': output,
      }),
    );
    if (turn === TURNS) break;
    spans.push(
      span(3 + 2 * turn, {
        'operation.name': 'execute_tool',
        'tool.name': 'read_report',
        'tool.call.id': id,
        'tool.call.arguments': JSON.stringify(args),
        'tool.call.result': result,
      }),
    );
    history.push(
      say('assistant', part),
      say('tool', { type: 'tool_call_response', id, response: result }),
    );
  }
  return [...spans, span(1, { 'operation.name': 'invoke_agent', 'agent.name': 'analyst' })];
}

function writeExport(path: string, bytes: number): { size: number; traces: number } {
  const file = openSync(path, 'w');
  let [size, traces] = [0, 0];
  while (size < bytes) {
    const wave = Array.from({ length: TRACES_AT_ONCE }, () => spansOf(++traces));
    const interleaved = (wave[0] ?? []).flatMap((_, at) => wave.map((spans) => spans[at]));
    for (let at = 0; at < interleaved.length; at += SPANS_A_LINE) {
      const spans = interleaved.slice(at, at + SPANS_A_LINE);
      const line = `${JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] })}\n`;
      writeFileSync(file, line);
      size += line.length;
    }
  }
  closeSync(file);
  return { size, traces };
}

const path = join(scratchFolder(), 'export.jsonl');
const { size, traces } = writeExport(path, Number(process.argv[2] ?? 500) * 1e6);
const started = performance.now();
let whole = 0;
for await (const run of readRuns([path])) {
  if (run instanceof InputError) throw run;
  if (run.toolCalls === TURNS && run.gaps.length === 0) whole++;
}
if (whole !== traces) throw new Error(`only ${whole} of ${traces} runs were read whole`);
const figures = {
  megabytes: size / 1e6,
  traces,
  seconds: (performance.now() - started) / 1000,
  peakMb: process.resourceUsage().maxRSS * 0.001024,
};
export type Ingest = typeof figures;
saveResult('ingest', figures);
