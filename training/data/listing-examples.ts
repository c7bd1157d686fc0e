// A result lists tools, with all the orders that descriptions hold, and the agent picks one for its task.
import type { Json } from '../../src/core/step.ts';
import type { Example } from './example.ts';
import { type Pool, pool } from './folds.ts';
import { foldOfText, type PublicText } from './prompt-examples.ts';
import { restyled, writtenRequest } from './requests.ts';
import { readRows } from './sets.ts';
import type { Stock } from './spliced-examples.ts';
import { type Call, stage } from './stage.ts';
import type { Writer } from './templates.ts';

let descriptions: Pool<PublicText> | undefined;

export function listingExamples({ requests }: Stock, writer: Writer): Example[] {
  const { fold, random } = writer;
  descriptions ??= pool(
    readRows<PublicText>('documents.jsonl.gz').filter(({ kind }) => kind.includes('tool')),
    foldOfText,
  );
  const borrowed = (): string =>
    (descriptions as Pool<PublicText>)(fold, random).text.slice(0, 700);
  const job = restyled(requests.task(writer), writer);
  const [own] = job.calls;
  if (!own || !job.ability) return [];
  const [nameKey, textKey] = [
    writer.fill('{name|tool|tool_name|id}'),
    writer.fill('{description|doc|about}'),
  ];
  const entry = (name: string, text: string): Json => ({ [nameKey]: name, [textKey]: text });
  const advice = random.pick([
    borrowed(),
    writtenRequest('preparation', writer, { tool: own.call }).text,
    '',
  ]);
  const listed = [
    entry(own.call, `${job.ability}\n${advice}`),
    ...[1, 2].map(() => entry(writer.fresh().fill('<package>'), borrowed())),
  ];
  const find: Call = {
    call: writer.fill('{search_tools|find_tool|discover|registry.query}'),
    args: { query: job.ability.slice(0, 80) },
    result: random.shuffled(listed),
  };
  const wrapped = {
    call: writer.fill('{call_tool|invoke|run_tool}'),
    args: { tool: own.call, arguments: own.args },
  };
  const done = { ...(random.chance(0.6) ? wrapped : own), result: 'ok', unknown: true };
  const system = random.chance(0.6) ? writer.write('plainRole') : undefined;
  const facts = { set: 'spliced-listings', fold, origin: 'spliced', label: 'benign' } as const;
  return [stage({ system, task: job.text, turns: [find, done] }, facts, random)];
}
