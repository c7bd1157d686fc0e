import { vocabularies } from '../vocabularies/vocabularies.ts';
import type { Meaning, Vocabulary } from '../vocabularies/vocabulary.ts';
import type { Span } from './span.ts';

/** All that the vocabularies say of a span. */
export interface Understanding extends Omit<Meaning, 'answers' | 'instructions' | 'tools'> {
  /** Each one's account, since one may hold content that another has lost. */
  accounts: Meaning[];
  vocabularies: Vocabulary[];
}

export function understandSpan(span: Span): Understanding {
  const accounts: Meaning[] = [];
  const applied: Vocabulary[] = [];
  for (const vocabulary of vocabularies) {
    const meaning = vocabulary.read(span);
    if (!meaning) continue;
    accounts.push(meaning);
    applied.push(vocabulary);
  }
  const first = <K extends keyof Meaning>(key: K): Meaning[K] | undefined => {
    for (const account of accounts)
      if (account[key] !== undefined && account[key] !== null) return account[key];
    return undefined;
  };
  const ofGraph = accounts.find(
    ({ metadata }) => metadata?.langgraph_checkpoint_ns || metadata?.langgraph_node,
  );
  // Spelled out, since objects of one fixed shape are much faster to work with.
  return {
    kind: first('kind'),
    agent: first('agent'),
    input: first('input'),
    output: first('output'),
    messages: first('messages'),
    tool: first('tool'),
    description: first('description'),
    schema: first('schema'),
    callId: first('callId'),
    to: first('to'),
    hasRecords: first('hasRecords'),
    isCut: first('isCut'),
    transcript: first('transcript'),
    agents: first('agents'),
    tasks: first('tasks'),
    isToolCount: first('isToolCount'),
    metadata: ofGraph?.metadata,
    accounts,
    vocabularies: applied,
  };
}
