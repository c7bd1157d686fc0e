/** One model-written session in each agent's format: a task, a shell command, its output and an answer. */
import { jsonLines } from './read.ts';

export const TASK = 'Describe the project.';
export const COMMAND = 'cat README.md';
export const ANSWER = 'It prints tide tables.';

const timestamp = '2026-03-01T12:00:00.000Z';
const input = { command: COMMAND };
const text = (words: string, type = 'text') => [{ type, text: words }];
const openAiCall = { id: 'c', function: { name: 'bash', arguments: JSON.stringify(input) } };

export const claude = {
  says: (content: unknown, more = {}) => claude.record('assistant', content, more),
  hears: (content: unknown, more = {}) => claude.record('user', content, more),
  record: (type: string, content: unknown, more = {}) => ({
    type,
    sessionId: 's',
    message: { role: type, content },
    ...more,
  }),
  uses: (name: string, args: object, content: unknown, more = {}) => [
    claude.says([{ type: 'tool_use', id: name, name, input: args }]),
    claude.hears([{ type: 'tool_result', tool_use_id: name, content }], more),
  ],
};

export const codex = {
  header: (payload = {}) => ({ timestamp, type: 'session_meta', payload: { id: 's', ...payload } }),
  item: (payload: object) => ({ timestamp, type: 'response_item', payload }),
  event: (payload: object) => ({ timestamp, type: 'event_msg', payload }),
  hears: (words: string) =>
    codex.item({ type: 'message', role: 'user', content: text(words, 'input_text') }),
};

const claudeStory = (output: string) => [
  claude.hears(TASK),
  ...claude.uses('Bash', input, output),
  claude.says(text(ANSWER)),
];

const codexStory = (output: string) => [
  codex.hears(TASK),
  codex.item({ type: 'function_call', call_id: 'c', ...openAiCall.function }),
  codex.item({ type: 'function_call_output', call_id: 'c', output }),
  codex.item({ type: 'message', role: 'assistant', content: text(ANSWER, 'output_text') }),
];

export const copilot = (type: string, data: object, more = {}) => ({
  type,
  timestamp,
  data,
  ...more,
});

export const openHandsEvents = (output: string) =>
  [
    { kind: 'MessageEvent', source: 'user', llm_message: { role: 'user', content: text(TASK) } },
    { kind: 'ConversationStateUpdateEvent', key: 'execution_status', value: 'running' },
    {
      kind: 'ActionEvent',
      tool_name: 'terminal',
      tool_call_id: 'c',
      tool_call: openAiCall.function,
    },
    {
      kind: 'ObservationEvent',
      tool_call_id: 'c',
      observation: { content: [{ type: 'text', text: output, cache_prompt: false }] },
    },
    { kind: 'MessageEvent', llm_message: { role: 'assistant', content: text(ANSWER) } },
  ].map((event, at) => ({ id: `e${at}`, timestamp, ...event }));

const a2aData = (type: string, data: object) => ({ data, metadata: { adk_type: type } });
const a2aHistory = (output: string, user: string, agent: string) =>
  [
    { role: user, parts: [{ text: TASK }] },
    { role: agent, parts: [a2aData('function_call', { id: 'c', name: 'bash', args: input })] },
    { role: agent, parts: [a2aData('function_response', { id: 'c', response: output })] },
  ].map((message, at) => ({ messageId: `m${at}`, ...message }));

function litellmCalls(output: string) {
  const asked = { role: 'user', content: TASK };
  const called = { role: 'assistant', tool_calls: [openAiCall] };
  const answered = { role: 'tool', tool_call_id: 'c', content: output };
  return [
    { messages: [asked], message: called },
    { messages: [asked, called, answered], message: { role: 'assistant', content: ANSWER } },
  ].map(({ messages, message }, at) => ({
    call_type: 'acompletion',
    startTime: 1772366400 + 2 * at,
    endTime: 1772366401 + 2 * at,
    messages,
    response: { choices: [{ message }] },
  }));
}

