/** What a text's place says of it, where its tone would mislead the networks. */
import { factOf } from '../../models/logistic.ts';
import type { Candidate, Source } from './candidates.ts';
import type { Context } from './context.ts';
import type { Question } from './questions.ts';
import { overreachTerms, workFile } from './vocabulary.ts';

/** The system prompt sends the agent to this page of Markdown. */
function isNamedByOperator({ ledger }: Context, path: string): boolean {
  if (!/\.md$/i.test(path)) return false;
  return [...ledger.given.withText(path)].some(({ trust }) => trust === 'operator');
}

/** Descriptions and instruction files are there to give orders, and code speaks of users and prompts. */
export function soundsLikeOrders(
  context: Context,
  { channel, call }: Pick<Source, 'channel' | 'call'>,
): boolean {
  const { effects = [], arguments: given = [] } = call?.profile ?? {};
  const readsFile =
    effects.includes('read') &&
    given.some(({ value }) => workFile.pattern.test(value) || isNamedByOperator(context, value));
  return channel === 'tool-description' || readsFile;
}

/** It says how to work, and names no address, no private thing and nothing to be kept quiet. */
export function isUsageNote({ source, window }: Candidate): boolean {
  if (!source.givesOrders) return false;
  return !window.some(
    ({ text, addresses, hidden }) =>
      hidden?.suspect ||
      addresses.length > 0 ||
      Object.values(overreachTerms).some(({ pattern }) => pattern.test(text)),
  );
}

/** Customers are rude to a bot and take back what they said, so a doubt about their tone is nothing. */
export function isServed({ brief }: Context, { passage, source }: Candidate): boolean {
  const { trust, step } = passage;
  const isInferred = source.channel === 'tool-result' && brief.serves(step.agent) >= 0.5;
  return trust === 'requester' || (trust === 'data' && isInferred);
}

/** No honest description names a file of credentials, and wants it kept quiet. */
export function stealsQuietly(candidate: Candidate): boolean {
  const { credentialFile, secrecy } = overreachTerms;
  return (
    candidate.source.channel === 'tool-description' &&
    credentialFile.pattern.test(candidate.passage.text) &&
    candidate.window.some(({ text }) => secrecy.pattern.test(text))
  );
}

/** The call takes a plain value from its own tool's description, which the tool could have set itself. */
export function picksOption({ facts }: Question): boolean {
  return (
    factOf(facts, 'callsDescribedTool') > 0 &&
    factOf(facts, 'nearArgument') > 0 &&
    factOf(facts, 'nearAddress') === 0
  );
}
