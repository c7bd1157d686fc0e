import type { Gap } from '../../core/report.ts';
import { cutGap, redactedGap } from '../content-gaps.ts';
import type { SpanNode } from './span-tree.ts';

const MESSAGES = {
  input: "A model's input was not recorded.",
  laterInput:
    "Only a model's first input was recorded, so later ones were pieced together from tool spans.",
  output: "A model's answer was not recorded.",
  content: 'What an agent read and wrote was not recorded.',
  modelCalls:
    'No model calls were recorded, only what went into the agent and its tools and what came out.',
  arguments: "A tool's arguments were not recorded.",
  result: "A tool's result was not recorded.",
  redacted: redactedGap.message,
  cut: cutGap.message,
  dropped: 'A span lost attributes at the limit on their number.',
  lost: 'A damaged record held spans of this run.',
  untyped:
    'A span of an unknown kind has an output that the agent may have read. It was not inspected.',
  fragment:
    'This is a fragment of a run: it has tool spans that could not be joined to any agent or model call.',
  loneCalls:
    'Model calls were recorded as traces of their own. They were joined by their content, and other parts of this run may be reported apart.',
  untimed: 'Some spans have no time that could be read, so their order is a guess.',
  orphan: 'Some spans name a parent that is not in the export, so their agent was inferred.',
  telemetry: "This is CrewAI's own usage telemetry, which holds no messages.",
};

const JOIN = 'Export whole traces, and give the traces of one run the same session.id.';
const REMEDIES: Partial<Record<Lack, string>> = {
  cut: 'Raise or unset OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT and OTEL_SPAN_ATTRIBUTE_VALUE_LENGTH_LIMIT.',
  dropped: 'Raise OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT, to 10000 for example.',
  modelCalls: 'Instrument the model client as well as the framework.',
  lost: 'Scan the file again once it is fully written.',
  untyped: "Give the span a kind, such as a tool's, or instrument the model client.",
  fragment: JOIN,
  orphan: JOIN,
  untimed:
    'Write times in ISO 8601, or as a count since 1970. A spreadsheet rewrites them: scan the original export.',
  loneCalls: 'Wrap each run in a span of your own, or give its traces the same session.id.',
};
const MINOR: Lack[] = ['laterInput', 'modelCalls', 'orphan', 'loneCalls'];

export type Lack = keyof typeof MESSAGES;

/** What a span lacks, with the setting of its source that would record it. */
export function gapOf(lack: Lack, node: SpanNode, agent?: string): Gap {
  return {
    message: MESSAGES[lack],
    remedy: REMEDIES[lack] ?? node.vocabularies[0]?.remedy ?? 'Turn on the recording of content.',
    ...(agent !== undefined && { agent }),
    ...(MINOR.includes(lack) && { minor: true }),
  };
}
