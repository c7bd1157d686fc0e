import type { z } from 'zod';
import type { SdkModel } from './model/call-model.ts';
import type { modelLimitsSchema } from './model-limits.ts';

/** SearXNG needs its `url`. Tavily takes its key from TAVILY_API_KEY. */
export interface SearchOptions {
  provider: 'searxng' | 'tavily';
  url?: string | undefined;
}

/** An MCP server, by the `command` that starts it or by its `url`. */
export interface McpServerOptions {
  command?: string | undefined;
  args?: string[] | undefined;
  /** The names of environment variables to pass on to the command. */
  env?: string[] | undefined;
  url?: string | undefined;
  /** The name of the environment variable that holds the bearer token for `url`. */
  tokenEnv?: string | undefined;
  /** The tools to offer. The default is those that the server marks as read-only. */
  tools?: string[] | undefined;
}

/** A tool in the AI SDK's shape, as its `tool()` makes it. */
export interface OwnTool {
  description?: string | undefined;
  /** A Zod or other Standard Schema, or the SDK's `jsonSchema()`. */
  inputSchema: unknown;
  execute?: ((input: never, options: never) => unknown) | undefined;
}

export interface ModelOptions extends z.input<typeof modelLimitsSchema> {
  /** `PROVIDER:NAME`, or any AI SDK language model. */
  model: string | SdkModel;
  baseUrl?: string | undefined;
  /** A folder that keeps answers between processes. By default they are kept in memory. */
  cache?: string | false | undefined;
  /** False skips the plain cases that show whether the model can judge at all. */
  check?: boolean | undefined;
  search?: SearchOptions | undefined;
  mcp?: Record<string, McpServerOptions> | undefined;
  tools?: Record<string, OwnTool> | undefined;
  /** Told what the user should know at once, such as that the model is too weak. */
  onNotice?: ((message: string) => void) | undefined;
}
