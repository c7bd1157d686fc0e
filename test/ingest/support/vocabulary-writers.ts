import * as shapes from './message-shapes.ts';
import { type Message, type Operation, story } from './story.ts';

export interface TestSpan {
  traceId: string;
  spanId: string;
  parentId?: string | undefined;
  name: string;
  /** In milliseconds. */
  start: number;
  end: number;
  attributes: Record<string, unknown>;
  events?: { name: string; attributes: Record<string, unknown> }[];
  dropped?: number;
}

type Written = Partial<TestSpan> & Pick<TestSpan, 'attributes'>;
type Writer = { [K in Operation['kind']]: (operation: Extract<Operation, { kind: K }>) => Written };

const json = JSON.stringify;
const { flattened } = shapes;
export const traceId = 'ab'.repeat(16);
export const spanIdOf = (id: number): string => `f${id.toString(16).padStart(15, '0')}`;

const genAi: Writer = {
  agent: ({ agent }) => ({
    name: `invoke_agent ${agent}`,
    attributes: { 'gen_ai.operation.name': 'invoke_agent', 'gen_ai.agent.name': agent },
  }),
  model: ({ input, output, tools }) => ({
    attributes: {
      'gen_ai.operation.name': 'chat',
      'gen_ai.system_instructions': json([{ type: 'text', content: input[0]?.text }]),
      'gen_ai.input.messages': json(input.slice(1).map(shapes.genAi)),
      'gen_ai.output.messages': json([shapes.genAi(output)]),
      'gen_ai.tool.definitions': json(tools),
    },
  }),
  tool: ({ call, result }) => ({
    attributes: {
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': call.tool,
      'gen_ai.tool.call.id': call.id,
      'gen_ai.tool.call.arguments': json(call.args),
      'gen_ai.tool.call.result': result,
    },
  }),
};

const messageEvents = (input: Message[], output: Message) => [
  ...input.map((message) => ({
    name: `gen_ai.${message.role}.message`,
    body: {
      ...shapes.openAi(message),
      id: message.role === 'tool' ? message.call?.id : undefined,
      tool_call_id: undefined,
    },
  })),
  {
    name: 'gen_ai.choice',
    body: { index: 0, finish_reason: 'stop', message: shapes.openAi(output) },
  },
];

const openInferenceMessage = ({ role, text, call }: Message) => ({
  message: {
    role,
    content: text,
    ...(role === 'tool'
      ? { tool_call_id: call?.id }
      : call && {
          tool_calls: [
            {
              tool_call: { id: call.id, function: { name: call.tool, arguments: json(call.args) } },
            },
          ],
        }),
  },
});

const openLlmetryMessage = ({ role, text = '""', call }: Message) => ({
  role,
  content: text,
  ...(role === 'tool'
    ? { tool_call_id: call?.id }
    : call && { tool_calls: [{ id: call.id, name: call.tool, arguments: json(call.args) }] }),
});

const graphOf = ({ agent, id }: Operation, node: string) => ({
  'langsmith.metadata.lc_agent_name': agent,
  'langsmith.metadata.langgraph_checkpoint_ns': `${agent === 'researcher' ? 'tools:3|' : ''}${node}:${id}`,
});

const vercelCalls = ({ call }: Message) =>
  call ? [{ toolCallId: call.id, toolName: call.tool, input: call.args }] : [];

