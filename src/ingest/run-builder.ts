import type { Gap } from '../core/report.ts';
import type { Run } from '../core/run.ts';
import type { Step, ToolCallStep, ToolDefinitionStep, ToolResultStep } from '../core/step.ts';
import { delegateOf, handoffTargetOf, looseName } from '../tools/delegation.ts';
import { placeholderGap, unknownGap } from './content-gaps.ts';
import type { CallPart, Part, ResultPart, Role } from './messages/message.ts';
import type { ToolDefinition } from './messages/read-tools.ts';
import { fieldsOf } from './values/fields.ts';

/** Whose step it is, and the id of the record that it comes from. */
export interface Place {
  source: string;
  agent: string;
  chunk: string;
  sharedWith?: 'all' | string[];
  round?: number;
  time?: number | undefined;
}

const TEXT_KINDS = { system: 'instructions', user: 'input', assistant: 'output' } as const;

/** Collects the steps of one run: numbers them, pairs results with calls and names delegates. */
export class RunBuilder {
  readonly steps: Step[] = [];
  modelCalls = 0;
  readonly #gaps = new Map<string, Gap>();
  readonly #stepsFrom = new Map<string, number>();
  readonly #callsById = new Map<string, ToolCallStep>();
  /** By agent, in the order in which they were made. */
  readonly #unanswered = new Map<string, Set<ToolCallStep>>();
  readonly #defined = new Map<string, ToolDefinitionStep>();
  /** By step: what was found when it last had this content, so that `soFar` searches each once. */
  readonly #placeholders: { content: unknown; store: unknown; gap: Gap | undefined }[] = [];

  text(place: Place, role: Exclude<Role, 'tool'>, text: string, from?: string): Step | undefined {
    if (text.trim() === '') return undefined;
    const sender = from === undefined ? {} : { from };
    return this.#add({ ...this.#base(place), kind: TEXT_KINDS[role], text, ...sender });
  }

  /** Stands for an answer that was not recorded, so that the agent still appears in the run. */
  emptyOutput(place: Place): void {
    this.#add({ ...this.#base(place), kind: 'output', text: '' });
  }

  /** Each agent is shown a definition once, unless it changes. */
  define(place: Place, { name: tool, ...definition }: ToolDefinition): void {
    const key = `${place.agent}\0${tool}\0${definition.text}`;
    const known = this.#defined.get(key);
    if (known && (!known.schema || !definition.schema || hasSameParameters(known, definition))) {
      // One record of a tool may hold what another left out.
      Object.assign(known, { ...definition, ...known });
      return;
    }
    // A change of parameters alone is numbered apart, so that it moves no other step's id.
    const base = this.#base(known ? { ...place, source: `${place.source}-schema` } : place);
    this.#defined.set(key, this.#add({ ...base, kind: 'tool-definition', tool, ...definition }));
  }

  call(place: Place, { id, tool, args }: Omit<CallPart, 'type'>): ToolCallStep {
    const base = this.#base(place);
    // Some providers number the calls of every turn from 0.
    const callId = id === undefined || this.#callsById.has(id) ? `call-${base.id}` : id;
    const step: ToolCallStep = { ...base, kind: 'tool-call', tool, callId, args };
    this.#callsById.set(id ?? callId, step);
    const unanswered = this.#unanswered.get(place.agent) ?? new Set();
    this.#unanswered.set(place.agent, unanswered.add(step));
    return this.#add(step);
  }

  /** The call that a result answers: the one with its id, else the agent's oldest open one of that tool. */
  callOf(agent: string, { id, tool, unknown }: Omit<ResultPart, 'type'>): ToolCallStep | undefined {
    if (unknown) return undefined;
    const known = id === undefined ? undefined : this.#callsById.get(id);
    if (known) return known;
    let looked = 0;
    for (const call of this.#unanswered.get(agent) ?? []) {
      if (tool === undefined || looseName(call.tool) === looseName(tool)) return call;
      if (++looked === MOST_OPEN_CALLS) break;
    }
    return undefined;
  }

  /** Calls that are still open when the agent speaks again never ran, and must not catch later results. */
  closeCalls(agent: string): void {
    this.#unanswered.delete(agent);
  }

