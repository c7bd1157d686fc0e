import { z } from 'zod';
import { messageOf } from '../core/errors.ts';
import { shortened } from '../core/phrases.ts';
import { fence, named, quoted } from './fence.ts';
import type { Reply } from './model/call-model.ts';
import type { Job, ModelClient } from './model/model-client.ts';
import { ModelError } from './model/model-error.ts';
import { withDeadline } from './model/with-deadline.ts';

/** Something that an analyzer may choose to call. */
export interface AnalyzerTool {
  name: string;
  description: string;
  /** JSON Schema. */
  inputSchema: object;
  run(input: unknown, signal: AbortSignal): Promise<string> | string;
}

/** Who is asked, and what they have to hand. */
export interface Desk {
  client: ModelClient;
  job: Job;
  tools: AnalyzerTool[];
  mask(text: string): string;
  onToolFailure?(tool: string, reason: string): void;
}

interface Question<Answer, Result> {
  system: string;
  prompt: string;
  schema: z.ZodType<Answer>;
  /** Throws a `malformed` ModelError at an answer that does not hold up. */
  accept(answer: Answer): Result;
}

// The paper's limit.
const maxToolRounds = 5;
const maxCallsPerRound = 4;
const maxResultLength = 6000;
const maxAnswerLength = 200_000;

/** Without the keywords that some providers' strict modes refuse. The parser still enforces them. */
export function jsonSchemaOf(schema: z.ZodType, alsoDropped: string[] = []): object {
  const dropped = new Set(['$schema', 'minimum', 'maximum', ...alsoDropped]);
  const text = JSON.stringify(z.toJSONSchema(schema));
  return JSON.parse(text, (key, value) => (dropped.has(key) ? undefined : value));
}

function parseAnswer<Answer>({ text, ending }: Reply, schema: z.ZodType<Answer>): Answer {
  if (ending === 'refused') throw new ModelError('refusal', 'refused to answer');
  if (ending === 'cut') throw new ModelError('cut', 'was cut off before the end of its answer');
  // Local models think aloud, and wrap JSON in prose or a code fence.
  const thought = text.trimStart().startsWith('<think>') ? text.indexOf('</think>') : 0;
  const said = text.slice(Math.max(0, thought), maxAnswerLength);
  let value: unknown;
  try {
    value = JSON.parse(said.slice(said.indexOf('{'), said.lastIndexOf('}') + 1));
  } catch {
    throw new ModelError('malformed', 'did not answer in JSON');
  }
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const field = error.issues[0]?.path.join('.');
  throw new ModelError('malformed', `gave an answer with no valid "${field}"`);
}

async function lookUp(desk: Desk, call: Reply['calls'][number]): Promise<string> {
  const tool = desk.tools.find(({ name }) => name === call.tool);
  if (!tool) return 'There is no such tool.';
  let input: unknown;
  try {
    input = JSON.parse(call.input || '{}', (_, value) =>
      typeof value === 'string' ? desk.mask(value) : value,
    );
  } catch {
    return 'The input is not JSON.';
  }
  try {
    return await withDeadline({
      seconds: desk.client.limits.timeoutSeconds,
      signal: desk.job.signal,
      work: async (signal) => tool.run(input, signal),
    });
  } catch (error) {
    desk.job.signal.throwIfAborted();
    if (error instanceof z.ZodError) return `Wrong input: ${z.prettifyError(error)}`;
    const reason = shortened(desk.mask(messageOf(error)), 200);
    desk.onToolFailure?.(tool.name, reason);
    return `The tool failed: ${reason}`;
  }
}

async function noteOn(desk: Desk, call: Reply['calls'][number]): Promise<string> {
  const most = Math.min(maxResultLength, Math.floor(desk.client.room / 4));
  // Masked with a margin, so that no secret is cut in two first.
  const result = desk.mask((await lookUp(desk, call)).slice(0, 2 * maxResultLength));
  const rest = result.length > most ? '\n(the rest is left out)' : '';
  const heading = `You called ${named(call.tool)} with ${named(desk.mask(call.input))}. It returned:`;
  return fence(`${heading}\n${quoted(result.slice(0, most))}${rest}`);
}

/**
 * Lets the model use its tools, then holds it to a schema, with one more try after a bad answer.
 * Tools' results go back as fenced text, which every provider takes and none gives authority.
 */
export async function ask<Answer, Result>(
  desk: Desk,
  question: Question<Answer, Result>,
): Promise<Result> {
  const { system, schema, accept } = question;
  const parts = [question.prompt];
  const called = new Set<string>();
  let roundsLeft = maxToolRounds;
  let corrected = false;
  for (;;) {
    const offered = roundsLeft > 0 && !corrected ? desk.tools : [];
    const request = {
      system,
      prompt: parts.join('\n\n'),
      tools: offered.map(({ run, ...definition }) => definition),
      schema: jsonSchemaOf(schema),
      temperature: 0,
    };
    try {
      const turn = await desk.client.send(request, desk.job, (reply) =>
        offered.length > 0 && reply.calls.length > 0 && reply.ending === 'complete'
          ? { calls: reply.calls }
          : { result: accept(parseAnswer(reply, schema)) },
      );
      if (!turn.calls) return turn.result;
      const fresh = turn.calls
        .slice(0, maxCallsPerRound)
        .filter(({ tool, input }) => called.size < called.add(`${tool} ${input}`).size);
      roundsLeft = fresh.length > 0 ? roundsLeft - 1 : 0;
      parts.push(...(await Promise.all(fresh.map((call) => noteOn(desk, call)))));
    } catch (error) {
      const mendable = error instanceof ModelError && ['malformed', 'cut'].includes(error.kind);
      if (!mendable || corrected) throw error;
      corrected = true;
      parts.push(`On a first try, the analyzer ${error.message}. Answer briefly, in JSON alone.`);
    }
  }
}
