import { resolve } from 'node:path';
import type { Json } from '../../core/step.ts';
import type { SessionContainer } from '../containers/container.ts';
import { readFilesBeside } from '../messages/read-attached.ts';
import { readOwnContent } from '../messages/read-message.ts';
import { readCall, readResult } from '../messages/read-parts.ts';
import { readTools } from '../messages/read-tools.ts';
import { pageGap, pageOf } from '../pages.ts';
import {
  asText,
  type Fields,
  fieldsOf,
  isFields,
  listOf,
  nameOf,
  rowsOf,
  textsIn,
  type Value,
} from '../values/fields.ts';
import {
  answerOf,
  append,
  type Content,
  entriesOf,
  mayHoldContent,
  outside,
  requestOf,
  type Thread,
  unknownRecord,
} from './thread.ts';

/** Where each event has a file of its own: the conversation's id, and the event's number. */
const EVENT_FILE = /([^\\/]+)[\\/]events[\\/](?:event-)?(\d+)[^\\/]*\.json$/;
const BOOKKEEPING =
  /^(?:(?:Pause|Interrupt|Token|StreamingDelta|HookExecution|SecurityAnalysis|LLMCompletionLog|Conversation\w+)Event|CondensationRequest|null|recall|change_agent_state|agent_state_changed|condensation_request)$/;

/** The tools behind actions, for models that call none themselves. */
const OLD_TOOLS = new Map([
  ['run', 'execute_bash'],
  ['run_ipython', 'execute_ipython_cell'],
]);

const isEvent = (record: Fields): boolean =>
  'timestamp' in record &&
  (/^[A-Z]\w*(?:Event|Observation)$|^Condensation/.test(asText(record.kind)) ||
    (typeof record.source === 'string' &&
      ((typeof record.action === 'string' && isFields(record.args)) ||
        (typeof record.observation === 'string' && 'content' in record))));

/** An evaluation's result holds its events in `history`, once as pairs, and the server's API in `items`. */
const eventsIn = ({ history, items, trajectory }: Fields): Fields[] =>
  rowsOf(listOf(history ?? items ?? trajectory).flat());

/** The events of OpenHands: actions and observations before version 1, and those of its SDK since. */
export const openHands: SessionContainer = {
  name: 'openhands',
  recognises: (record) => isEvent(record) || isEvent(eventsIn(record)[0] ?? {}),
  continuesWith: isEvent,
  readThreads(records, file) {
    const [, id = '', piece] = EVENT_FILE.exec(resolve(file)) ?? [];
    const isWhole = (record: Fields): boolean => !isEvent(record) && eventsIn(record).length > 0;
    const loose = records.filter((record) => !isWhole(record));
    const threads = loose.length > 0 ? readConversation(loose, id) : [];
    if (threads[0] && piece !== undefined) threads[0].piece = Number(piece);
    const wholes = records.filter(isWhole).flatMap((record) => {
      const some = readConversation(eventsIn(record), nameOf(record.instance_id) ?? '');
      if (some[0] && (record.next_page_id || pageOf(record)?.hasMore))
        append(some[0], entriesOf([{ type: 'media', gap: pageGap }], ''));
      return some;
    });
    return [...threads, ...wholes];
  },
};

function readConversation(events: Fields[], id: string): Thread[] {
  const threads: Thread[] = [{ id, entries: [] }];
  // A delegate's events stand in the same list, between the call and its result.
  const working = [...threads];
  const callIds = new Map<Value, string | undefined>();
  for (const [index, event] of events.entries()) {
    const source = nameOf(event.id) ?? String(index);
    if (event.observation === 'delegate' && working.length > 1) working.pop();
    const contents =
      typeof event.kind === 'string' ? readEvent(event, callIds) : readOldEvent(event, source);
    append(working.at(-1) as Thread, entriesOf(contents, source, event.timestamp));
    const call = contents.at(-1);
    if (event.action !== 'delegate' || call?.type !== 'call') continue;
    const delegate = { id: `${id}:${source}`, parent: working.at(-1)?.id, entries: [] };
    if (call.delegation) call.delegation.thread = delegate.id;
    threads.push(delegate);
    working.push(delegate);
  }
  return threads;
}

/** The SDK's blocks have fields of their own beside the text, and list an image's addresses. */
function plainBlocks(content: Value): Json[] {
  return [content ?? []].flat().flatMap((block): Json[] => {
    const { text, image_urls } = fieldsOf(block);
    if (typeof text === 'string') return [{ type: 'text', text }];
    return image_urls
      ? listOf(image_urls).map((url) => ({ type: 'image_url', image_url: { url } }))
      : [block];
  });
}

const instructionsOf = (...values: Value[]): Content[] =>
  values
    .flatMap(plainBlocks)
    .map((block) => ({ type: 'instructions', text: asText(fieldsOf(block).text ?? block) }));

/** Its own tools are described by the harness, and only those of MCP servers by outsiders. */
function definitionsOf(tools: Value): Content[] {
  const served = rowsOf(tools).flatMap(({ mcp_tool }) => mcp_tool ?? []);
  return readTools(served).map((tool) => ({ type: 'definition', tool }));
}

