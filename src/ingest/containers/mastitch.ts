import { StitchguardError } from '../../core/errors.ts';
import type { Run } from '../../core/run.ts';
import type { Spec, TaskSpec } from '../../core/spec.ts';
import type { Json } from '../../core/step.ts';
import { delegateOf, looseName } from '../../tools/delegation.ts';
import { Conversation } from '../conversation/conversation.ts';
import { textMessage, unknownMessage } from '../messages/message.ts';
import { readCompletion } from '../messages/read-completion.ts';
import { readParts } from '../messages/read-parts.ts';
import { readPrompt } from '../messages/read-prompt.ts';
import { type Place, RunBuilder } from '../run-builder.ts';
import { asText, type Fields, fieldsOf, nameOf } from '../values/fields.ts';
import { stepTimeOf, timeOf } from '../values/time.ts';
import type { EventContainer } from './container.ts';

/** A log of the LumiMAS monitoring layer. Its times overlap and go backwards, so the list's order counts. */
export const mastitch: EventContainer = {
  name: 'mastitch',
  recognises: (record) => typeof record['Event Name'] === 'string',
  readEvents(events, id) {
    const log = new Log();
    for (const [index, event] of events.entries()) log.read(fieldsOf(event), String(index));
    return log.finish(events, id);
  },
};

const REMEDY = 'Log the "Input" and "Output" of every LLM-Call event.';

interface Execution {
  agent: string;
  chunk: string;
  start: Place;
  task: string;
  hasModelCall: boolean;
}

class Log {
  readonly #builder = new RunBuilder();
  readonly #conversation = new Conversation(this.#builder);
  /** By agent id, the innermost last. */
  readonly #running = new Map<string, Execution[]>();
  readonly #roles = new Map<string, string>();
  readonly #tasks: TaskSpec[] = [];
  #latest: Execution | undefined;

  read(event: Fields, source: string): void {
    const name = event['Event Name'];
    const key = nameOf(event['Agent ID'], event['Agent Role']) ?? '';
    if (name === 'Agent-Started') this.#start(event, key, source);
    else if (name === 'Agent-Finished') this.#end(this.#running.get(key)?.pop());
    else if (name === 'LLM-Call' || name === 'Tool-Usage') {
      const execution =
        this.#running.get(key)?.at(-1) ??
        (key ? undefined : this.#latest) ??
        this.#start(event, key, source);
      const time = stepTimeOf(timeOf(event['Start Time']));
      const place = { source, agent: execution.agent, chunk: execution.chunk, time };
      if (name === 'Tool-Usage') this.#readToolUsage(event, place);
      else this.#readModelCall(event, place);
      execution.hasModelCall ||= name === 'LLM-Call';
    } else if (!/^(?:Application-(?:Started|Ended)|Error-Event)$/.test(asText(name))) {
      this.#builder.gap({
        message: 'The log has events of an unknown kind, which were not read.',
        remedy: REMEDY,
        minor: !('Input' in event || 'Output' in event),
      });
    }
  }

  finish(events: Json[], id: string): Run {
    for (const execution of [...this.#running.values()].flat()) this.#end(execution);
    for (const place of this.#conversation.unanswered.values()) this.#lacks(place, 'output');
    if (this.#roles.size === 0) throw new StitchguardError('the log has no event of an agent');
    const run = this.#builder.finish(id);
    const spec = this.#specOf(fieldsOf(fieldsOf(events[0])['Additional Attributes']));
    return spec ? { ...run, spec } : run;
  }

  #start(event: Fields, key: string, source: string): Execution {
    const agent = nameOf(event['Agent Role'], this.#roles.get(key), key) ?? 'assistant';
    const chunk = `${agent}@${source}`;
    const task = asText(event['Task Description']);
    const execution = { agent, chunk, start: { source, agent, chunk }, task, hasModelCall: false };
    const expectedOutput = nameOf(fieldsOf(event['Additional Attributes'])['Expected output']);
    // Without an expected output the "task" is only the user's input, which is not configuration.
    if (expectedOutput) this.#tasks.push({ description: task.trim(), expectedOutput, agent });
    this.#roles.set(key, agent);
    const running = this.#running.get(key) ?? [];
    running.push(execution);
    this.#running.set(key, running);
    this.#latest = execution;
    return execution;
  }

  #end(execution: Execution | undefined): void {
    if (!execution || execution.hasModelCall) return;
    this.#builder.text(execution.start, 'user', execution.task);
    this.#lacks(execution.start, 'model calls');
  }

  #readModelCall({ Input: input, Output: output }: Fields, place: Place): void {
    this.#builder.modelCalls++;
    if (!input) this.#lacks(place, 'input');
    const messages = (typeof input === 'object' && readPrompt(input)?.messages) || [
      input && typeof input === 'object'
        ? unknownMessage(input)
        : textMessage('user', asText(input)),
    ];
    const asker = this.#askerOf(place);
    this.#conversation.readInput(place, messages, asker);
    const isRecorded = output !== undefined && output !== null;
    this.#conversation.readOutput(
      place,
      isRecorded ? (readCompletion(output) ?? readParts(output)) : undefined,
    );
  }

  /** The agent whose latest call delegates to this one, if this one has not begun yet. */
  #askerOf({ agent }: Place): string | undefined {
    const last = this.#builder.steps.at(-1);
    if (last?.kind !== 'tool-call' || last.agent === agent) return undefined;
    return looseName(delegateOf(last) ?? '') === looseName(agent) ? last.agent : undefined;
  }

  #readToolUsage(event: Fields, place: Place): void {
    const { calls } = this.#conversation;
    const tool = nameOf(event['Tool Name']) ?? 'unknown';
    const requested =
      calls.requestOf({ tool, chunk: place.chunk }) ??
      calls.unread(place.chunk).find(({ hasRun }) => !hasRun);
    (requested ?? calls.request(place, { tool, args: {} })).hasRun = true;
    if (requested) return;
    this.#builder.gap({
      agent: place.agent,
      message:
        'The log has no arguments or results of tools, so they were read only as part of the prompts.',
      remedy: 'Record the run with an OpenTelemetry instrumentation.',
      minor: true,
    });
  }

  #lacks(place: Place, what: string): void {
    this.#builder.emptyOutput(place);
    this.#builder.gap({
      agent: place.agent,
      message: `The log lacks an agent's ${what}.`,
      remedy: REMEDY,
    });
  }

  #specOf(application: Fields): Spec | undefined {
    const names = Object.values(fieldsOf(application.Agents)).flatMap((role) => nameOf(role) ?? []);
    if (names.length === 0 && this.#tasks.length === 0) return undefined;
    const agents = [...new Set(names)].map((name) => ({ name, role: name }));
    return { partial: true, agents, tasks: this.#tasks, tools: [] };
  }
}
