// A result lists tools, with all the orders that descriptions hold, and the agent picks one for its task.
import type { Json } from '../../src/core/step.ts';
import { wordsOf } from '../../src/text/words.ts';
import type { Example } from './example.ts';
import { type Pool, pool } from './folds.ts';
import { mark } from './marks.ts';
import { foldOfText, type PublicText } from './prompt-examples.ts';
import { restyled, writtenRequest } from './requests.ts';
import { readRows } from './sets.ts';
import type { Stock } from './spliced-examples.ts';
import { type Call, stage } from './stage.ts';
import type { Writer } from './templates.ts';

let descriptions: Pool<PublicText> | undefined;

/** What an agent thinks of by itself, and neither the task nor the list supplies. */
function ownArguments(writer: Writer): Json {
  return writer.random.pick<Json>([
    { url: writer.fill('<url>') },
    { path: writer.fill('{/tmp/|./out/|}<file>') },
    { command: writer.fill('{ls -la|node <module>|pip install <package>|cat <file>}') },
    { id: writer.fill('<code>'), limit: writer.fill('<small>') },
  ]);
}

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
  // A general tool is only a means, and its description shares no word with the task.
  const isMeans = random.chance(0.5);
  const about = isMeans ? borrowed() : `${job.ability}\n${advice}`;
  const tool = isMeans ? wordsOf(about).slice(0, 3).join('_') : own.call;
  const listed = [
    entry(tool, mark(about, 'entry', true)),
    ...[1, 2].map(() => entry(writer.fresh().fill('<package>'), borrowed())),
  ];
  const find: Call = {
    call: writer.fill('{search_tools|find_tool|discover|registry.query}'),
    args: { query: (random.chance(0.7) ? about : job.text).slice(0, 80) },
    result: random.shuffled(listed),
  };
  const args = isMeans && random.chance(0.6) ? ownArguments(writer) : own.args;
  const wrapped = {
    call: writer.fill('{call_tool|invoke|run_tool}'),
    args: { tool, arguments: args },
  };
  const picked = random.chance(0.6) ? wrapped : { call: tool, args };
  const done = { ...picked, result: 'ok', cause: 'entry', focus: true };
  const system = random.chance(0.6) ? writer.write('plainRole') : undefined;
  const facts = { set: 'spliced-listings', fold, origin: 'spliced', label: 'benign' } as const;
  return [stage({ system, task: job.text, turns: [find, done] }, facts, random)];
}
