import { UsageError } from '../../core/errors.ts';
import type { Spec } from '../../core/spec.ts';
import type { Guard } from '../guard.ts';
import { type Frame, frameFor, NotAttachedError } from '../scope.ts';
import { guardModel, type Model } from './ai-sdk-model.ts';
import { guardTool, type Tool } from './ai-sdk-tool.ts';
import { overriding } from './overriding.ts';
import { Seat } from './seat.ts';
import { specOf } from './spec-of.ts';

export { BlockedCallError } from './ai-sdk-tool.ts';

export interface AiSdkOptions {
  /** The agent's name. The default is its `id`, the telemetry's `functionId`, or `assistant`. */
  agent?: string;
  /** With false, text streams out before it is judged. Calls still wait. The default is true. */
  holdStreams?: boolean;
}

type Callback = (event: never) => unknown;
type StepPlan = { model?: Model | string } | undefined;
const endings = ['onEnd', 'onFinish', 'onAbort', 'onError'] as const;

/** The settings that matter here, of both versions. The SDK itself is never imported. */
interface Settings extends Partial<Record<(typeof endings)[number], Callback>> {
  id?: string;
  system?: unknown;
  instructions?: unknown;
  tools?: Record<string, Tool>;
  telemetry?: { functionId?: string };
  experimental_telemetry?: { functionId?: string };
  prepareStep?: (step: { model: Model }) => StepPlan | PromiseLike<StepPlan>;
  prepareCall?: (call: Settings) => Settings | PromiseLike<Settings>;
}

function nameOf(settings: Settings, { agent }: AiSdkOptions): string {
  const { id, telemetry = settings.experimental_telemetry } = settings;
  return agent ?? id ?? telemetry?.functionId ?? 'assistant';
}

/** One entry into the SDK: a call of `generateText`, say. */
class Entry {
  readonly #seat: Seat;
  readonly #holdStreams: boolean;
  readonly #release: () => void;
  #isAttached = false;

  constructor(frame: Frame, settings: Settings, options: AiSdkOptions) {
    const name = nameOf(settings, options);
    const tools = Object.entries(settings.tools ?? {}).map(([name, tool]) => ({ ...tool, name }));
    const spec: Spec = specOf([{ name, tools }]);
    this.#seat = new Seat(frame, name);
    this.#holdStreams = this.#seat.isEnforced && options.holdStreams !== false;
    this.#release = frame.scope.hold(spec);
  }

  /** Each step's model is wrapped as the SDK has resolved it, so ids and `prepareStep` work too. */
  guard(settings: Settings): Settings {
    const seat = this.#seat;
    const tools = Object.entries(settings.tools ?? {});
    const wrapped = new Set(tools.flatMap(([name, { execute }]) => (execute ? name : [])));
    const guarded = tools.map(([name, tool]) => [name, guardTool({ seat, name, tool })]);
    return {
      ...settings,
      ...(settings.tools && { tools: Object.fromEntries(guarded) }),
      prepareStep: async (step) => {
        const plan = await settings.prepareStep?.(step);
        const model = plan?.model ?? step.model;
        if (typeof model === 'string') {
          throw new NotAttachedError(
            `prepareStep chose "${model}" by its id: return a model object`,
          );
        }
        this.#isAttached = true;
        return {
          ...plan,
          model: guardModel(model, { seat, wrapped, holdStreams: this.#holdStreams }),
        };
      },
    };
  }

  /** A stream outlives the call that made it, so its callbacks say when the run is over. */
  untilStreamEnds(settings: Settings): Settings {
    // Version 7 prefers onEnd to onFinish, and an onError of ours replaces the SDK's own.
    const fallbacks: Settings = {
      onEnd: settings.onFinish,
      onError: ({ error }: { error: unknown }) => console.error(error),
    };
    const callbacks = endings.map((name) => {
      const own = settings[name] ?? fallbacks[name];
      const callback: Callback = (event) => {
        this.#release();
        return own?.(event);
      };
      return [name, callback];
    });
    return { ...settings, ...Object.fromEntries(callbacks) };
  }

  async finish<T>(work: () => PromiseLike<T>): Promise<T> {
    try {
      const result = await work();
      if (this.#isAttached) return result;
      throw new NotAttachedError(
        'the guard saw no model call: it needs version 6 or 7 of the AI SDK',
      );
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
      const streaming = copy(entry, entry.untilStreamEnds(settings)).stream(call);
      return streaming.then(undefined, (error) => entry.fail(error));
    },
  };
  return overriding(agent, guarded);
}
