import type { Vocabulary } from './vocabulary.ts';

/** BeeAI writes a span for each event of an operation (start, update, success, finish). One of each counts. */
export const beeai: Vocabulary = {
  name: 'beeai',
  remedy: 'Unset the OPENINFERENCE_HIDE_* variables.',
  read({ name, attributes: at }) {
    if ('beeai.version' in at)
      return { kind: 'agent', agent: typeof at.source === 'string' ? at.source : undefined };
    const path = /^((?:agent|backend|tool)(?:\.\w+)+)-\d+$/.exec(name)?.[1]?.split('.');
    if (!path || !('openinference.span.kind' in at)) return undefined;
    const [source, event] = [path[0], path.at(-1)];
    if (source === 'backend' && event === 'start') return { kind: 'model' };
    if (source !== 'tool' || (event !== 'success' && event !== 'error')) return { kind: 'other' };
    return { kind: 'tool', tool: path.at(-2), input: at['tool.parameters'], schema: {} };
  },
};
