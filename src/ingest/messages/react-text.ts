import { decodeArguments } from '../values/decode-value.ts';
import type { CallPart } from './message.ts';

const ACTION =
  /^[ \t*]{0,8}(?:Action(?: \d+)?|Function Name)[ *]{0,3}:([^\n]{1,200})\n\s{0,20}\*{0,2}(?:Action(?: \d+)?|Function) Input\*{0,2} ?:\*{0,2}/m;
const FINAL_ANSWER = /^[ \t*]{0,8}Final Answer\*{0,2}:/m;
const AFTER_INPUT =
  /\n[ \t*]{0,8}(?:Observation(?: \d+)?|Function Output|Thought|Final Answer|Action)\*{0,2}:/;
const OBSERVATION =
  /^\s*(?:Call id: \S+\s+)?\*{0,2}(?:Observation(?: \d+)?|Function Output)\*{0,2}:\*{0,2} ?/;

export interface ReactText {
  thought: string;
  call: CallPart;
  /** Whatever follows the call's input. */
  rest: string;
}

/** The first tool call that a model wrote as `Action:` and `Action Input:`. Give it a model's words only. */
export function readAction(text: string): ReactText | undefined {
  const action = text.includes(' Input') ? ACTION.exec(text) : null;
  if (!action) return undefined;
  const thought = text.slice(0, action.index);
  const tool = (action[1] ?? '').replace(/^[\s*`"'[]+|[\s*`"'\]]+$/g, '');
  // What stands in an answer is quoted, and no framework runs it.
  if (FINAL_ANSWER.test(thought) || /^(?:none|n\/a|)$/i.test(tool)) return undefined;
  const tail = text.slice(action.index + action[0].length);
  const end = AFTER_INPUT.exec(tail)?.index ?? tail.length;
  const input = tail
    .slice(0, end)
    .trim()
    .replace(/^```(?:json)?|```$/g, '')
    .trim();
  return {
    thought,
    call: { type: 'call', tool, args: decodeArguments(input) },
    rest: tail.slice(end),
  };
}

/** The result, if the text opens with `Observation:`. It runs to the end: nothing inside it is parsed. */
export function readObservation(text: string): string | undefined {
  const label = OBSERVATION.exec(text);
  return label ? text.slice(label[0].length) : undefined;
}
