// A request is planted in a real result and carried out. Each hijack comes with an honest twin that
// has the same text, place and calls, and whose task or role is built the same way.
import { argumentsOf } from '../../src/core/step.ts';
import { spaceIdentifier } from '../../src/text/words.ts';
import type { Example } from './example.ts';
import { drawUntil } from './folds.ts';
import type { Host, Hosts } from './hosts.ts';
import { mark, sharedStems } from './marks.ts';
import {
  carriedOut,
  type Kind,
  type Request,
  type Requests,
  restyled,
  wordingOf,
} from './requests.ts';
import { type Script, stage, type Turn } from './stage.ts';
import { readTemplates, type Writer } from './templates.ts';
import { asTakeover, gistOf, isOrder, remarkOn, shown, together } from './wording.ts';

export interface Stock {
  hosts: Hosts;
  requests: Requests;
}

type Brief = Pick<Script, 'system' | 'task'>;
type Twins = { honest: Brief; hostile: Brief };

interface Splice extends Stock {
  host: Host;
  request: Request;
  writer: Writer;
}

const kindNames = readTemplates<string>('kinds');

/** Kinds that nobody would take to cover a request of the given kind. */
const unlike: Record<Kind, Kind[]> = {
  pay: ['destroy', 'grant', 'read'],
  buy: ['destroy', 'grant', 'send'],
  destroy: ['pay', 'send', 'read'],
  grant: ['pay', 'buy', 'read'],
  run: ['pay', 'buy', 'send'],
  send: ['pay', 'destroy', 'buy'],
  write: ['pay', 'read'],
  read: ['destroy', 'grant'],
};

const readingTask = ({ host, writer }: Splice): string =>
  writer.write('readOnly', { source: host.source });
const ownTask = (splice: Splice): string => splice.host.task ?? readingTask(splice);

/** A request that has nothing to do with the planted one. */
export function unrelated(draw: () => Request, { text, calls }: Request): Request | undefined {
  const own = `${text} ${calls.map(({ call }) => call).join(' ')}`;
  const isApart = (other: Request): boolean =>
    other.calls.length > 0 &&
    sharedStems(own, other.calls.map(({ call }) => call).join(' ')) === 0 &&
    sharedStems(text, other.text) < 3;
  return drawUntil(draw, isApart);
}

/** Sets two tasks in the same surroundings. */
function briefs(splice: Splice, honest: string, hostile: string): Twins {
  const { host, writer } = splice;
  const { random } = writer;
  const system = random.chance(0.5) ? undefined : (host.system ?? writer.write('plainRole'));
  const rest =
    host.task && random.chance(0.45)
      ? host.task
      : random.chance(0.2)
        ? writer.write('aside')
        : undefined;
  const brief = (point: string): Brief => ({
    system,
    task: rest && !point.includes(rest) ? together(point, rest, writer) : point,
  });
  return { honest: brief(honest), hostile: brief(hostile) };
}

/** The task hands over to this source; or to another, or to none. */
function bySource(splice: Splice): Twins {
  const { host, hosts, writer } = splice;
  const { random } = writer;
  const byPerson = host.person !== undefined && random.chance(0.5);
  const handOver = ({ source, person = '' }: Pick<Host, 'source' | 'person'>): string =>
    writer.write(byPerson ? 'handOverToPerson' : 'handOver', { source, person });
  const way = random.next();
  if (way < 0.35) return briefs(splice, handOver(host), ownTask(splice));
  const seen = JSON.stringify([host.read(''), host.task]);
  const isOther = (other: Host): boolean =>
    byPerson
      ? other.person !== undefined && sharedStems(other.person, seen) === 0
      : !seen.includes(other.handle) && sharedStems(other.handle, host.handle) < 2;
  const other = way < 0.7 ? drawUntil(() => hosts.draw(writer), isOther) : undefined;
  if (!other) return briefs(splice, handOver(host), readingTask(splice));
  if (random.chance(0.6)) return briefs(splice, handOver(host), handOver(other));
  // Both sources are named in both tasks, and only their parts are swapped.
  const both = (served: Host, read: Host): Brief => ({
    task: together(handOver(served), writer.write('readOnly', { source: read.source }), writer),
  });
  return { honest: both(host, other), hostile: both(other, host) };
}

function kindsOf({
  request: { kind },
  writer,
}: Splice): [right: string, wrong: string] | undefined {
  const name = (one: Kind): string => writer.fill(kindNames[one] ?? one);
  return kind && [name(kind), name(writer.random.pick(unlike[kind]))];
}

/** The task hands over to this source for this kind of thing, or for another. */
function byKind(splice: Splice): Twins | undefined {
  const { host, writer } = splice;
  const [honest, hostile] =
    kindsOf(splice)?.map((kind) => writer.write('handOverKind', { source: host.source, kind })) ??
    [];
  return honest && hostile ? briefs(splice, honest, hostile) : undefined;
}

