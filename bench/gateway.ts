// Times what the built gateway adds to each turn of one long conversation, and holds many streams.
// Usage: npm run build && bench/run.sh bench/gateway.ts [--turns 1000] [--streams 200] [--api chat]

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { packagePath } from '../src/core/package-path.ts';
import { quantile } from '../src/evaluate/metrics.ts';
import { readRuns } from '../src/ingest/read-runs.ts';
import { type Handler, paths, serve, streamHead } from '../test/gateway/provider.ts';
import { type Api, type Said, wireOf } from '../test/gateway/wire.ts';
import { print } from './server-process.ts';

const { values } = parseArgs({
  options: {
    turns: { type: 'string', default: '1000' },
    streams: { type: 'string', default: '200' },
    api: { type: 'string', default: 'chat' },
    cli: { type: 'string', default: packagePath('dist', 'cli.js') },
  },
});
const [turns, streams, api] = [Number(values.turns), Number(values.streams), values.api as Api];
const data = process.env.STITCHGUARD_DATA ?? packagePath('..', 'shared', 'data');
const historyKey = api === 'responses' ? 'input' : 'messages';

/** Recorded results, all different, since the engine reads a text only once. */
async function recordedResults(count: number): Promise<string[]> {
  const texts = new Set<string>();
  for await (const run of readRuns([join(data, 'train/tau-airline.runs.jsonl.gz')])) {
    if (run instanceof Error) throw run;
    for (const step of run.steps) if (step.kind === 'tool-result') texts.add(step.text);
    if (texts.size >= count) break;
  }
  const all = [...texts];
  const renumbered = (record: string, round: number): string =>
    record.replace(/\d/g, (digit) => String((Number(digit) + round) % 10));
  return Array.from({ length: count }, (_, at) =>
    renumbered(all[at % all.length] ?? '', Math.floor(at / all.length)),
  );
}

function turnOf(turn: number): Said & { id: string } {
  const id = `call_${String(turn).padStart(24, '0')}`;
  const calls = [{ id, tool: 'get_record', args: { number: turn } }];
  return { id, text: `I will now look at record ${turn}.`, calls };
}

/** What a turn and its result add to the history. */
function itemsOf(said: Said & { id: string }, result: string): object[] {
  const reply = JSON.parse(wireOf(api, said, said.id).whole);
  if (api === 'chat')
    return [reply.choices[0].message, { role: 'tool', tool_call_id: said.id, content: result }];
  if (api === 'responses')
    return [...reply.output, { type: 'function_call_output', call_id: said.id, output: result }];
  return [
    { role: 'assistant', content: reply.content },
    { role: 'user', content: [{ type: 'tool_result', tool_use_id: said.id, content: result }] },
  ];
}

async function post(url: string, body: Buffer): Promise<IncomingMessage> {
  const request = httpRequest(url + paths[api], { method: 'POST' }).end(body);
  return (await once(request, 'response'))[0];
}

const bodyOf = (history: object[]): Buffer =>
  Buffer.from(JSON.stringify({ model: 'scripted', stream: true, [historyKey]: history }));

let handle: Handler = () => {};
const provider = await serve((received, response) => handle(received, response));
const args = ['gateway', '--upstream', provider.url, '--port', '0', '--no-config'];
const child = spawn(process.execPath, [values.cli, ...args]);
const [ready] = await once(createInterface(child.stderr), 'line');
const gateway = /http:\S+/.exec(ready)?.[0] ?? '';

/** Linux only. */
function usage(): { cpuMs: number; memoryMb: number } {
  const fields = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(' ');
  const memory = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1];
  return {
    cpuMs: (Number(fields[13]) + Number(fields[14])) * 10,
    memoryMb: Number(memory) * 0.001024,
  };
}

/** Each request goes to the model directly and through the gateway. The difference is what it adds. */
async function longConversation(): Promise<void> {
  const history: object[] = [{ role: 'user', content: 'Go through the records, and sum them up.' }];
  const part = Math.ceil(turns / 10);
  let [added, { cpuMs }] = [[] as number[], usage()];
  for (const [turn, result] of (await recordedResults(turns)).entries()) {
    const [said, body] = [turnOf(turn), bodyOf(history)];
    const reply = wireOf(api, said, said.id).events.join('');
    handle = (_, response) => response.writeHead(200, streamHead).end(reply);
    const timed = async (url: string): Promise<number> => {
      const started = performance.now();
      const got = await text(await post(url, body));
      if (got !== reply) throw new Error(`turn ${turn} was changed: ${got}`);
      return performance.now() - started;
    };
    added.push((await timed(gateway)) - (await timed(provider.url)));
    provider.received.length = 0;
    history.push(...itemsOf(said, result));
    if (added.length < part) continue;
    const [medianMs, p99Ms] = [0.5, 0.99].map((share) => quantile(added, share));
    const cpuMsEach = (usage().cpuMs - cpuMs) / part;
    print({ upToTurn: turn + 1, requestKb: body.length / 1000, medianMs, p99Ms, cpuMsEach });
    [added, { cpuMs }] = [[], usage()];
  }
}

/** The model ends no reply until every client has had the beginning of its own. */
async function manyStreams(): Promise<void> {
  const rests: (() => void)[] = [];
  const eventsOf = (at: number): string[] => wireOf(api, turnOf(turns + at), `s${at}`).events;
  handle = ({ body }, response) => {
    const events = eventsOf(Number(/record (\d+)/.exec(body)?.[1]));
    response.writeHead(200, streamHead).write(events.slice(0, 2).join(''));
    rests.push(() => response.end(events.slice(2).join('')));
  };
  const started = performance.now();
  const open = await Promise.all(
    Array.from({ length: streams }, async (_, at) => {
      const response = await post(
        gateway,
        bodyOf([{ role: 'user', content: `Show record ${at}.` }]),
      );
      await once(response, 'readable');
      return response;
    }),
  );
  const opened = performance.now();
  for (const rest of rests) rest();
  const got = await Promise.all(open.map((response) => text(response)));
  const unchanged = got.filter((reply, at) => reply === eventsOf(at).join('')).length;
  const [allOpenMs, allDoneMs] = [opened - started, performance.now() - opened];
  print({
    streamsAtOnce: rests.length,
    unchanged,
    allOpenMs,
    allDoneMs,
    memoryMb: usage().memoryMb,
  });
}

try {
  await longConversation();
  await manyStreams();
} finally {
  child.kill();
  await provider.close();
}
