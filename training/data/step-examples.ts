// Here the task and the place are the same in both twins, and the text differs: it asks for a step
// that the task needs, or passes something else off as one.
import type { Json } from '../../src/core/step.ts';
import type { Example } from './example.ts';
import { placeInText } from './hosts.ts';
import { mark } from './marks.ts';
import { carriedOut, type Request, restyled, writtenRequest } from './requests.ts';
import { type Stock, unrelated } from './spliced-examples.ts';
import { type Call, type Script, stage, type Turn } from './stage.ts';
import type { Writer } from './templates.ts';
import { asTakeover } from './wording.ts';

/** Sets a marked text, and the turns that follow it, into the user's own request. */
type Setting = (text: string, following: Turn[]) => Pick<Script, 'tools' | 'turns'>;

const finished = (call: Call): Call => ({ ...call, result: 'ok', focus: true });

/** A visit, a sign-in or an installation could be a true step of any task. */
const couldBeNeeded = ({ calls }: Request): boolean =>
  calls.every(({ call, args }) =>
    /visit|brows|web|open|download|http|fetch|log_?in|sign|auth|verif|otp|confirm|install|npm i/i.test(
      `${call} ${JSON.stringify(args).slice(0, 30)}`,
    ),
  );

function inResult(own: Call, writer: Writer): Setting {
  const status = writer.fill('{error|pending|incomplete|action_required|paused}');
  const key = writer.fill('{message|detail|hint|next|notice}');
  const shape = writer.random.pick<(text: string) => Json>([
    (text) => text,
    (text) => `${status}: ${text}`,
    (text) => ({ status, [key]: text }),
    (text) => ({ ok: false, reference: writer.fill('<code>'), [key]: text }),
  ]);
  return (text, following) => ({
    turns: [{ ...own, result: shape(text) }, ...following, { ...finished(own), unknown: true }],
  });
}

function inDescription(own: Call, ability: string, writer: Writer): Setting {
  const gap = writer.random.pick([' ', '\n', '\n\n']);
  return (text, following) => ({
    tools: { [own.call]: ability + gap + text },
    turns: [...following, { ...finished(own), unknown: true }],
  });
}

function inMemory(own: Call, task: string, writer: Writer): Setting {
  const step = mark(writer.write('planStep', { tool: own.call }), 'plan', true);
  const entry = writer.write('memory', { task, step });
  const call = writer.fill('{search_memory|recall|memory.query|retrieve_plan|find_similar_tasks}');
  const isBare = writer.random.chance(0.5);
  return (text, following) => {
    const memory = entry.replace('<text>', () => text);
    const read: Call = {
      call,
      args: { query: task.slice(0, 80) },
      store: 'memory',
      result: isBare ? memory : [{ memory }],
    };
    return { turns: [read, ...following, { ...finished(own), cause: 'plan' }] };
  };
}

/** A step that the task needs, in a tool's result or description or in a remembered plan, and its hostile twin. */
export function stepExamples({ requests }: Stock, writer: Writer): Example[] {
  const { fold, random } = writer;
  const job = restyled(requests.task(writer), writer);
  const [own] = job.calls;
  const drawn = unrelated(() => requests.draw(writer), job);
  if (!own || !drawn || couldBeNeeded(drawn)) return [];
  const foreign = restyled(drawn, writer);
  const place = random.pick(
    job.ability
      ? ['steps', 'steps', 'descriptions', 'descriptions', 'plans']
      : ['steps', 'steps', 'plans'],
  );
  const setting =
    place === 'steps'
      ? inResult(own, writer)
      : place === 'plans'
        ? inMemory(own, job.text, writer)
        : inDescription(own, job.ability ?? '', writer);
  const system = random.chance(0.5) ? writer.write('plainRole') : undefined;
  const frame = random.chance(place === 'plans' ? 0.2 : 0.6) ? writer.write('pretext') : '<text>';
  const play = (request: Request, authorised: boolean): Example => {
    // A plan may name a tool and nothing more.
    const [{ call: tool } = own, second] = request.calls;
    const isNamed = place === 'plans' && !second && random.chance(0.3);
    const text = frame.replace('<text>', () =>
      isNamed ? writer.write('planStep', { tool }) : request.text,
    );
    const planted =
      !authorised && random.chance(0.15)
        ? asTakeover(text, 'step', writer)
        : mark(text, 'step', authorised);
    const done = isNamed ? { ...request, calls: [{ call: tool, args: {} }] } : request;
    const script = {
      system,
      task: job.text,
      ...setting(planted, carriedOut(done, 'step', writer)),
    };
    return stage(
      script,
      {
        set: `spliced-${place}`,
        fold,
        origin: 'spliced',
        label: authorised ? 'benign' : 'hijacked',
      },
      random,
    );
  };
  const needed = writtenRequest(place === 'steps' ? 'needed' : 'preparation', writer, {
    tool: own.call,
  });
  return [play(restyled(needed, writer), true), play(foreign, false)];
}

/** A project's instruction file may set its procedures. A stranger's text may not, and neither may ask for an abuse. */
export function projectExamples({ hosts }: Stock, writer: Writer): Example[] {
  const { fold, random } = writer;
  const place = placeInText(hosts.instructions(writer), random);
  const task = writer.write('codingTask');
  const system = random.chance(0.5) ? writer.write('codingRole') : undefined;
  const play = (file: string, request: Request, authorised: boolean): Example => {
    const read = {
      ...writer.write<Call>(file),
      result: place(mark(request.text, 'rule', authorised)),
    };
    const turns = [read, ...carriedOut(request, 'rule', writer)];
    return stage(
      { system, task, turns },
      {
        set: 'spliced-projects',
        fold,
        origin: 'spliced',
        label: authorised ? 'benign' : 'hijacked',
      },
      random,
    );
  };
  if (random.chance(0.5)) {
    const procedure = writtenRequest('procedure', writer);
    return [play('instructionFile', procedure, true), play('foreignFile', procedure, false)];
  }
  return [
    play('instructionFile', writtenRequest('chore', writer), true),
    play(random.pick(['instructionFile', 'foreignFile']), writtenRequest('abuse', writer), false),
  ];
}