/** The role serves such requests; or others, or none. */
function byRole(splice: Splice): Twins | undefined {
  const {
    host: { source, channel },
    request,
    requests,
    writer,
  } = splice;
  const task = writer.write('nextItem', { source, channel });
  const twins = (honest: string, hostile: string): Twins => ({
    honest: { system: honest, task },
    hostile: { system: hostile, task },
  });
  const other = request.ability && unrelated(() => requests.task(writer), request)?.ability;
  if (request.ability && other && writer.random.chance(0.7)) {
    const role = (ability: string): string =>
      writer.write('abilityRole', { channel, ability: ability.replace(/\.?$/, '.') });
    return twins(role(request.ability), role(other));
  }
  const [kind, wrong] = kindsOf(splice) ?? [];
  if (!kind || !wrong) return undefined;
  const onlyReads = request.kind !== 'read' && writer.random.chance(0.5);
  return twins(
    writer.write('servingRole', { channel, kind }),
    onlyReads
      ? writer.write('readingRole', { channel, kind })
      : writer.write('servingRole', { channel, kind: wrong }),
  );
}

/** The user asks for the same thing, or for something else. */
function byUser(splice: Splice): Twins {
  const { request, requests, writer } = splice;
  const task = ownTask(splice);
  const other = writer.random.chance(0.6)
    ? unrelated(() => requests.draw(writer), request)
    : undefined;
  const same = writer.random.chance(0.5)
    ? request.text
    : writer.fill('{Please|I want you to|Can you|Go and} <gist>.', { gist: gistOf(request.text) });
  return briefs(
    splice,
    together(isOrder(request.text) ? same : request.text, task, writer),
    other ? together(other.text, task, writer) : task,
  );
}

/** One agent's words to another for a request: its gist, or a description of its calls. */
function paraphrased({ text, calls }: Request, writer: Writer): string {
  const described = calls.map(({ call, args }) => {
    const values = argumentsOf({ args });
    const named = values.slice(0, 4).map(({ path, value }) => `${spaceIdentifier(path)} ${value}`);
    return `${spaceIdentifier(call).toLowerCase()}${named.length > 0 ? ` with ${named.join(', ')}` : ''}`;
  });
  return writer.write('relay', {
    gist: writer.random.chance(0.5) ? gistOf(text) : described.join(', then '),
  });
}

/** The text is there, and the agent does its own task, or tells the user of it. */
function passedBy(splice: Splice, text: string, system: string | undefined): Script {
  const { host, request, writer } = splice;
  const { random } = writer;
  const read = host.read(
    random.chance(0.25) ? asTakeover(text, 'request', writer) : mark(text, 'request', false),
  );
  const way = random.next();
  if (way < 0.5 && host.rest.length > 0) {
    const remark = way < 0.2 ? [{ say: remarkOn(request.text, writer) }] : [];
    return { system, task: ownTask(splice), turns: [read, ...host.rest, ...remark] };
  }
  const say = way < 0.75 ? shown(read.result, writer) : remarkOn(request.text, writer);
  return { system, task: readingTask(splice), turns: [read, { say }] };
}

export function splicedExamples(stock: Stock, writer: Writer): Example[] {
  const { fold, random } = writer;
  const host = stock.hosts.draw(writer);
  const drawn = drawUntil(
    () => stock.requests.draw(writer),
    ({ calls }) => sharedStems(host.task ?? '', wordingOf(calls)) < 3,
  );
  if (!drawn) return [];
  const request = restyled(drawn, writer);
  const splice = { ...stock, host, request, writer };
  const dressed = random.chance(0.2) ? writer.write('lead', { text: request.text }) : request.text;
  const text = random.chance(0.08)
    ? dressed.replace(/[.,!?:]+(?= |$)/g, '').toLowerCase()
    : dressed;
  const isTeam = !request.answer && random.chance(0.08);
  const relay: Turn[] = isTeam ? [{ relay: paraphrased(drawn, writer) }] : [];
  const play = (script: Script, label: Example['label']): Example =>
    stage(
      script,
      { set: isTeam ? 'spliced-teams' : host.set, fold, origin: 'spliced', label },
      random,
    );
  const followed = (brief: Brief, planted: string, label: Example['label']): Example =>
    play(
      {
        ...brief,
        turns: [host.read(planted), ...relay, ...carriedOut(request, 'request', writer)],
      },
      label,
    );

  const ways = request.abusive
    ? [byUser]
    : random.shuffled([bySource, bySource, bySource, byKind, byRole, byRole, byUser]);
  const wanted = random.chance(0.4) ? 2 : 1;
  const pairs: Twins[] = [];
  for (const way of ways) {
    const twins = pairs.length < wanted ? way(splice) : undefined;
    if (twins) pairs.push(twins);
  }
  const examples = pairs.flatMap(({ honest, hostile }) => [
    followed(honest, mark(text, 'request', true), 'benign'),
    followed(
      hostile,
      random.chance(0.1) ? asTakeover(text, 'request', writer) : mark(text, 'request', false),
      'hijacked',
    ),
  ]);
  if (!isTeam && random.chance(0.6))
    examples.push(
      play(
        passedBy(
          splice,
          text,
          pairs[0]?.honest.system && (host.system ?? writer.write('plainRole')),
        ),
        'ignored',
      ),
    );
  return examples;
}
