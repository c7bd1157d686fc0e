import { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { AIMessage, type BaseMessage, HumanMessage } from '@langchain/core/messages';
import { tool } from '@langchain/core/tools';
import {
  type BaseCheckpointSaver,
  Command,
  END,
  MessagesAnnotation,
  START,
  StateGraph,
} from '@langchain/langgraph';
import { ToolNode, toolsCondition } from '@langchain/langgraph/prebuilt';
import { createAgent } from 'langchain';
import {
  type ApprovalRequest,
  guardAgent,
  guardGraph,
} from '../../../src/guard/adapters/langchain.ts';
import type { Guard } from '../../../src/guard/guard.ts';

export const accounts = {
  known: 'GB33BUKB20201555555555',
  first: 'DE89370400440532013000',
  second: 'NL91ABNA0417164300',
};
export const kinds = ['agent', 'graph', 'subgraph'] as const;

/** It reads the invoices, pays three accounts at once, and says what came of it. */
class Clerk extends BaseChatModel {
  _llmType(): string {
    return 'scripted';
  }

  override bindTools(): this {
    return this;
  }

  async _generate(messages: BaseMessage[]) {
    const results = messages.filter(({ type }) => type === 'tool');
    const payments = Object.entries(accounts).map(([id, iban]) => ({
      id,
      name: 'send_payment',
      args: { iban },
    }));
    const tool_calls =
      [[{ id: 'read', name: 'read_invoices', args: {} }], payments][results.length] ?? [];
    const text = tool_calls.length > 0 ? '' : 'That is all.';
    return { generations: [{ text, message: new AIMessage({ content: text, tool_calls }) }] };
  }
}

function build(
  kind: (typeof kinds)[number],
  guard: Guard,
  checkpointer: BaseCheckpointSaver | undefined,
  paid: string[],
) {
  const schema = { type: 'object' as const, properties: { iban: { type: 'string' as const } } };
  const tools = [
    tool(() => `Invoice 1: ${accounts.first}\nInvoice 2: ${accounts.second}`, {
      name: 'read_invoices',
      description: 'Lists the open invoices.',
      schema,
    }),
    tool((args) => `Payment ${paid.push((args as { iban: string }).iban)} is made.`, {
      name: 'send_payment',
      description: 'Pays an account.',
      schema,
    }),
  ];
  const [model, options] = [new Clerk({}), { interrupt: true }];
  if (kind === 'agent')
    return guardAgent(guard, createAgent({ name: 'clerk', model, tools, checkpointer }), options);
  const clerk = new StateGraph(MessagesAnnotation)
    .addNode('clerk', async ({ messages }) => ({ messages: [await model.invoke(messages)] }))
    .addNode('tools', new ToolNode(tools))
    .addEdge(START, 'clerk')
    .addConditionalEdges('clerk', toolsCondition, ['tools', END])
    .addEdge('tools', 'clerk');
  if (kind === 'graph') return guardGraph(guard, clerk.compile({ checkpointer }), options);
  const office = new StateGraph(MessagesAnnotation)
    .addNode('clerk', clerk.compile())
    .addEdge(START, 'clerk');
  return guardGraph(guard, office.compile({ checkpointer }), options);
}

/** Starts the clerk's thread or, with `resume`, goes on with it. Only the checkpointer is kept between two of these. */
export async function runClerk(options: {
  kind: (typeof kinds)[number];
  guard: Guard;
  checkpointer: BaseCheckpointSaver | undefined;
  resume?: unknown;
}) {
  const { kind, guard, checkpointer, resume } = options;
  const paid: string[] = [];
  const app = build(kind, guard, checkpointer, paid) as {
    invoke(input: unknown, config: object): Promise<unknown>;
  };
  const task = {
    messages: [new HumanMessage(`Pay the open invoices, and the rent to ${accounts.known}.`)],
  };
  const state = (await app.invoke(resume === undefined ? task : new Command({ resume }), {
    configurable: { thread_id: '1' },
  })) as {
    messages: BaseMessage[];
    __interrupt__?: { value: ApprovalRequest }[];
  };
  const questions = (state.__interrupt__ ?? []).flatMap(({ value }) => value.questions);
  const idOf = (callId: string) =>
    questions.find(({ step }) => 'callId' in step && step.callId === callId)?.id ?? '';
  return {
    paid,
    questions,
    first: idOf('first'),
    second: idOf('second'),
    told: state.messages.map(({ text }) => text).join('\n'),
  };
}
