import type { Renderer } from './renderer.ts';
import { visibleJson } from './visible.ts';

/** A report a line. */
export function jsonlRenderer(): Renderer {
  return { report: (report) => `${visibleJson(report)}\n`, end: () => '' };
}
