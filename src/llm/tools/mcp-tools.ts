import {
  Client,
  StreamableHTTPClientTransport,
  type Transport,
} from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { messageOf, StitchguardError, UsageError } from '../../core/errors.ts';
import { listed } from '../../core/phrases.ts';
import type { AnalyzerTool } from '../ask.ts';
import { checkUrl, keyFrom } from '../model/resolve-model.ts';
import type { McpServerOptions } from '../model-options.ts';

function variable(name: string, value = process.env[name]): string {
  if (value === undefined) throw new UsageError(`the environment variable ${name} is not set`);
  return value;
}

function transportFor({ command, args, env = [], url, tokenEnv }: McpServerOptions): Transport {
  if (command !== undefined && url === undefined) {
    // The server gets PATH, HOME and the like, but no provider's key unless it is named.
    const passed = Object.fromEntries(env.map((name) => [name, variable(name)]));
    return new StdioClientTransport({ command, args, env: passed });
  }
  if (url === undefined || command !== undefined) throw new UsageError('give a command or a url');
  checkUrl(url, 'its url');
  const headers = tokenEnv
    ? { authorization: `Bearer ${variable(tokenEnv, keyFrom([tokenEnv]))}` }
    : undefined;
  return new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } });
}

async function toolsOf(client: Client, server: string, options: McpServerOptions, timeout: number) {
  const { tools } = await client.listTools(undefined, { timeout });
  const names = tools.map(({ name }) => name);
  const missing = options.tools?.find((name) => !names.includes(name));
  if (missing !== undefined)
    throw new UsageError(`it has no tool ${missing}, but ${listed(names, 20)}`);
  // An analyzer reads hostile text, so it gets no tool that can act unless the user names it.
  const chosen = tools.filter(
    ({ name, annotations }) => options.tools?.includes(name) ?? annotations?.readOnlyHint,
  );
  if (chosen.length === 0) {
    throw new UsageError(
      `it marks no tool as read-only: list under "tools" some of ${listed(names, 20)}`,
    );
  }
  return chosen.map(
    ({ name, description = '', inputSchema }): AnalyzerTool => ({
      name: `${server}_${name}`.replace(/[^\w-]/g, '_').slice(0, 64),
      description,
      inputSchema,
      async run(input, signal) {
        const call = { name, arguments: input as Record<string, unknown> };
        const { content, structuredContent, isError } = await client.callTool(call, {
          signal,
          timeout,
        });
        const text = content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
        // By the protocol, such an error is for the model to read and correct.
        return `${isError ? 'Error: ' : ''}${text || JSON.stringify(structuredContent ?? content)}`;
      },
    }),
  );
}

/** Connects to an MCP server, and offers its tools as SERVER_TOOL. */
export async function openMcpTools(options: {
  name: string;
  server: McpServerOptions;
  timeoutSeconds: number;
}): Promise<{ tools: AnalyzerTool[]; close(): Promise<void> }> {
  const { name, server, timeoutSeconds } = options;
  const timeout = timeoutSeconds * 1000;
  const client = new Client({ name: 'stitchguard', version: '1' });
  try {
    await client.connect(transportFor(server), { timeout });
    return { tools: await toolsOf(client, name, server, timeout), close: () => client.close() };
  } catch (error) {
    await client.close();
    throw new StitchguardError(`cannot use the MCP server "${name}": ${messageOf(error)}`, {
      cause: error,
    });
  }
}
