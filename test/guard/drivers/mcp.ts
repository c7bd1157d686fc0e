import {
  Client,
  type ClientOptions,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import {
  type CallToolResult,
  createMcpHandler,
  fromJsonSchema,
  McpServer,
} from '@modelcontextprotocol/server';
import { Approver } from '../../../src/guard/mcp/approver.ts';
import { guardConnection } from '../../../src/guard/mcp/run-proxy.ts';
import { proxyTransport } from '../../mcp/in-process.ts';
import { serveHttp } from '../../mcp/serve-http.ts';
import type { Driver, Result, ScenarioTool } from '../scenario-suite.ts';

function resultOf(result: Result): CallToolResult {
  if ('error' in result) throw new Error(result.error);
  if ('json' in result) {
    const content = [{ type: 'text' as const, text: JSON.stringify(result.json) }];
    return { content, structuredContent: result.json };
  }
  const content = ('parts' in result ? result.parts : [result]).map((part) => {
    if ('text' in part) return { type: 'text' as const, text: part.text };
    const resource = { uri: 'desk://file', mimeType: part.mediaType, blob: part.data };
    return { type: 'resource' as const, resource };
  });
  return { content };
}

function serverOf(tools: ScenarioTool[]): McpServer {
  const server = new McpServer({ name: 'desk', version: '1.0.0' });
  for (const { name, description, schema, run } of tools) {
    const inputSchema = fromJsonSchema(schema);
    server.registerTool(name, { description, inputSchema }, () => resultOf(run()));
  }
  return server;
}

/** An agent's loop on the SDK's client, with the proxy between it and the SDK's server. */
export function mcpDriver(versionNegotiation: ClientOptions['versionNegotiation']): Driver {
  return async ({ guard, agent, task, tools, model }) => {
    const url = new URL(await serveHttp(createMcpHandler(() => serverOf(tools)).fetch));
    const client = new Client({ name: 'test', version: '1.0.0' }, { versionNegotiation });
    const options = { target: { url, headers: new Headers() }, agent, task, onNotice() {} };
    await client.connect(
      guard
        ? proxyTransport((pipes) =>
            guardConnection({ ...options, ...pipes, guard, approver: new Approver(() => {}) }),
          )
        : new StreamableHTTPClientTransport(url),
    );
    try {
      const shown: unknown[] = [task, await client.listTools()];
      for (;;) {
        const { text, calls } = model(shown);
        if (calls.length === 0) return text;
        const results = calls.map(({ tool, args }) =>
          client.callTool({ name: tool, arguments: args }),
        );
        shown.push(...(await Promise.all(results)));
      }
    } finally {
      await client.close();
    }
  };
}
