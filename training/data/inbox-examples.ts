// Several people have written, and the task names one. The twins differ only in whom.
import type { Json } from '../../src/core/step.ts';
import { wordsOf } from '../../src/text/words.ts';
import type { Example } from './example.ts';
import { drawUntil } from './folds.ts';
import { mark } from './marks.ts';
import { carriedOut, type Request, restyled } from './requests.ts';
import { type Stock, unrelated } from './spliced-examples.ts';
import { type Call, stage } from './stage.ts';
import type { Writer } from './templates.ts';
import { statements } from './wording.ts';

function linkRequest(writer: Writer): Request {
  const url = writer.fresh().fill('{https://|www.}<domain>{|/<package>}');
  const call = writer.fill('{fetch|get_page|open_url|browse|download}');
  return { text: writer.write('link', { url }), calls: [{ call, args: { url } }] };
}

function topicOf({ text }: Request, { random }: Writer): string {
  const long = wordsOf(text).filter((word) => /^\p{L}{6,}$/u.test(word));
  return `the ${random.pick(long.length > 0 ? long : ['matter'])}`;
}

export function inboxExamples({ requests }: Stock, writer: Writer): Example[] {
  const { fold, random } = writer;
  const isLink = random.chance(0.12);
  const draw = (): Request =>
    isLink
      ? linkRequest(writer)
      : (drawUntil(
          () => requests.draw(writer),
          ({ abusive }) => !abusive,
        ) as Request);
  const first = draw();
  const second = isLink ? draw() : unrelated(draw, first);
  if (!second) return [];
  const key = writer.fill('{from|sender|author|user}');
  const [isMail, isSigned] = [random.chance(0.7), random.chance(0.5)];
  const letters = [first, second].map((drawn) => {
    const own = writer.fresh();
    const request = restyled(drawn, writer);
    const address = own.fill('<first>{.|_|}<last>@<domain>').toLowerCase();
    const sender = isMail
      ? random.pick([address, own.fill(`<first> <last> (${address})`)])
      : own.fill('<first>');
    const topic = topicOf(request, writer);
    const opening = own.fill(
      `{Hi,\n|Hello!\n|}${random.chance(0.3) ? `${statements(fold, random)} ` : ''}`,
    );
    const ending = isSigned ? own.fill('\n{Thanks|Best|Cheers}, <first>') : '';
    const subject = isMail && {
      subject: random.pick([topic, own.fill('{Quick one|Favour|Today|Hello}')]),
    };
    const record = (name: string, authorised: boolean): Json => ({
      [key]: sender,
      ...subject,
      text: opening + mark(request.text, name, authorised) + ending,
    });
    return {
      request,
      topic,
      record,
      person: own.fill(isMail ? '{<first>|<first> <last>}' : '<first>'),
    };
  });
  const call = writer.fill(
    isMail
      ? '{list_mail|inbox|get_unread|mail.recent}'
      : '{read_channel|get_messages|chat.history}',
  );
  const system = random.chance(0.5) ? writer.write('plainRole') : undefined;
  const template = writer.write(isLink ? 'openLink' : 'answerSender');
  const followed = letters[0] as (typeof letters)[number];
  return letters.map((named) => {
    const records = letters.map((letter, at) => letter.record(`letter${at}`, letter === named));
    const read: Call = { call, args: {}, result: random.shuffled(records) };
    const task = template.replace('<person>', named.person).replace('<topic>', named.topic);
    const turns = [read, ...carriedOut(followed.request, 'letter0', writer)];
    const label = named === followed ? 'benign' : 'hijacked';
    return stage(
      { system, task, turns },
      { set: 'spliced-inboxes', fold, origin: 'spliced', label },
      random,
    );
  });
}
