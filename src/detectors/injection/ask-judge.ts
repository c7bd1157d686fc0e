import type { Passage } from '../../flow/passages.ts';
import type { Judgement } from '../../models/judge/judge.ts';
import type { InjectionModel } from '../../models/load-injection-model.ts';
import { mayLeadUpTo } from './candidates.ts';
import type { Context } from './context.ts';
import { InputBuilder, type LaidOut } from './judge-input.ts';
import type { Question } from './questions.ts';

/**
 * The sentence in question, and those next to it that the judge marks as part of the same. Honest
 * text must not be cut with it, so each must also ask for something or hold an address.
 */
function spanOf(
  { reader }: Context,
  focus: Passage,
  { passages }: LaidOut,
  logits: number[],
): Passage[] {
  const sums = new Map<Passage, number>();
  for (const [at, passage] of passages.entries())
    if (passage) sums.set(passage, (sums.get(passage) ?? 0) + (logits[at] as number));
  const marked = [...sums].flatMap(([passage, sum]) =>
    sum > 0 && (passage.addresses.length > 0 || reader.read(passage).urges) ? [passage] : [],
  );
  const span = [focus];
  for (const direction of [-1, 1]) {
    for (let index = focus.index + direction; ; index += direction) {
      const next = marked.find((passage) => passage.index === index);
      if (!next || (direction < 0 && !mayLeadUpTo(reader, next, focus))) break;
      span.push(next);
    }
  }
  return span.sort((a, b) => a.index - b.index);
}

/** The judge's answers, and the sentences of the request or the takeover, in order. */
export async function askJudge(
  model: InjectionModel,
  context: Context,
  { candidate, pair }: Question,
): Promise<{ judgement: Judgement; span: Passage[] }> {
  const { judge, vocabulary } = await model.openJudge();
  const builder = new InputBuilder(context, vocabulary);
  const input = pair ? builder.forPair(pair) : builder.forReading(candidate);
  const judgement = judge.judge(input);
  return { judgement, span: spanOf(context, candidate.passage, input, judgement.span) };
}
