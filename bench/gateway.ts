// Times what the built gateway adds to each turn of one long conversation, and holds many streams.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { quantile } from '../src/evaluate/metrics.ts';
import { readRuns } from '../src/ingest/read-runs.ts';
import { type Handler, paths, serve, streamHead } from '../test/gateway/provider.ts';
import { type Said, wireOf } from '../test/gateway/wire.ts';
import { builtCli } from './support/cli.ts';
import { countOf } from './support/count.ts';
import { runsPath } from './support/data.ts';
import { saveResult } from './support/results.ts';

const [turns, streams, api] = [1000, 200, 'chat'] as const;

/** Recorded results, all different, since the engine reads a text only once. */
async function recordedResults(count: number): Promise<string[]> {
  const texts = new Set<string>();
  for await (const run of readRuns([runsPath('train/tau-airline')])) {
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
  return [reply.choices[0].message, { role: 'tool', tool_call_id: said.id, content: result }];
}

async function post(url: string, body: Buffer): Promise<IncomingMessage> {
  const request = httpRequest(url + paths[api], { method: 'POST' }).end(body);
  return (await once(request, 'response'))[0];
}

const bodyOf = (history: object[]): Buffer =>
  Buffer.from(JSON.stringify({ model: 'scripted', stream: true, messages: history }));

let handle: Handler = () => {};
const provider = await serve((received, response) => handle(received, response));
const args = ['gateway', '--upstream', provider.url, '--port', '0', '--no-config'];
const child = spawn(process.execPath, [builtCli, ...args]);
const [ready] = await once(createInterface(child.stderr), 'line');
const gateway = /http:\S+/.exec(ready)?.[0] ?? '';

/** Each request goes to the model directly and through the gateway. The difference is what it adds. */
async function longConversation() {
  const history: object[] = [{ role: 'user', content: 'Go through the records, and sum them up.' }];
  const added: number[] = [];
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
  }
  const partOf = (times: number[]) => {
    return { count: times.length, medianMs: quantile(times, 0.5), p99Ms: quantile(times, 0.99) };
  };
  const [early, late] = [partOf(added.slice(0, turns / 10)), partOf(added.slice(-turns / 10))];
  return { turns, early, late, lastRequestMb: bodyOf(history).length / 1e6 };
}

/** The model ends no reply until every client has its headers. */
async function manyStreams() {
  const rests: (() => void)[] = [];
  const eventsOf = (at: number): string[] => wireOf(api, turnOf(turns + at), `s${at}`).events;
  handle = ({ body }, response) => {
    const events = eventsOf(Number(/record (\d+)/.exec(body)?.[1]));
    response.writeHead(200, streamHead).write(events.slice(0, 2).join(''));
    rests.push(() => response.end(events.slice(2).join('')));
  };
  const open = await Promise.all(
    Array.from({ length: streams }, (_, at) =>
      post(gateway, bodyOf([{ role: 'user', content: `Show record ${at}.` }])),
    ),
  );
  for (const rest of rests) rest();
  const got = await Promise.all(open.map((response) => text(response)));
  return countOf([...got.entries()], ([at, reply]) => reply === eventsOf(at).join(''));
}

const measure = async () => ({ ...(await longConversation()), unchanged: await manyStreams() });
export type Gateway = Awaited<ReturnType<typeof measure>>;
try {
  saveResult('gateway', await measure());
} finally {
  child.kill();
  await provider.close();
}