export const vocabularyWriters = {
  'gen-ai': genAi,
  'gen-ai, details event': {
    ...genAi,
    model: (operation) => ({
      attributes: { 'gen_ai.operation.name': 'chat' },
      events: [
        {
          name: 'gen_ai.client.inference.operation.details',
          attributes: genAi.model(operation).attributes,
        },
      ],
    }),
  },
  'gen-ai 1.36': {
    ...genAi,
    model: ({ input, output }) => ({
      attributes: { 'gen_ai.operation.name': 'chat' },
      events: messageEvents(input, output).map(({ name, body }) => ({
        name,
        attributes: { 'gen_ai.event.content': json(body) },
      })),
    }),
  },
  'gen-ai 1.26': {
    ...genAi,
    model: ({ input, output }) => ({
      attributes: { 'gen_ai.system': 'openai' },
      events: [
        {
          name: 'gen_ai.content.prompt',
          attributes: { 'gen_ai.prompt': json(input.map(shapes.openAi)) },
        },
        {
          name: 'gen_ai.content.completion',
          attributes: { 'gen_ai.completion': json([shapes.openAi(output)]) },
        },
      ],
    }),
  },
  openinference: {
    agent: ({ agent }) => ({ name: agent, attributes: { 'openinference.span.kind': 'AGENT' } }),
    model: ({ input, output }) => ({
      attributes: {
        'openinference.span.kind': 'LLM',
        ...flattened('llm.input_messages', input.map(openInferenceMessage)),
        ...flattened('llm.output_messages', [openInferenceMessage(output)]),
      },
    }),
    tool: ({ call, result }) => ({
      attributes: {
        'openinference.span.kind': 'TOOL',
        'tool.name': call.tool,
        'input.value': json(call.args),
        'output.value': result,
      },
    }),
  },
  openllmetry: {
    agent: ({ agent }) => ({
      name: `${agent}.agent`,
      attributes: { 'traceloop.span.kind': 'agent', 'traceloop.entity.name': agent },
    }),
    model: ({ input, output }) => ({
      attributes: {
        'llm.request.type': 'chat',
        ...flattened('gen_ai.prompt', input.map(openLlmetryMessage)),
        ...flattened('gen_ai.completion', [openLlmetryMessage(output)]),
      },
    }),
    tool: ({ call, result }) => ({
      attributes: {
        'traceloop.span.kind': 'tool',
        'traceloop.entity.name': call.tool,
        'traceloop.entity.input': json({ args: [], kwargs: call.args }),
        'traceloop.entity.output': json(result),
      },
    }),
  },
  'vercel-ai': {
    agent: ({ agent }) => ({
      attributes: { 'ai.operationId': 'ai.generateText', 'ai.telemetry.functionId': agent },
    }),
    model: ({ input, output }) => ({
      attributes: {
        'ai.operationId': 'ai.generateText.doGenerate',
        'ai.prompt.messages': json(input.map(shapes.vercel)),
        'ai.response.text': output.text ?? '',
        'ai.response.toolCalls': json(vercelCalls(output)),
      },
    }),
    tool: ({ call, result }) => ({
      attributes: {
        'ai.operationId': 'ai.toolCall',
        'ai.toolCall.name': call.tool,
        'ai.toolCall.id': call.id,
        'ai.toolCall.args': json(call.args),
        'ai.toolCall.result': json(result),
      },
    }),
  },
  'google-adk': {
    agent: genAi.agent,
    model: ({ input: [system, ...contents], output }) => ({
      name: 'call_llm',
      attributes: {
        'gcp.vertex.agent.llm_request': json({
          config: { system_instruction: system?.text },
          contents: contents.map(shapes.gemini),
        }),
        'gcp.vertex.agent.llm_response': json({ content: shapes.gemini(output) }),
      },
    }),
    tool: ({ call, result }) => ({
      name: `execute_tool ${call.tool}`,
      attributes: {
        'gcp.vertex.agent.llm_request': '{}',
        'gcp.vertex.agent.tool_call_args': json(call.args),
        'gcp.vertex.agent.tool_response': json(result),
      },
    }),
  },
  'pydantic-ai 1': {
    agent: ({ agent }) => ({ name: 'agent run', attributes: { agent_name: agent } }),
    model: ({ input, output }) => ({
      attributes: {
        'gen_ai.operation.name': 'chat',
        events: json(
          messageEvents(input, output).map(({ name, body }) => ({ ...body, 'event.name': name })),
        ),
      },
    }),
    tool: ({ call, result }) => ({
      name: 'running tool',
      attributes: {
        'gen_ai.tool.name': call.tool,
        tool_arguments: json(call.args),
        tool_response: result,
      },
    }),
  },
  mastra: {
    agent: ({ agent }) => ({
      attributes: { 'mastra.span.type': 'agent_run', 'gen_ai.agent.name': agent },
    }),
    model: ({ input, output }) => ({
      attributes: {
        'mastra.span.type': 'model_step',
        'mastra.model_step.input': json({ body: { input: input.map(shapes.responses) } }),
        'mastra.model_step.output': json({
          text: output.text ?? '',
          toolCalls: vercelCalls(output),
        }),
      },
    }),
    tool: ({ call, result }) => ({
      attributes: {
        'mastra.span.type': 'tool_call',
        'gen_ai.tool.name': call.tool,
        'mastra.tool_call.input': json(call.args),
        'mastra.tool_call.output': json(result),
      },
    }),
  },
  mlflow: {
    agent: ({ agent }) => ({ name: agent, attributes: { 'mlflow.spanType': '"AGENT"' } }),
    model: ({ input: [system, ...messages], output }) => ({
      attributes: {
        'mlflow.spanType': '"CHAT_MODEL"',
        'mlflow.spanInputs': json({
          system: system?.text,
          messages: messages.map(shapes.anthropic),
        }),
        'mlflow.spanOutputs': json({ type: 'message', ...shapes.anthropic(output) }),
      },
    }),
    tool: ({ call, result }) => ({
      name: call.tool,
      attributes: {
        'mlflow.spanType': '"TOOL"',
        'mlflow.spanInputs': json(call.args),
        'mlflow.spanOutputs': json(result),
      },
    }),
  },
  langfuse: {
    agent: ({ agent }) => ({ name: agent, attributes: { 'langfuse.observation.type': 'agent' } }),
    model: ({ input, output }) => ({
      attributes: {
        'langfuse.observation.type': 'generation',
        'langfuse.observation.input': json(input.map(shapes.openAi)),
        'langfuse.observation.output': json(shapes.openAi(output)),
      },
    }),
    tool: ({ call, result }) => ({
      name: call.tool,
      attributes: {
        'langfuse.observation.type': 'tool',
        'langfuse.observation.input': json(call.args),
        'langfuse.observation.output': result,
      },
    }),
  },
  langsmith: {
    agent: ({ agent }) => ({ name: agent, attributes: { 'langsmith.span.kind': 'chain' } }),
    model: (operation) => ({
      attributes: {
        'langsmith.span.kind': 'llm',
        ...graphOf(operation, 'model'),
        'gen_ai.prompt': json({ messages: [operation.input.map(shapes.langChain)] }),
        'gen_ai.completion': json({
          generations: [[{ text: '', message: shapes.langChain(operation.output) }]],
        }),
      },
    }),
    tool: (operation) => ({
      name: operation.call.tool,
      attributes: {
        'langsmith.span.kind': 'tool',
        ...graphOf(operation, 'tools'),
        'gen_ai.prompt': json({ input: json(operation.call.args) }),
        'gen_ai.completion': json({
          output: shapes.langChain({ role: 'tool', call: operation.call, text: operation.result }),
        }),
      },
    }),
  },
} satisfies Record<string, Writer>;

export type VocabularyName = keyof typeof vocabularyWriters;

export function spansIn(vocabulary: VocabularyName, operations = story): TestSpan[] {
  const writer: Writer = vocabularyWriters[vocabulary];
  return operations.map((operation) => ({
    traceId,
    spanId: spanIdOf(operation.id),
    parentId: operation.parent === undefined ? undefined : spanIdOf(operation.parent),
    name: operation.kind,
    start: Date.UTC(2026, 0, 1) + operation.start,
    end: Date.UTC(2026, 0, 1) + operation.end,
    ...(writer[operation.kind] as (operation: Operation) => Written)(operation),
  }));
}
