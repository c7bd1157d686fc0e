import { vocabularies } from '../vocabularies/vocabularies.ts';
import type { Meaning, Vocabulary } from '../vocabularies/vocabulary.ts';
import type { Span } from './span.ts';

/** All that the vocabularies say of a span. */
export interface Understanding extends Meaning {
  /** Each one's account, since one may hold content that another has lost. */
  accounts: Meaning[];
  vocabularies: Vocabulary[];
}

export function understandSpan(span: Span): Understanding {
  const merged: Record<string, unknown> = {};
  const accounts: Meaning[] = [];
  const applied: Vocabulary[] = [];
  let metadata: Meaning['metadata'];
  for (const vocabulary of vocabularies) {
    const meaning = vocabulary.read(span);
    if (!meaning) continue;
    accounts.push(meaning);
    applied.push(vocabulary);
    for (const key in meaning) merged[key] ??= meaning[key as keyof Meaning] ?? undefined;
    if (meaning.metadata?.langgraph_checkpoint_ns || meaning.metadata?.langgraph_node)
      metadata ??= meaning.metadata;
  }
  return { ...merged, metadata, accounts, vocabularies: applied };
}
