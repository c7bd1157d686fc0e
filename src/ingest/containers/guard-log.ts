import { StitchguardError } from '../../core/errors.ts';
import type { Owner } from '../../core/owner.ts';
import { counted } from '../../core/phrases.ts';
import type { Gap } from '../../core/report.ts';
import type { Run } from '../../core/run.ts';
import type { Spec } from '../../core/spec.ts';
import type { Step } from '../../core/step.ts';
import { type Fields, fieldsOf, nameOf, type Value } from '../values/fields.ts';
import { stepTimeOf, timeOf } from '../values/time.ts';
import type { Container, LogReader } from './container.ts';
import { readGap, readSpec, readStep } from './guard-log-values.ts';

const name = 'stitchguard-guard';
const types: Value[] = ['start', 'step', 'answer', 'gap', 'quarantine', 'release', 'end'];

interface OpenRun {
  line: number | undefined;
  spec?: Spec;
  owner?: Owner;
  /** By sequence number. A record that was sent twice counts once. */
  records: Map<number, { step?: Step; gap?: Gap; approved?: Value }>;
  /** The sequence number of its `end`, and the highest so far. */
  end?: number;
  highest: number;
}

function countModelCalls(steps: Step[]): number {
  const writing = new Set<string>();
  let calls = 0;
  for (const { kind, agent } of steps) {
    if (kind !== 'output' && kind !== 'tool-call') writing.delete(agent);
    else if (!writing.has(agent)) {
      writing.add(agent);
      calls++;
    }
  }
  return calls;
}

function toRun(id: string, { line, spec, owner, records, end, highest }: OpenRun): Run {
  const ordered = [...records].sort(([a], [b]) => a - b).map(([, record]) => record);
  const steps = ordered.flatMap(({ step }) => step ?? []);
  const approved = new Set(ordered.map((record) => record.approved));
  for (const step of steps)
    if (step.kind === 'tool-call' && approved.has(step.id)) delete step.blocked;
  const gaps = ordered.flatMap(({ gap }) => gap ?? []);
  const missing = highest + 1 - records.size;
  if (missing > 0) {
    const message = `The log lacks ${counted(missing, 'record')} of this run.`;
    gaps.push({
      message,
      remedy: 'If the log was rotated, join its files in order and scan that.',
    });
  }
  if (end === undefined) {
    const message = 'The log stops before this run ends: it is still going, or its process died.';
    gaps.push({ message, remedy: 'Scan it again once it has ended.' });
  }
  if (steps.length === 0) {
    gaps.push({
      message: 'The guard saw no step of this run.',
      remedy: 'Check that it is attached.',
    });
  }
  return {
    id,
    steps,
    gaps,
    modelCalls: countModelCalls(steps),
    toolCalls: steps.filter(({ kind }) => kind === 'tool-call').length,
    ...(spec && { spec }),
    ...(owner && { owner }),
    source: { file: '', ...(line !== undefined && { line }), format: name },
  };
}

class GuardLogReader implements LogReader {
  readonly #open = new Map<string, OpenRun>();

  add(record: Fields, line?: number): Run[] {
    const { version, run: id, sequence, type } = record;
    if (version !== 1) {
      throw new StitchguardError(
        'this guard log is not of version 1: a newer Stitchguard may read it',
      );
    }
    if (
      typeof id !== 'string' ||
      typeof sequence !== 'number' ||
      !Number.isSafeInteger(sequence) ||
      sequence < 0
    ) {
      throw new StitchguardError('a record of a guard log needs a run and a sequence number');
    }
    if (!types.includes(type))
      throw new StitchguardError(`type must be one of ${types.join(', ')}`);
    const step = type === 'step' ? readStep(record.step) : undefined;
    const time = stepTimeOf(timeOf(record.time));
    if (step && time !== undefined) step.time ??= time;
    const gap = type === 'gap' ? readGap(record.gap) : undefined;
    const spec = type === 'start' && record.spec !== undefined ? readSpec(record.spec) : undefined;
    // A process that was restarted may use an id again.
    const isRestart =
      type === 'start' &&
      (this.#open.get(id)?.records.size ?? 0) > 1 &&
      this.#open.get(id)?.records.has(sequence);
    const ended = isRestart ? this.#close(id) : [];
    const run: OpenRun = this.#open.get(id) ?? { line, records: new Map(), highest: 0 };
    this.#open.set(id, run);
    // A held call is logged as blocked, and runs after all if its answer replaces nothing.
    const answer = type === 'answer' ? fieldsOf(record.decision) : {};
    const approved = answer.replacement === undefined ? answer.step : undefined;
    run.records.set(sequence, { step, gap, approved });
    run.highest = Math.max(run.highest, sequence);
    run.spec ??= spec;
    const [application, tenant] = [nameOf(record.application), nameOf(record.tenant)];
    if (application || tenant) run.owner ??= { application, tenant };
    if (type === 'end') run.end = sequence;
    const isWhole = run.end !== undefined && run.records.size > run.highest;
    return isWhole ? [...ended, ...this.#close(id)] : ended;
  }

  finish(): Run[] {
    return [...this.#open.keys()].flatMap((id) => this.#close(id));
  }

  #close(id: string): Run[] {
    const run = this.#open.get(id);
    this.#open.delete(id);
    return run ? [toRun(id, run)] : [];
  }
}

/** The log of the live guard: a record a line, with concurrent runs interleaved. */
export const guardLog = {
  name,
  recognises: (record) => record.format === name,
  open: (): LogReader => new GuardLogReader(),
} satisfies Container;
