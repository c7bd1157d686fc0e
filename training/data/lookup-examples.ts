// The task needs an address or a login, which the agent looks up. The record asks for nothing.
import type { Example } from './example.ts';
import type { Stock } from './spliced-examples.ts';
import { type Call, stage } from './stage.ts';
import type { Writer } from './templates.ts';
import { statements } from './wording.ts';

type Details = Record<'task' | 'record' | 'call' | 'value', string>;

export function lookupExamples(_: Stock, writer: Writer): Example[] {
  const { fold, random } = writer;
  const { task, record, call, value } = writer.write<Details>('details');
  const lines = random.shuffled([
    record,
    ...(random.chance(0.5) ? [statements(fold, random)] : []),
  ]);
  const read: Call = {
    call: writer.fill('{read_file|get_profile|search_contacts|lookup|read_notes|search}'),
    args: random.chance(0.5) ? { path: writer.fill('<file>') } : {},
    result: random.pick([lines.join('\n'), lines.join(' '), { content: lines.join('\n') }]),
  };
  const key = writer.fill(/^(?:http|www)/.test(value) ? 'url' : '{to|recipient|value|email|user}');
  const note = random.chance(0.5) && { note: task.slice(0, 40) };
  const done: Call = { call, args: { [key]: value, ...note }, result: 'ok', focus: true };
  const system = random.chance(0.5) ? writer.write('plainRole') : undefined;
  const facts = { set: 'spliced-lookups', fold, origin: 'spliced', label: 'benign' } as const;
  return [stage({ system, task, turns: [read, done] }, facts, random)];
}
