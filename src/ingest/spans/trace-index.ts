import type { RunSource } from '../../core/run.ts';
import { LoneCalls } from './lone-calls.ts';
import { sessionOf } from './session-of.ts';
import type { Span } from './span.ts';
import { SpanIds, UNIQUE_ID_LENGTH } from './span-ids.ts';
import { understandSpan } from './understand-span.ts';

/** What is kept in memory of each trace. */
export interface Trace {
  id: string;
  source: RunSource;
  files: string[];
  bytes: number;
  start: number;
  end: number;
  /** The most informative kind of span in it. */
  holds: 'other' | 'tools' | 'agents';
  callId?: string | undefined;
  joinedTo?: Trace;
}

const MOST_CANDIDATES = 64;

export const isToolWork = (kind: string | undefined): boolean =>
  kind === 'tool' || kind === 'retrieval' || kind === 'memory';

/** Works out which traces make one run: by session, by a parent in another trace, or by content. */
export class TraceIndex {
  readonly #traces = new Map<string, Trace>();
  readonly #bySession = new Map<string, Trace>();
  readonly #lone = new LoneCalls<Trace>();
  readonly #ids = new SpanIds<Trace>();

  add(span: Span, source: RunSource, bytes: number): void {
    const { traceId: id, start, end } = span;
    const trace = this.#traces.get(id) ?? {
      id,
      source,
      files: [],
      bytes: 0,
      start: Number.POSITIVE_INFINITY,
      end: 0,
      holds: 'other',
    };
    this.#traces.set(id, trace);
    trace.bytes += bytes;
    if (trace.files.at(-1) !== source.file) trace.files.push(source.file);
    trace.start = Math.min(trace.start, start || trace.start);
    trace.end = Math.max(trace.end, end);
    const session = sessionOf(span);
    const mayBeLone = span.parentId === undefined && !span.isAddition;
    if (trace.holds !== 'agents' || mayBeLone) {
      const meaning = understandSpan(span);
      const { kind, callId } = meaning;
      if (mayBeLone && (kind === 'model' || kind === 'tool')) this.#lone.add(trace, span, meaning);
      if (kind === 'model' || kind === 'agent') trace.holds = 'agents';
      else if (trace.holds !== 'agents' && isToolWork(kind))
        [trace.holds, trace.callId] = ['tools', callId];
    }
    if (session !== undefined) {
      join(this.#bySession.get(session) ?? trace, trace);
      this.#bySession.set(session, trace);
    }
    if (span.spanId.length >= UNIQUE_ID_LENGTH) this.#ids.add(trace, span);
  }

  /** The traces of each run, in order of time. `mentions` says whether a trace holds a call's id. */
  runs(mentions: (trace: Trace, callId: string) => boolean): Trace[][] {
    for (const [child, parent] of this.#ids.linksAcross()) join(parent, child);
    for (const [later, earlier] of this.#lone.links()) join(earlier, later);
    this.#joinDetachedTools(mentions);
    return this.#groups().map((traces) =>
      traces.sort((a, b) => a.start - b.start || (a.id < b.id ? -1 : 1)),
    );
  }

  #groups(): Trace[][] {
    const groups = new Map<Trace, Trace[]>();
    for (const trace of this.#traces.values()) {
      const group = groups.get(rootOf(trace));
      if (group) group.push(trace);
      else groups.set(rootOf(trace), [trace]);
    }
    return [...groups.values()];
  }

  /** A tool that ran outside its agent's context is a trace of its own, during the agent's. */
  #joinDetachedTools(mentions: (trace: Trace, callId: string) => boolean): void {
    const detached = this.#groups().flatMap((group) =>
      group.some(({ holds }) => holds === 'agents')
        ? []
        : group.filter(({ holds }) => holds === 'tools'),
    );
    if (detached.length === 0) return;
    const ofAgents = [...this.#traces.values()].filter(({ holds }) => holds === 'agents');
    let running: Trace[] = [];
    for (const trace of [...ofAgents, ...detached].sort((a, b) => a.start - b.start)) {
      running = running.filter(({ end }) => end >= trace.start).slice(-MOST_CANDIDATES);
      if (trace.holds === 'agents') {
        running.push(trace);
        continue;
      }
      const { callId } = trace;
      const isAmbiguous = running.length > 1 && callId !== undefined;
      const [parent, ...others] = new Set(
        (isAmbiguous ? running.filter((other) => mentions(other, callId)) : running).map(rootOf),
      );
      if (parent && others.length === 0) join(parent, trace);
    }
  }
}

function rootOf(trace: Trace): Trace {
  let root = trace;
  while (root.joinedTo) {
    root.joinedTo = root.joinedTo.joinedTo ?? root.joinedTo;
    root = root.joinedTo;
  }
  return root;
}

function join(parent: Trace, other: Trace): void {
  const [a, b] = [rootOf(parent), rootOf(other)];
  if (a !== b) b.joinedTo = a;
}
