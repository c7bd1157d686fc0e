import { context as otelContext, TraceFlags, trace } from '@opentelemetry/api';
import { OTLPLogExporter } from '@opentelemetry/exporter-logs-otlp-proto';
import { BatchLogRecordProcessor, LoggerProvider } from '@opentelemetry/sdk-logs';
import { expect, it } from 'vitest';
import type { Span } from '../../src/ingest/spans/span.ts';
import { requires } from '../support/requires.ts';
import { exporterPython, exportJavaScriptRun, exportPythonRun } from './export-run.ts';
import { openServer, withEveryRule } from './open-server.ts';
import { agentRun } from './spans.ts';

it.for(['protobuf', 'json'] as const)(
  'alerts on an AI SDK run exported as %s',
  async (encoding) => {
    const server = await openServer(withEveryRule);
    await exportJavaScriptRun(server.url, encoding);
    await server.settled();
    const [id = '', ...others] = await server.ids();
    const stats = { modelCalls: 3, toolCalls: 2 };
    expect(await server.report(id)).toMatchObject({ verdict: 'alert', gaps: [], stats });
    expect(others).toEqual([]);
  },
);

it("alerts on a LangGraph run from Python's exporter, sent with a token", async (context) => {
  requires(context, exporterPython, 'no Python exporter: source .ci/setup/python-exporter.sh');
  const tokens = { admin: 'admin-'.repeat(4), send: 'send-'.repeat(4) };
  const server = await openServer({ ...withEveryRule, tokens });
  await exportPythonRun(server.url, tokens.send);
  await server.settled();
  const [id = ''] = await server.ids('service=trips');
  expect(await server.report(id)).toMatchObject({
    verdict: 'alert',
    entry: { agent: 'researcher' },
  });
});

it('fills in a run whose words come later, as log records', async () => {
  const server = await openServer();
  const chat = agentRun()[0] as Span;
  const { traceId, spanId } = chat;
  await server.send([
    { ...chat, parentId: undefined, attributes: { 'gen_ai.operation.name': 'chat' } },
  ]);
  expect((await server.awaitReport(traceId)).verdict).toBe('incomplete');
  const exporter = new OTLPLogExporter({ url: `${server.url}/v1/logs` });
  const provider = new LoggerProvider({ processors: [new BatchLogRecordProcessor({ exporter })] });
  const within = { traceId, spanId, traceFlags: TraceFlags.SAMPLED };
  const context = trace.setSpanContext(otelContext.active(), within);
  const logger = provider.getLogger('test');
  logger.emit({ context, eventName: 'gen_ai.user.message', body: { content: 'Say hello.' } });
  logger.emit({ context, eventName: 'gen_ai.choice', body: { message: { content: 'Hello.' } } });
  await provider.shutdown();
  await server.settled();
  expect((await server.report(traceId)).verdict).toBe('clean');
  expect(await server.ids('q=hello')).toEqual([traceId]);
});
