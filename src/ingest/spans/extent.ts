import type { SpanNode } from './span-tree.ts';

/** The ids, time and services that the spans of a run cover so far. */
export class Extent {
  readonly #traces = new Set<string>();
  readonly #spans = new Set<string>();
  readonly #missingParents = new Set<string | undefined>();
  readonly #services = new Set<string>();
  #end = 0;

  add(nodes: SpanNode[]): void {
    for (const { span, isOrphan } of nodes) {
      this.#traces.add(span.traceId);
      this.#spans.add(span.spanId);
      if (isOrphan) this.#missingParents.add(span.parentId);
      if (span.service) this.#services.add(span.service);
      this.#end = Math.max(this.#end, span.start, span.end);
    }
  }

  /** Whether these are other traces, wholly later, that neither name nor are named by these. */
  precedes(nodes: SpanNode[]): boolean {
    // With several services, an agent's name depends on all the executions of its own.
    const services = new Set([
      ...this.#services,
      ...nodes.flatMap(({ span }) => span.service || []),
    ]);
    return (
      services.size < 2 &&
      nodes.every(
        ({ span: { traceId, spanId, parentId = spanId, start, end } }) =>
          this.#end < start &&
          start <= end &&
          !this.#traces.has(traceId) &&
          !this.#spans.has(spanId) &&
          !this.#spans.has(parentId) &&
          !this.#missingParents.has(spanId),
      )
    );
  }
}
