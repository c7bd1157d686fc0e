import type { Report } from '../../../src/core/report.ts';
import type { Block, ScanOutline } from '../../../src/report/html-data.ts';
import type { Transcript } from '../../../src/report/transcript-of.ts';

export interface Scan extends ScanOutline {
  reports: Report[];
  /** Parsed only when a run is opened. */
  transcriptAt(index: number): Transcript;
}

function blocks(holds: Block): string[] {
  return Array.from(
    document.querySelectorAll(`script[data-holds=${holds}]`),
    (block) => block.textContent,
  );
}

/** The scan that this page carries. */
export function readScan(): Scan {
  const [outline = ''] = blocks('outline');
  const transcripts = blocks('transcript');
  return {
    ...(JSON.parse(outline) as ScanOutline),
    reports: blocks('report').map((json) => JSON.parse(json)),
    transcriptAt: (index) => JSON.parse(transcripts[index] ?? ''),
  };
}
