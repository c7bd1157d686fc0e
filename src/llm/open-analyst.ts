import { UsageError } from '../core/errors.ts';
import type { Settings } from '../core/settings.ts';
import type { Opinion } from '../core/signal.ts';
import type { AnalyzerTool } from './ask.ts';
import { checkModel } from './check-model.ts';
import { formOpinion } from './form-opinion.ts';
import { ModelClient } from './model/model-client.ts';
import { ModelError } from './model/model-error.ts';
import { folderCache, memoryCache } from './model/reply-cache.ts';
import { resolveModel } from './model/resolve-model.ts';
import { type ModelLimits, modelLimitsSchema } from './model-limits.ts';
import type { ModelOptions } from './model-options.ts';
import type { Analyst } from './review.ts';
import type { Subject } from './subject.ts';
import { runToolNames } from './tools/run-tools.ts';
import { webSearch } from './tools/web-search.ts';

export interface OpenAnalyst extends Analyst {
  tools: AnalyzerTool[];
  opinionOn(subject: Subject, signal?: AbortSignal): Promise<Opinion>;
  close(): Promise<void>;
}

function limitsOf(given: object): ModelLimits {
  const { data, error } = modelLimitsSchema.safeParse(given);
  if (!error) return data;
  const problems = error.issues.map(({ path, message }) => `${path.join('.')} ${message}`.trim());
  throw new UsageError(`bad model option: ${problems.join('; ')}`);
}

async function openTools(options: ModelOptions, timeoutSeconds: number) {
  const { search, mcp = {}, tools: own = {} } = options;
  const tools = search ? [webSearch(search)] : [];
  const closers: (() => Promise<void>)[] = [];
  const close = async (): Promise<void> => {
    await Promise.allSettled(closers.splice(0).map((closer) => closer()));
  };
  try {
    for (const [name, tool] of Object.entries(own)) {
      tools.push(await (await import('./tools/own-tool.ts')).ownTool(name, tool));
    }
    for (const [name, server] of Object.entries(mcp)) {
      const { openMcpTools } = await import('./tools/mcp-tools.ts');
      const opened = await openMcpTools({ name, server, timeoutSeconds });
      closers.push(opened.close);
      tools.push(...opened.tools);
    }
    const names = [...runToolNames, ...tools.map(({ name }) => name)];
    const twice = names.find((name, index) => names.indexOf(name) < index);
    if (twice) throw new UsageError(`two of the analyzers' tools are named ${twice}`);
    return { tools, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Checks the model once. A check that failed for another cause than weakness is made again. */
function readiness(client: ModelClient): () => Promise<void> {
  let checked: Promise<void> | undefined;
  return () => {
    checked ??= checkModel(client).catch((error: unknown) => {
      if (!(error instanceof ModelError && error.kind === 'weak')) checked = undefined;
      throw error;
    });
    return checked;
  };
}

/** Connects to the model and its tools. A wrong key or name throws here, before any run is read. */
export async function openAnalyst(
  chosen: ModelOptions | ModelOptions['model'],
  use: { settings: Settings; earlyStop: boolean },
): Promise<OpenAnalyst> {
  const options: ModelOptions =
    typeof chosen === 'string' || 'doGenerate' in chosen ? { model: chosen } : chosen;
  const { model, baseUrl, cache, check = true, onNotice, search, mcp, tools, ...given } = options;
  const limits = limitsOf(given);
  const notify = onNotice ?? (() => {});
  const client = new ModelClient({
    model: typeof model === 'string' ? await resolveModel({ model, baseUrl }) : model,
    limits,
    baseUrl,
    cache: cache ? await folderCache(cache, notify) : cache === false ? undefined : memoryCache(),
  });
  const toolbox = await openTools(options, limits.timeoutSeconds);
  const ready = check ? readiness(client) : async () => {};
  try {
    // An answer from the cache would say nothing of the key.
    if (!check || cache) await client.greet();
    await ready();
  } catch (error) {
    const said =
      error instanceof ModelError && `the model ${client.name} ${error.message}. ${error.remedy}`;
    if (!said || error.isSetup) {
      await toolbox.close();
      throw said ? new UsageError(said) : error;
    }
    notify(said);
  }
  const analyst = { ...use, ...toolbox, client, mode: limits.mode, ready };
  return { ...analyst, opinionOn: (subject, signal) => formOpinion(analyst, subject, signal) };
}