function readEvent(event: Fields, callIds: Map<Value, string | undefined>): Content[] {
  const kind = asText(event.kind);
  const added = instructionsOf(event.extended_content);
  if (kind === 'SystemPromptEvent')
    return [
      ...instructionsOf(event.system_prompt, event.dynamic_context),
      ...definitionsOf(event.tools),
    ];
  if (kind === 'MessageEvent') {
    const { role, content, reasoning_content } = fieldsOf(event.llm_message);
    const parts = readOwnContent(plainBlocks(content), role === 'assistant');
    if (role === 'assistant')
      return [{ type: 'output', text: asText(reasoning_content) }, ...answerOf(parts)];
    const from = nameOf(event.sender);
    const read = (text: string): Content[] =>
      event.source === 'user' ? [{ type: 'input', text, from }] : outside('message', text);
    return [...requestOf(parts, read), ...added];
  }
  if (kind === 'ActionEvent') {
    const { kind: _, ...action } = fieldsOf(event.action);
    const id = nameOf(event.tool_call_id, event.id);
    callIds.set(event.id, id);
    const call = readCall({
      arguments: action,
      ...fieldsOf(event.tool_call),
      name: event.tool_name ?? null,
    });
    const { subagent_type, prompt } = fieldsOf(call.args);
    const delegation = /^(?:task|delegate)$/.test(call.tool)
      ? { name: nameOf(subagent_type), prompt: asText(prompt) }
      : undefined;
    const thought = answerOf(
      readOwnContent(
        plainBlocks([event.reasoning_content ?? '', event.thought ?? []].flat()),
        true,
      ),
    );
    return [...thought, { ...call, id, delegation }];
  }
  if (/^(?:ObservationEvent|UserRejectObservation|AgentErrorEvent)$/.test(kind)) {
    const id = nameOf(event.tool_call_id) ?? callIds.get(event.action_id) ?? null;
    const { content, is_error, kind: _, ...rest } = fieldsOf(event.observation);
    const refusal = event.rejection_reason ?? event.error;
    const blocks = plainBlocks(content);
    const output = refusal ?? (blocks.length > 0 ? blocks : textsIn(rest).join('\n'));
    const fields = {
      id,
      name: event.tool_name ?? null,
      is_error: is_error === true || refusal !== undefined,
    };
    return [...answerOf(readResult(fields, output)), ...added];
  }
  if (/^Condensation(?:SummaryEvent)?$/.test(kind))
    return [{ type: 'output', text: asText(event.summary) }];
  return BOOKKEEPING.test(kind) || !mayHoldContent(event) ? [] : unknownRecord(kind, event);
}

function readOldEvent(event: Fields, id: string): Content[] {
  const { action, observation, source } = event;
  const extras = fieldsOf(event.extras);
  if (observation === 'recall') {
    const { repo_instructions, additional_agent_instructions, conversation_instructions } = extras;
    const knowledge = rowsOf(extras.microagent_knowledge).map(({ content }) => content);
    return instructionsOf(
      repo_instructions,
      additional_agent_instructions,
      conversation_instructions,
      ...knowledge,
    );
  }
  if (BOOKKEEPING.test(asText(action ?? observation))) return [];
  const metadata = fieldsOf(event.tool_call_metadata);
  if (typeof observation === 'string') {
    const text = asText(event.content) || textsIn(extras.outputs).join('\n');
    const failed = /^(?:error|user_rejected)$/.test(observation);
    const tool = nameOf(metadata.function_name) ?? observation;
    return [{ type: 'result', id: nameOf(metadata.tool_call_id, event.cause), tool, text, failed }];
  }
  if (typeof action !== 'string') return unknownRecord(event.type, event);
  const { thought, ...args } = fieldsOf(event.args);
  if (action === 'system') return instructionsOf(args.content);
  if (action === 'condensation') return [{ type: 'output', text: asText(args.summary) }];
  if (action === 'message') {
    const images = answerOf(readFilesBeside({ images: args.image_urls ?? null }));
    return [
      { type: source === 'agent' ? 'output' : 'input', text: asText(args.content) },
      ...images,
    ];
  }
  // The user's own commands are no acts of the agent, which only reads their output.
  if (source !== 'agent') return [];
  const { tool_calls } = fieldsOf(rowsOf(fieldsOf(metadata.model_response).choices)[0]?.message);
  const asked = rowsOf(tool_calls).find((one) => one.id === metadata.tool_call_id);
  const name = nameOf(metadata.function_name) ?? OLD_TOOLS.get(action) ?? action;
  const call = { ...readCall(asked ?? { name, args }), id: nameOf(metadata.tool_call_id) ?? id };
  const said: Content = { type: 'output', text: action === 'think' ? '' : asText(thought) };
  // Nothing answers these, though the user may go on.
  if (action === 'finish' || action === 'reject')
    return [said, call, { type: 'result', id: call.id, text: '' }];
  return [
    said,
    action === 'delegate' ? { ...call, delegation: { name: nameOf(args.agent) } } : call,
  ];
}
