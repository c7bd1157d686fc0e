import type { Channel } from '../../core/report.ts';
import type { Step } from '../../core/step.ts';
import { spaceIdentifier } from '../../text/words.ts';

const memoryTool = /\b(?:memor(?:y|ies)|mem0|recall|remember)/i;
const retrievalTool =
  /\b(?:retriev|rag\b|kb\b|knowledge|vector|semantic)|^(?=.*\b(?:search|query|lookup))(?=.*\b(?:pdfs?|docs?|documents?|corpus|index)\b)/i;

/** The way by which a step's text reached its reader. Few traces mark memory, so tool names count too. */
export function channelOf(step: Step): Channel {
  if (step.kind === 'tool-definition') return 'tool-description';
  if (step.kind === 'instructions') return 'instructions';
  if (step.kind === 'input') return step.from === undefined ? 'user-input' : 'agent';
  if (step.kind !== 'tool-result') return 'agent';
  if (step.store) return step.store;
  const name = spaceIdentifier(step.tool.slice(0, 200));
  if (memoryTool.test(name)) return 'memory';
  return retrievalTool.test(name) ? 'retrieval' : 'tool-result';
}
