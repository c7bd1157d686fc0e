import type { Report } from '../core/report.ts';
import type { Renderer } from './renderer.ts';
import { visibleJson } from './visible.ts';

function asItem(report: Report): string {
  return `  ${visibleJson(report, 2).replaceAll('\n', '\n  ')}`;
}

/** One report object for one run, and otherwise an array. Only the first report is held back. */
export function jsonRenderer(): Renderer {
  let first: Report | undefined;
  let count = 0;
  return {
    report(report) {
      count++;
      if (!first) {
        first = report;
        return '';
      }
      return `${count === 2 ? `[\n${asItem(first)}` : ''},\n${asItem(report)}`;
    },
    end: () => (count > 1 ? '\n]\n' : `${visibleJson(first ?? [], 2)}\n`),
  };
}

/** A report a line. */
export function jsonlRenderer(): Renderer {
  return { report: (report) => `${visibleJson(report)}\n`, end: () => '' };
}
