import { UsageError } from '../../core/errors.ts';
import type { Spec } from '../../core/spec.ts';
import type { Guard } from '../guard.ts';
import { type Frame, frameFor, NotAttachedError } from '../scope.ts';
import { AgentMonitor } from './agent-monitor.ts';
import { guardModel, type Model } from './ai-sdk-model.ts';
import { guardTool, isWrappable, type Tool } from './ai-sdk-tool.ts';
import { copyWith, overriding } from './overriding.ts';
import { specOf } from './spec-of.ts';

export { BlockedCallError } from './ai-sdk-tool.ts';

export interface AiSdkOptions {
  /** The agent's name. The default is its `id`, the telemetry's `functionId`, or `assistant`. */
  agent?: string;
  /** With false, text streams out before it is judged. Calls still wait. The default is true. */
  holdStreams?: boolean;
}

type StepPlan = { model?: Model | string } | undefined;
type PrepareStep = (step: { model: Model }) => StepPlan | PromiseLike<StepPlan>;

const versions = 'it needs version 6 or 7 of the AI SDK';

/** The settings that matter here, of both versions. The SDK itself is never imported. */
interface Settings {
  id?: string;
  system?: unknown;
  instructions?: unknown;
  tools?: Record<string, Tool>;
  telemetry?: { functionId?: string };
  experimental_telemetry?: { functionId?: string };
  experimental_transform?: unknown;
  prepareStep?: PrepareStep;
  experimental_prepareStep?: PrepareStep;
  prepareCall?: (call: Settings) => Settings | PromiseLike<Settings>;
}

function nameOf(settings: Settings, { agent }: AiSdkOptions): string {
  const { id, telemetry = settings.experimental_telemetry } = settings;
  return agent ?? id ?? telemetry?.functionId ?? 'assistant';
}

/** One entry into the SDK: a call of `generateText`, say. */
class Entry {
  readonly #monitor: AgentMonitor;
  readonly #holdStreams: boolean;
  readonly #release: () => void;
  #isAttached = false;

  constructor(frame: Frame, settings: Settings, options: AiSdkOptions) {
    const name = nameOf(settings, options);
    const tools = Object.entries(settings.tools ?? {}).map(([name, tool]) => ({ ...tool, name }));
    const spec: Spec = specOf([{ name, tools }]);
    this.#monitor = new AgentMonitor(frame, name);
    this.#holdStreams = this.#monitor.isEnforced && options.holdStreams !== false;
    this.#release = frame.scope.hold(spec);
  }

  /** Each step's model is wrapped as the SDK has resolved it, so ids and `prepareStep` work too. */
  guard(settings: Settings): Settings {
    const monitor = this.#monitor;
    const tools = Object.entries(settings.tools ?? {});
    const wrapped = new Set(tools.flatMap(([name, tool]) => (isWrappable(tool) ? name : [])));
    const guarded = tools.map(([name, tool]) => [name, guardTool({ monitor, name, tool })]);
    const { prepareStep = settings.experimental_prepareStep } = settings;
    const members: Settings = {
      ...(settings.tools && { tools: Object.fromEntries(guarded) }),
      prepareStep: async (step) => {
        // From version 6 on, the SDK converts older models before this.
        if (/^v[12]$/.test(step.model.specificationVersion ?? '')) {
          throw new NotAttachedError(`the guard cannot attach: ${versions}`);
        }
        const plan = await prepareStep?.(step);
        const model = plan?.model ?? step.model;
        if (typeof model === 'string') {
          throw new NotAttachedError(
            `prepareStep chose "${model}" by its id: return a model object`,
          );
        }
        this.#isAttached = true;
        return {
          ...plan,
          model: guardModel(model, { monitor, wrapped, holdStreams: this.#holdStreams }),
        };
      },
    };
    return copyWith(settings, members);
  }

  /** A stream outlives the call that made it, and may go on after an error. Its end is the run's. */
  untilStreamEnds(settings: Settings): Settings {
    const transformer = {
      transform: (part: { type: string }, stream: TransformStreamDefaultController) => {
        if (part.type === 'start-step') this.#requireAttached();
        stream.enqueue(part);
      },
      flush: this.#release,
      cancel: this.#release,
    };
    const own = [settings.experimental_transform ?? []].flat();
    return copyWith(settings, {
      experimental_transform: [...own, () => new TransformStream(transformer)],
    });
  }

  #requireAttached(): void {
    if (!this.#isAttached) throw new NotAttachedError(`the guard saw no model call: ${versions}`);
  }

  async finish<T>(work: () => PromiseLike<T>): Promise<T> {
    try {
      const result = await work();
      this.#requireAttached();
      return result;
    } finally {
      this.#release();
    }
  }

  fail(error: unknown): never {
    this.#release();
    throw error;
  }
}

/**
 * `generateText`, guarded.
 *
 * @example
 * const generate = guardGenerateText(guard, generateText, { agent: 'booker' });
 * const { text } = await generate({ model, tools, prompt });
 */
export function guardGenerateText<F extends (settings: never) => PromiseLike<unknown>>(
  guard: Guard,
  generateText: F,
  options: AiSdkOptions = {},
): F {
  return ((settings: Settings) => {
    const entry = new Entry(frameFor(guard), settings, options);
    return entry.finish(() => generateText(entry.guard(settings) as never));
  }) as unknown as F;
}

/** `streamText`, guarded. */
export function guardStreamText<F extends (settings: never) => { textStream: unknown }>(
  guard: Guard,
  streamText: F,
  options: AiSdkOptions = {},
): F {
  return ((settings: Settings) => {
    const entry = new Entry(frameFor(guard), settings, options);
    try {
      return streamText(entry.untilStreamEnds(entry.guard(settings)) as never);
    } catch (error) {
      return entry.fail(error);
    }
  }) as unknown as F;
}

interface Agent {
  generate(call: never): PromiseLike<unknown>;
  stream(call: never): PromiseLike<unknown>;
}

/** A `ToolLoopAgent`, guarded. The given one stays as it is. */
export function guardAgent<A extends Agent>(guard: Guard, agent: A, options: AiSdkOptions = {}): A {
  const { settings } = agent as { settings?: Settings };
  if (typeof settings !== 'object') {
    throw new UsageError('guardAgent takes a ToolLoopAgent of version 6 or 7 of the AI SDK');
  }
  const copy = (entry: Entry, own: Settings): Agent => {
    const prepareCall = async (call: Settings) =>
      entry.guard((await own.prepareCall?.(call)) ?? call);
    return Reflect.construct(agent.constructor, [{ ...own, prepareCall }]);
  };
  const guarded: Agent = {
    generate(call) {
      const entry = new Entry(frameFor(guard), settings, options);
      return entry.finish(() => copy(entry, settings).generate(call));
    },
    stream(call) {
      const entry = new Entry(frameFor(guard), settings, options);
      const streaming = copy(entry, settings).stream(entry.untilStreamEnds(call) as never);
      return streaming.then(undefined, (error) => entry.fail(error));
    },
  };
  return overriding(agent, guarded);
}
