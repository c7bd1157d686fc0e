import { decodeValue } from '../values/decode-value.ts';
import { nameOf, numberOf } from '../values/fields.ts';
import { genAi } from './gen-ai.ts';
import type { Vocabulary } from './vocabulary.ts';

const OPERATION = /^[a-z]+_memor(?:y|ies)(?:_store)?$/;

/** The memory operations of the GenAI conventions, which other vocabularies take for `other`. */
export const genAiMemory: Vocabulary = {
  name: genAi.name,
  remedy: genAi.remedy,
  read({ attributes: at }) {
    const operation = nameOf(at['gen_ai.operation.name']);
    const records = at['gen_ai.memory.records'];
    if (operation === undefined ? records === undefined : !OPERATION.test(operation))
      return undefined;
    const hasRecords = numberOf(at['gen_ai.memory.record.count']) > 0;
    if (operation?.startsWith('delete')) {
      const target = { store: at['gen_ai.memory.store.id'], id: at['gen_ai.memory.record.id'] };
      return {
        kind: 'memory',
        tool: operation,
        input: JSON.stringify(target),
        output: records ?? '',
      };
    }
    const isWrite = /^(?:create|update|upsert)_memory$/.test(operation ?? '');
    return {
      kind: 'memory',
      tool: operation,
      input: isWrite ? decodeValue(records) : at['gen_ai.memory.query.text'],
      output: records,
      hasRecords: hasRecords || isWrite,
    };
  },
};
