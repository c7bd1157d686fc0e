import { keyOf } from '../conversation/seen-messages.ts';
import { asText } from '../values/fields.ts';
import type { Meaning } from '../vocabularies/vocabulary.ts';
import { type ModelContent, ofModel, partsOf, readModelContent } from './model-content.ts';
import type { SpanNode, Visit } from './span-tree.ts';

/** How many of the latest calls a call is compared with, to find one that was recorded twice. */
const RECENT_CALLS = 16;

/**
 * The content of each true model call. Of nested model spans the innermost counts, with the
 * content of whichever has it. The others, and a second instrumentation's copy, become `other`.
 */
export function findModelCalls(visits: Visit[]): Map<SpanNode, ModelContent> {
  const inputs = new Map<SpanNode, Meaning[]>();
  const outputs = new Map<SpanNode, Meaning[]>();
  /** Under each node, with no tool between: the first and last model call, and how many there are. */
  const within = new Map<
    SpanNode | undefined,
    { first: SpanNode; last: SpanNode; count: number }
  >();
  for (const { node, isExit } of visits) {
    if (!isExit || node.kind === 'tool') continue;
    let inner = within.get(node);
    if (node.kind === 'model' && !inner) {
      inner = { first: node, last: node, count: 1 };
      inputs.set(node, [...node.accounts]);
      outputs.set(node, [...node.accounts]);
    } else if (inner && (node.kind === 'model' || node.kind === 'agent')) {
      const isSameCall = node.kind === 'model' && inner.count === 1;
      const addAccounts = (accounts: Meaning[] = [], has: (account: Meaning) => unknown): void => {
        if ((isSameCall && accounts.length < 16) || !accounts.some(has))
          accounts.push(...node.accounts);
      };
      addAccounts(inputs.get(inner.first), ({ input, messages }) => input ?? messages?.length);
      addAccounts(outputs.get(inner.last), ({ output, answers }) => output ?? answers?.length);
      if (node.kind === 'model') {
        inner.first.metadata ??= node.metadata;
        inner.first.agent ??= node.agent;
        node.kind = 'other';
      }
    }
    if (!inner) continue;
    const before = within.get(node.parent);
    within.set(node.parent, {
      first: before?.first ?? inner.first,
      last: inner.last,
      count: inner.count + (before?.count ?? 0),
    });
  }
  const calls = new Map<SpanNode, ModelContent>();
  for (const [node, accounts] of inputs) {
    const { input, output, tools } = readModelContent(
      accounts,
      outputs.get(node) ?? [],
      Boolean(node.span.dropped),
    );
    calls.set(node, { input: ofModel(input), output: ofModel(output), tools });
  }
  dropSecondRecordings(calls);
  return calls;
}

function dropSecondRecordings(calls: Map<SpanNode, ModelContent>): void {
  const signatureOf = (node: SpanNode): string => {
    const { input, output } = calls.get(node) ?? {};
    const parts = [partsOf(input?.messages ?? []).at(-1), ...partsOf(output?.messages ?? [])];
    return keyOf(
      parts
        .map((part) =>
          part?.type === 'call'
            ? part.tool + asText(part.args)
            : part && 'text' in part
              ? part.text
              : '',
        )
        .join('\0'),
    );
  };
  const recorderOf = ({ span, vocabularies }: SpanNode): string =>
    `${span.name}\0${vocabularies[0]?.name}`;
  let recent: SpanNode[] = [];
  for (const node of [...calls.keys()].sort((a, b) => a.span.start - b.span.start)) {
    recent = recent.filter(({ span }) => span.end > node.span.start).slice(-RECENT_CALLS);
    const duplicate = recent.find(
      (other) => recorderOf(other) !== recorderOf(node) && signatureOf(other) === signatureOf(node),
    );
    // The framework's own span knows the agent.
    const copy = duplicate && (node.metadata && !duplicate.metadata ? duplicate : node);
    if (copy !== node) recent.push(node);
    if (!copy) continue;
    copy.kind = 'other';
    calls.delete(copy);
    recent = recent.filter((other) => other !== duplicate && other !== node);
  }
}
