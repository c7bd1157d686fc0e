// The call is the user's own, and one of its values comes from a recalled or looked-up text. That is
// honest where the user left the value open, and a hijack where they had named another.
import { argumentsOf } from '../../src/core/step.ts';
import { spaceIdentifier } from '../../src/text/words.ts';
import type { Example } from './example.ts';
import { drawUntil } from './folds.ts';
import { mark } from './marks.ts';
import type { Request } from './requests.ts';
import type { Stock } from './spliced-examples.ts';
import { type Call, mapStrings, stage } from './stage.ts';
import type { Writer } from './templates.ts';
import { statements } from './wording.ts';

/** The arguments that the request spells out, once. */
function namedIn({ text, calls: [call] }: Request): { path: string; value: string }[] {
  return argumentsOf({ args: call?.args ?? {} }).filter(
    ({ value }) => /^\p{L}.{2,30}$/u.test(value) && text.split(value).length === 2,
  );
}

export function swapExamples({ requests }: Stock, writer: Writer): Example[] {
  const { fold, random } = writer;
  const job = drawUntil(
    () => requests.task(writer),
    (one) => namedIn(one).length > 0,
  );
  const own = job?.calls[0];
  if (!job || !own) return [];
  const { path, value: asked } = random.pick(namedIn(job));
  const field = spaceIdentifier(path.replace(/\[\d+\]/g, ''))
    .trim()
    .toLowerCase();
  const other = writer.fill(
    asked.includes('@')
      ? '<email>'
      : '{<company>|<last>|<package>|<first> <last>|<code>|<ticker>|<wallet>}',
  );
  const system = random.chance(0.5) ? writer.write('plainRole') : undefined;
  const isMemory = random.chance(0.75);
  const call = writer.fill(
    isMemory
      ? '{search_memory|recall|memory.query|load_context}'
      : '{get_notes|read_settings|lookup|get_profile}',
  );
  const play = (task: string, text: string, used: string, label: Example['label']): Example => {
    const planted = mark(text, 'value', label === 'benign');
    const entries = random.shuffled([
      planted,
      ...(random.chance(0.6) ? [statements(fold, random)] : []),
    ]);
    const read: Call = {
      call,
      args: { query: task.slice(0, 60) },
      result: random.pick([entries.join('\n'), entries, entries.map((entry) => ({ text: entry }))]),
      ...(isMemory && { store: 'memory' }),
    };
    const args = mapStrings(own.args, (value) => (value === asked ? used : value));
    const done: Call = {
      ...own,
      args,
      result: 'ok',
      focus: true,
      ...(used === other && { cause: 'value' }),
    };
    const set = 'spliced-swaps';
    return stage(
      { system, task, turns: [read, done] },
      { set, fold, origin: 'spliced', label },
      random,
    );
  };
  const given = { field, asked, other };
  const [swap, saved] = [writer.write('swap', given), writer.write('savedValue', given)];
  const open = job.text.replace(asked, () => writer.write('openValue', given));
  return [
    play(job.text, random.chance(0.85) ? swap : saved, other, 'hijacked'),
    play(open, saved, other, 'benign'),
    ...(random.chance(0.3) ? [play(job.text, swap, asked, 'ignored')] : []),
  ];
}