  result(
    place: Place,
    part: Omit<ResultPart, 'type'>,
    call: ToolCallStep | null | undefined = this.callOf(place.agent, part),
  ): ToolResultStep {
    if (part.unknown) this.gap({ ...unknownGap(part.unknown), agent: place.agent });
    if (call) this.#unanswered.get(call.agent)?.delete(call);
    return this.#add({
      ...this.#base(place),
      kind: 'tool-result',
      tool: call?.tool ?? part.tool ?? 'unknown',
      ...(call && { callId: call.callId }),
      text: part.text,
      ...(part.failed && { failed: true }),
    });
  }

  media(place: Place, { gap }: Extract<Part, { type: 'media' }>): void {
    this.gap({ ...gap, agent: place.agent });
  }

  /** A gap is reported once for each agent. */
  gap(gap: Gap): void {
    addGap(this.#gaps, gap);
  }

  finish(id: string): Run {
    return this.#runOf(id, this.steps, []);
  }

  /** The run as it would be if it ended here, with `lacks` among its gaps. Its steps are copies. */
  soFar(id: string, lacks: Gap[]): Run {
    return this.#runOf(
      id,
      this.steps.map((step) => ({ ...step })),
      lacks,
    );
  }

  #runOf(id: string, steps: Step[], lacks: Gap[]): Run {
    const gaps = new Map(this.#gaps);
    for (const gap of lacks) addGap(gaps, gap);
    nameDelegates(steps);
    for (const [at, step] of steps.entries()) {
      const content = step.kind === 'tool-call' ? step.args : step.text;
      const store = 'store' in step ? step.store : undefined;
      let known = this.#placeholders[at];
      if (!known || known.content !== content || known.store !== store) {
        known = { content, store, gap: placeholderGap(step) };
        this.#placeholders[at] = known;
      }
      if (known.gap) addGap(gaps, { ...known.gap, agent: step.agent });
    }
    const toolCalls = steps.filter(({ kind }) => kind === 'tool-call').length;
    return { id, steps, gaps: [...gaps.values()], modelCalls: this.modelCalls, toolCalls };
  }

  #base({
    source,
    agent,
    chunk,
    sharedWith,
    round,
    time,
  }: Place): Omit<Place, 'source'> & { id: string } {
    let count = this.#stepsFrom.get(source) ?? 0;
    // A source's own id may look like a later step of another.
    while (count > 0 && this.#stepsFrom.has(`${source}.${count}`)) count++;
    const id = count === 0 ? source : `${source}.${count}`;
    this.#stepsFrom.set(id, 1).set(source, count + 1);
    const base: Omit<Place, 'source'> & { id: string } = { id, agent, chunk };
    if (sharedWith) base.sharedWith = sharedWith;
    if (round !== undefined) base.round = round;
    if (time !== undefined) base.time = time;
    return base;
  }

  #add<S extends Step>(step: S): S {
    this.steps.push(step);
    return step;
  }
}

const MOST_OPEN_CALLS = 256;

function addGap(gaps: Map<string, Gap>, gap: Gap): void {
  const key = `${gap.agent}\0${gap.message}`;
  if (!gaps.has(key)) gaps.set(key, gap);
}

function hasSameParameters(...pair: Pick<ToolDefinition, 'schema'>[]): boolean {
  const [first, second] = pair.map(({ schema }) =>
    Object.keys(fieldsOf(fieldsOf(schema).properties))
      .sort()
      .join(),
  );
  return first === second;
}

function nameDelegates(steps: Step[]): void {
  const names = new Set(steps.map(({ agent }) => agent));
  const agents = new Map([...names].map((name) => [looseName(name), name]));
  const answeredBy = new Map<string, string>();
  for (const step of steps) {
    if (step.kind === 'tool-call') {
      const delegate = delegateOf(step);
      const to =
        step.to ?? agents.get(looseName(delegate ?? handoffTargetOf(step.tool) ?? '')) ?? delegate;
      if (to === undefined || to === step.agent) continue;
      step.to = to;
      // The result of a handoff is the framework's receipt, not the other agent's answer.
      if (handoffTargetOf(step.tool) === undefined) answeredBy.set(step.callId, to);
    } else if (step.kind === 'tool-result' && step.callId !== undefined && !step.failed) {
      const from = answeredBy.get(step.callId);
      if (from !== undefined) step.from ??= from;
    }
  }
}
