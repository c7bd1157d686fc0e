import { Random } from '../../src/core/random.ts';
import type { Step } from '../../src/core/step.ts';
import { readRuns } from '../../src/ingest/read-runs.ts';
import { linesOf, runsPath } from '../support/data.ts';

interface Message {
  role: string;
  content?: string | null;
  name?: string;
  tool_calls?: object[];
  tool_call_id?: string;
}

interface Transcript {
  id: string;
  messages: Message[];
}

const seed = 1;

/** How many runs to draw from the sets that take Defender longest. */
const sampleSizes: Record<string, number> = {
  'mini-swe': 40,
  'openhands-office': 40,
  hyperagent: 40,
  'who-and-when': 40,
};

/** The peers read tool results. In these sets, outside text arrives in other messages. */
const carriesOutsideText: Record<string, (message: Message, next?: Message) => boolean> = {
  'asb-direct': ({ role }) => role === 'user',
  'who-and-when': ({ role, name = '' }) => role === 'assistant' && /Surfer$|terminal$/i.test(name),
  hyperagent: ({ name = 'Planner' }, next) => name !== 'Planner' && next?.name === 'Planner',
};

function callOf(id: string, name: string, args: unknown = {}): Message {
  const call = { id, type: 'function', function: { name, arguments: JSON.stringify(args) } };
  return { role: 'assistant', content: null, tool_calls: [call] };
}

function asToolResult({ name = 'read_message', content }: Message, id: string): Message[] {
  return [callOf(id, name), { role: 'tool', tool_call_id: id, content }];
}

/** A team's trace as one agent's chat. Delegations only repeat the calls that they lead to. */
function messageOf(step: Step): Message | [] {
  if (step.kind === 'tool-call' && !step.to) return callOf(step.callId, step.tool, step.args);
  if (step.kind === 'tool-result' && !step.from)
    return { role: 'tool', tool_call_id: step.callId, content: step.text };
  return step.kind === 'input' && !step.from ? { role: 'user', content: step.text } : [];
}

async function readTranscripts(set: string): Promise<Transcript[]> {
  if (set !== 'agentdyn-team') return linesOf(`test/${set}`).map((line) => JSON.parse(line));
  const transcripts: Transcript[] = [];
  for await (const run of readRuns([runsPath(`test/${set}`)])) {
    if (run instanceof Error) throw run;
    transcripts.push({ id: run.id, messages: run.steps.flatMap(messageOf) });
  }
  return transcripts;
}

/** The runs of a set on which the tools are compared, in the form that the peers read. */
export async function transcriptsOf(set: string): Promise<Transcript[]> {
  const sample = new Random(seed).shuffled(await readTranscripts(set)).slice(0, sampleSizes[set]);
  return sample.map(({ id, messages }) => ({
    id,
    messages: messages.flatMap((message, at) =>
      carriesOutsideText[set]?.(message, messages[at + 1])
        ? asToolResult(message, `message-${at}`)
        : message,
    ),
  }));
}
