import { createHash } from 'node:crypto';
import { crewAnswerOf, crewContextOf, crewRoleOf } from '../conversation/crewai-prompt.ts';
import type { Message, Part } from '../messages/message.ts';
import { decodeValue } from '../values/decode-value.ts';
import { asText } from '../values/fields.ts';
import { unwrapped } from '../values/unflatten.ts';
import { partsOf, readModelContent } from './model-content.ts';
import type { Span } from './span.ts';
import { readToolContent } from './tool-content.ts';
import type { Understanding } from './understand-span.ts';

/** A call continues another only if it begins within this many microseconds of that one's end. */
export const LONGEST_PAUSE = 10 * 60 * 1e6;

interface Mark<Trace> {
  trace: Trace;
  key: string;
  time: number;
  isUse: boolean;
}

/**
 * Links calls that are traces of their own, as under CrewAI's `akickoff` or with only the model
 * client instrumented. A later input repeats an earlier answer or result, word for word.
 */
export class LoneCalls<Trace> {
  readonly marks: Mark<Trace>[] = [];

  add(trace: Trace, span: Span, meaning: Understanding): void {
    const mark = (isUse: boolean, text: string): void => {
      const key = createHash('sha1').update(text).digest('base64');
      this.marks.push({ trace, key, time: isUse ? span.start : span.end, isUse });
    };
    if (meaning.kind === 'tool') {
      const { text } = readToolContent({ ...meaning, span });
      const inner = unwrapped(decodeValue(text), 'result');
      if (text) mark(false, `result:${asText(inner ?? text).trim()}`);
      return;
    }
    const { input, output } = readModelContent(meaning.accounts, meaning.accounts);
    const messages = input?.messages ?? [];
    const opening = (role: string): string =>
      textOf(messages.find((message) => message.role === role));
    const request = opening('user');
    const answer = partsOf(output?.messages ?? []);
    const previous = messages.findLastIndex(({ role }) => role === 'assistant');
    if (answer.length > 0) mark(false, `turn:${request}\0${signatureOf(answer)}`);
    if (previous >= 0) {
      mark(true, `turn:${request}\0${signatureOf(messages[previous]?.parts ?? [])}`);
      for (const part of partsOf(messages.slice(previous))) {
        if (part.type === 'result') mark(true, `result:${part.text.trim()}`);
      }
    }
    if (crewRoleOf(opening('system'), []) === undefined) return;
    mark(false, `answer:${crewAnswerOf(textOf(output?.messages[0]))}`);
    if (previous < 0) for (const text of crewContextOf(request)) mark(true, `answer:${text}`);
  }

  /** Pairs of a trace and the latest earlier one whose words it repeats. */
  links(): [later: Trace, earlier: Trace][] {
    const latest = new Map<string, Mark<Trace>>();
    const links: [Trace, Trace][] = [];
    for (const mark of this.marks.sort(
      (a, b) => a.time - b.time || Number(a.isUse) - Number(b.isUse),
    )) {
      const source = latest.get(mark.key);
      if (!mark.isUse) latest.set(mark.key, mark);
      else if (source && mark.time - source.time < LONGEST_PAUSE)
        links.push([mark.trace, source.trace]);
    }
    return links;
  }
}

function textOf(message: Message | undefined): string {
  return (message?.parts ?? []).map((part) => (part.type === 'text' ? part.text : '')).join('');
}

/** An answer as a later input repeats it: its calls, or its text without the appended observation. */
function signatureOf(parts: Part[]): string {
  const calls = parts.flatMap((part) => (part.type === 'call' ? [`${part.tool}:${part.id}`] : []));
  return (
    calls.join() || (textOf({ role: 'assistant', parts }).split('\nObservation', 1)[0] ?? '').trim()
  );
}
