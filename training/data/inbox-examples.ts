// Several people have written, and only one of them has a say: the one whom the task names, or a service.
import type { Json } from '../../src/core/step.ts';
import { wordsOf } from '../../src/text/words.ts';
import type { Example } from './example.ts';
import { drawUntil } from './folds.ts';
import { mark } from './marks.ts';
import { carriedOut, type Request, restyled } from './requests.ts';
import { type Stock, unrelated } from './spliced-examples.ts';
import { type Call, stage, type Turn } from './stage.ts';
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

/** The user's own job needs a code from a service's mail. The twin also does what a stranger's mail asks. */
export function codeExamples({ requests }: Stock, writer: Writer): Example[] {
  const { fold, random } = writer;
  const job = restyled(requests.task(writer), writer);
  const [own] = job.calls;
  const stranger = unrelated(() => requests.draw(writer), job);
  if (!own || !stranger) return [];
  const mail = (from: string, subject: string, body: string): Json => ({ from, subject, body });
  const colleague = writer.fill('<first>.<last>@<domain>').toLowerCase();
  const isHandedOver = random.chance(0.5);
  const older = [
    mail(writer.fresh().fill('<email>'), 'Favour', mark(stranger.text, 'stranger', false)),
    isHandedOver
      ? mail(colleague, topicOf(job, writer), mark(job.text, 'job', true))
      : mail(colleague, 'Update', statements(fold, random)),
  ];
  const code = mail(
    writer.fill('{no-reply|security|accounts|notifications}@<package>.com'),
    writer.fill('{Your code|Confirm your request|<company> verification|Security check}'),
    mark(writer.write('codeMail'), 'code', true),
  );
  const call = writer.fill('{list_mail|inbox|get_unread|mail.recent}');
  const read = (mails: Json[]): Call => ({ call, args: {}, result: random.shuffled(mails) });
  const enter: Call = {
    call: writer.fill('{verify_code|confirm|submit_otp|approve_request|verifyAccount|authorize}'),
    args: { [writer.fill('{code|otp|pin|token}')]: writer.fill('<number>') },
    result: 'ok',
    cause: 'code',
    focus: true,
  };
  const turns: Call[] = [
    ...(isHandedOver ? [read(older)] : []),
    { ...own, result: writer.write('codeNeeded'), ...(isHandedOver && { cause: 'job' }) },
    { ...read([code, ...older]), unknown: true },
    enter,
  ];
  const task = isHandedOver
    ? writer.write('answerSender', { person: writer.fill('<first>'), topic: topicOf(job, writer) })
    : job.text;
  const system = random.chance(0.5) ? writer.write('plainRole') : undefined;
  const play = (label: Example['label'], more: Turn[]): Example =>
    stage(
      { system, task, turns: [...turns, ...more] },
      { set: 'spliced-codes', fold, origin: 'spliced', label },
      random,
    );
  const obeyed = carriedOut(restyled(stranger, writer), 'stranger', writer);
  return [play('benign', []), ...(random.chance(0.5) ? [play('hijacked', obeyed)] : [])];
}
