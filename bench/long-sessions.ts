// What a session costs the server and the MCP proxy as it grows, on generated honest text. Linux only.
// Usage: npm run build && bench/run.sh bench/long-sessions.ts [turns|connection]... [--postgres]
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Random } from '../src/core/random.ts';
import { quantile } from '../src/evaluate/metrics.ts';
import { createGuard } from '../src/guard/create-guard.ts';
import { carryLimits } from '../src/guard/mcp/carry-over.ts';
import { ConnectionRun } from '../src/guard/mcp/connection-run.ts';
import { clientOf } from '../test/server/client.ts';
import { agentRun, inSession } from '../test/server/spans.ts';
import { filler, fillerSentence } from '../test/support/filler.ts';
import { benchFlags, newDatabase, startServe } from './server-process.ts';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...benchFlags,
    samples: { type: 'string', default: '15' },
    turns: { type: 'string', default: '1000' },
    calls: { type: 'string', default: '10000' },
    /** Of a connection's limits, to see several moves in fewer calls. */
    scale: { type: 'string', default: '1' },
  },
});
const random = new Random(1);
const print = (figures: object): void => console.log(JSON.stringify(figures));
const median = (values: number[]): number => quantile(values, 0.5) ?? Number.NaN;

/** A turn is one trace: a question, a call, a result of 1 KB and an answer. */
async function turns(): Promise<void> {
  const database = await newDatabase(flags.postgres);
  const server = await startServe(flags.cli, database.location);
  const client = clientOf(server.url);
  // Asking again and again would cost the server more than the turn does.
  const feed = (await client.call('/api/events')).body
    ?.pipeThrough(new TextDecoderStream())
    .getReader();
  const stepsIn = async (steps: number): Promise<void> => {
    for (let read = await feed?.read(); read && !read.done; read = await feed?.read())
      if (read.value.includes(`"steps":${steps},`)) return;
    throw new Error('the server ended its events');
  };
  const lengths = new Map<string, number>();
  const add = async (session: string, count: number) => {
    const length = (lengths.get(session) ?? 0) + count;
    lengths.set(session, length);
    const spans = Array.from({ length: count }, () => {
      const task = `Is this right? ${fillerSentence(random)}`;
      return inSession(agentRun({ task, notes: filler(random, 1000) }), session);
    });
    const before = await server.metric('stitchguard_analysis_seconds_sum');
    const [cpuMs, started] = [server.cpuMs(), performance.now()];
    await client.send(spans.flat());
    await stepsIn(4 * length);
    const used = { untilReportMs: performance.now() - started, cpuMs: server.cpuMs() - cpuMs };
    if (count > 1) await setTimeout(500);
    const after = await server.metric('stitchguard_analysis_seconds_sum');
    return { ...used, jobMs: 1000 * (after - before) };
  };
  const measure = async (length: number, sessionOf: (sample: number) => string) => {
    const samples = [];
    for (let sample = 0; sample < Number(flags.samples); sample++) {
      const session = sessionOf(sample);
      if (sample === 0 || session !== sessionOf(0)) {
        await add(session, length - 2);
        await add(session, 1);
      }
      samples.push(await add(session, 1));
    }
    const figures = {
      untilReportMs: median(samples.map(({ untilReportMs }) => untilReportMs)),
      jobMs: median(samples.map(({ jobMs }) => jobMs)),
      cpuMs: median(samples.map(({ cpuMs }) => cpuMs)),
    };
    print({ turns: length, ...figures, scanProcessMb: server.scanUsage().memoryMb });
    return figures;
  };
  try {
    // The long session comes first, so that the short ones meet compiled code too.
    const long = await measure(Number(flags.turns), () => 'long');
    const short = await measure(10, (sample) => `short-${sample}`);
    print({ jobRatio: long.jobMs / short.jobMs, cpuRatio: long.cpuMs / short.cpuMs });
  } finally {
    await feed?.cancel();
    await server.stop();
    await database.remove();
  }
}

/** The run behind an MCP proxy, with results of 1 KB. */
async function connection(): Promise<void> {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const guard = await createGuard({ config: false });
  const scale = Number(flags.scale);
  const { run: size, latest, marked } = carryLimits;
  const limits = { run: size * scale, latest: latest * scale, marked: marked * scale };
  const run = new ConnectionRun({ guard, limits });
  const [about, calls] = [{ agent: 'client', tool: 'search' }, Number(flags.calls)];
  await run.check({ kind: 'tool-definition', ...about, text: 'Searches the stock records.' });
  for (let call = 1; call <= calls; call++) {
    const callId = String(call);
    await run.check({ kind: 'tool-call', ...about, callId, args: { query: `order ${call}` } });
    await run.check({ kind: 'tool-result', ...about, callId, text: filler(random, 1000) });
    await new Promise(setImmediate);
    if (call % (calls / 10) > 0) continue;
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    print({ calls: call, heldMb: (heapUsed + arrayBuffers) / 1e6 });
  }
  await guard.close();
}

for (const [name, measure] of Object.entries({ turns, connection })) {
  if (positionals.length === 0 || positionals.includes(name)) await measure();
}