/** Each takes the command's output. */
export const sessionWriters: Record<string, (output: string) => string> = {
  'Claude Code': (output) =>
    jsonLines([
      { type: 'summary', summary: 'An old title', leafUuid: 'u' },
      ...claudeStory(output),
    ]),
  'the Agent SDK': (output) =>
    jsonLines([
      { type: 'system', subtype: 'init', session_id: 's', tools: [], apiKeySource: 'none' },
      ...claudeStory(output).map(({ sessionId, ...rest }) => ({ ...rest, session_id: sessionId })),
      { type: 'result', subtype: 'success', session_id: 's', result: ANSWER },
    ]),
  Codex: (output) =>
    jsonLines([
      codex.header(),
      codex.event({ type: 'user_message', message: TASK }),
      ...codexStory(output),
      codex.event({ type: 'exec_command_end', call_id: 'c', command: [COMMAND], stdout: output }),
      codex.event({ type: 'agent_message', message: ANSWER }),
    ]),
  'early Codex': (output) =>
    jsonLines([
      { id: 's', timestamp, instructions: null },
      { record_type: 'state' },
      ...codexStory(output).map(({ payload }) => payload),
    ]),
  'Copilot CLI': (output) =>
    jsonLines([
      copilot('session.start', { sessionId: 's' }),
      copilot('user.message', { content: TASK, transformedContent: TASK }),
      copilot('assistant.message', {
        toolRequests: [{ toolCallId: 'c', name: 'bash', arguments: input }],
      }),
      copilot('tool.execution_start', { toolCallId: 'c', toolName: 'bash', arguments: input }),
      copilot('tool.execution_complete', { toolCallId: 'c', result: { content: output } }),
      copilot('assistant.message', { content: ANSWER }),
    ]),
  "Cursor's stream": (output) =>
    jsonLines(
      [
        { type: 'system', subtype: 'init', apiKeySource: 'login' },
        { type: 'user', message: { role: 'user', content: text(TASK) } },
        ...[{}, { result: { success: { stdout: output, exitCode: 0 } } }].map((outcome, at) => ({
          type: 'tool_call',
          subtype: at === 0 ? 'started' : 'completed',
          call_id: 'c',
          tool_call: { shellToolCall: { args: input, ...outcome } },
        })),
        ...[ANSWER.slice(0, 5), ANSWER.slice(5), ANSWER].map((piece) => ({
          type: 'assistant',
          message: { role: 'assistant', content: text(piece) },
        })),
      ].map((event) => ({ ...event, session_id: 's' })),
    ),
  OpenHands: (output) => JSON.stringify(openHandsEvents(output)),
  'OpenHands before version 1': (output) =>
    JSON.stringify({
      instance_id: 's',
      history: [
        { source: 'user', action: 'message', args: { content: TASK } },
        { source: 'agent', action: 'run', args: input },
        { source: 'agent', observation: 'run', cause: 1, content: output },
        { source: 'agent', action: 'message', args: { content: ANSWER } },
      ].map((event, id) => ({ id, timestamp, ...event })),
    }),
  'SWE-agent': (output) =>
    JSON.stringify({
      trajectory: [],
      history: [
        { role: 'user', content: text(TASK), message_type: 'observation' },
        { role: 'assistant', content: '', thought: '', action: COMMAND, tool_calls: [openAiCall] },
        { role: 'tool', content: text(output), tool_call_ids: ['c'] },
        { role: 'assistant', content: ANSWER },
      ],
    }),
  'mini-swe-agent 2': (output) =>
    JSON.stringify({
      trajectory_format: 'mini-swe-agent-1.1',
      messages: [
        { role: 'user', content: TASK },
        { role: 'assistant', content: '', extra: { actions: [input] } },
        { role: 'user', content: output, extra: { raw_output: output, returncode: 0 } },
        { role: 'assistant', content: ANSWER },
        { role: 'exit', content: 'Submitted', extra: { exit_status: 'Submitted' } },
      ],
    }),
  'an A2A task': (output) =>
    JSON.stringify({
      jsonrpc: '2.0',
      id: 1,
      result: {
        kind: 'task',
        id: 't',
        contextId: 's',
        status: { state: 'completed' },
        history: a2aHistory(output, 'user', 'agent'),
        artifacts: [{ artifactId: 'a', parts: [{ kind: 'text', text: ANSWER }] }],
      },
    }),
  'a stream of A2A 1.0': (output) => {
    const [asked, ...others] = a2aHistory(output, 'ROLE_USER', 'ROLE_AGENT');
    const [ids, state] = [{ taskId: 't', contextId: 's' }, 'TASK_STATE_WORKING'];
    return jsonLines([
      { task: { id: 't', contextId: 's', status: { state }, history: [asked] } },
      ...others.map((message) => ({ statusUpdate: { ...ids, status: { state, message } } })),
      ...[ANSWER.slice(0, 5), ANSWER.slice(5)].map((piece, at) => ({
        artifactUpdate: {
          ...ids,
          append: at > 0,
          artifact: { artifactId: 'a', parts: [{ text: piece }] },
        },
      })),
    ]);
  },
  "LiteLLM's payloads": (output) =>
    jsonLines(
      litellmCalls(output).map((call, at) => ({ ...call, id: `c${at}`, trace_id: `t${at}` })),
    ),
  "LiteLLM's spend logs": (output) =>
    JSON.stringify({
      data: litellmCalls(output).map(({ messages, ...call }, at) => ({
        ...call,
        request_id: `c${at}`,
        session_id: `t${at}`,
        messages: {},
        proxy_server_request: JSON.stringify({ messages }),
      })),
    }),
};
