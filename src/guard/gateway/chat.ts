/** OpenAI's Chat Completions. */
import {
  asText,
  type Fields,
  fieldsOf,
  isFields,
  nameOf,
  numberOf,
  rowsOf,
} from '../../ingest/values/fields.ts';
import { callsIn, plainText } from './items.ts';
import { changes, type Protocol, type Verdict } from './protocol.ts';

/** A message or a delta with this text and these calls. */
function saying(message: Fields, text: string, calls: Fields[]): Fields {
  const { tool_calls: _calls, function_call: _call, ...rest } = message;
  const [first] = calls;
  const isSingle = first && !first.function && !first.custom;
  const kept = isSingle ? { function_call: first } : first && { tool_calls: calls };
  return { ...rest, content: text, ...(kept as Fields | undefined) };
}

function keptOf(choice: Fields, { stopped }: Verdict): Fields[] {
  return callsIn(fieldsOf(choice.message)).filter((call) => !stopped.has(call));
}

/** The likelihoods go, since they spell out what was taken away. */
function ending(choice: Fields, kept: Fields[]): Fields {
  const isOver = kept.length === 0 && /_calls?$/.test(asText(choice.finish_reason));
  return { ...choice, logprobs: null, ...(isOver && { finish_reason: 'stop' }) };
}

function noticeAfter(text: string, { notice }: Verdict): string {
  return text && notice ? `\n\n${notice}` : notice;
}

/** Adds a piece of a call to the call so far. Some servers repeat the name in every piece. */
function grow(call: Fields, piece: Fields): Fields {
  for (const [key, value] of Object.entries(piece)) {
    const old = call[key];
    if (value === null || value === '' || key === '__proto__') continue;
    const isMore = key === 'arguments' || key === 'input' || (key === 'name' && old !== value);
    if (isFields(value)) call[key] = grow(fieldsOf(old), value);
    else call[key] = isMore ? asText(old) + asText(value) : value;
  }
  return call;
}

function messageFrom(deltas: Fields[]): Fields {
  const calls: Fields[] = [];
  const open = new Map<number, Fields>();
  for (const { index, ...piece } of deltas.flatMap((delta) => rowsOf(delta.tool_calls))) {
    let call = open.get(numberOf(index));
    // Some servers number no call, and tell them apart by their ids.
    const isAnother = call?.id && piece.id && piece.id !== call.id;
    if (!call || (isAnother && nameOf(fieldsOf(piece.function).name))) {
      call = {};
      calls.push(call);
      open.set(numberOf(index), call);
    }
    grow(call, piece);
  }
  const single = deltas.map((delta) => delta.function_call).filter(isFields);
  return {
    content: deltas.map((delta) => plainText(delta.content)).join(''),
    tool_calls: calls,
    function_call: single.length > 0 ? single.reduce(grow, {}) : null,
  };
}

function deltasByChoice(events: Fields[]): Map<number, Fields[]> {
  const deltas = new Map<number, Fields[]>();
  for (const choice of events.flatMap((event) => rowsOf(event.choices))) {
    const own = deltas.get(numberOf(choice.index)) ?? [];
    own.push(fieldsOf(choice.delta));
    deltas.set(numberOf(choice.index), own);
  }
  return deltas;
}

export const chat: Protocol = {
  historyKey: 'messages',
  textType: 'text',

  turnsOf: (reply) =>
    rowsOf(reply.choices).map((choice) => {
      const message = fieldsOf(choice.message);
      return { text: plainText(message.content), calls: callsIn(message), hosted: [] };
    }),

  rewrite(reply, verdicts) {
    const choices = rowsOf(reply.choices).map((choice, at) => {
      const verdict = verdicts[at];
      if (!verdict || !changes(verdict)) return choice;
      const [message, kept] = [fieldsOf(choice.message), keptOf(choice, verdict)];
      const text = verdict.text ?? plainText(message.content);
      const said = saying(message, text + noticeAfter(text, verdict), kept);
      return { ...ending(choice, kept), message: said };
    });
    return { ...reply, choices };
  },

  holds: (event) =>
    rowsOf(event.choices).some(
      (choice) => choice.finish_reason || callsIn(fieldsOf(choice.delta)).length > 0,
    ),

  isLast: ({ data }) => data === '[DONE]',

  assemble(events) {
    const choices = [...deltasByChoice(events)].map(([index, deltas]) => {
      return { index, message: messageFrom(deltas) };
    });
    return { choices };
  },

  /** The first held piece of a choice says all that is left to say, and the others nothing. */
  rewriteHeld(held, reply, verdicts) {
    const unsent = deltasByChoice(held);
    const wholes = new Map(
      rowsOf(reply.choices).map((whole, at) => [whole.index, { whole, verdict: verdicts[at] }]),
    );
    const rewritten = (choice: Fields): Fields => {
      const index = numberOf(choice.index);
      const { whole, verdict } = wholes.get(index) ?? {};
      if (!whole || !verdict || !changes(verdict)) return choice;
      const [delta, kept, rest] = [
        fieldsOf(choice.delta),
        keptOf(whole, verdict),
        unsent.get(index),
      ];
      if (!rest) return { ...ending(choice, kept), delta: saying(delta, '', []) };
      unsent.delete(index);
      const text = verdict.text ?? asText(messageFrom(rest).content);
      const notice = noticeAfter(text || plainText(fieldsOf(whole.message).content), verdict);
      const numbered = kept.map((call, at) => ({ ...call, index: at }));
      return { ...ending(choice, kept), delta: saying(delta, text + notice, numbered) };
    };
    return held.map((event) =>
      event.choices ? { ...event, choices: rowsOf(event.choices).map(rewritten) } : event,
    );
  },
};
