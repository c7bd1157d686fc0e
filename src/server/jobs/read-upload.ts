import { InputError } from '../../core/errors.ts';
import { streamOf } from '../../ingest/bytes/byte-stream.ts';
import { collectRuns } from '../../ingest/collect-runs.ts';
import { pageGap } from '../../ingest/pages.ts';
import { readSource } from '../../ingest/read-source.ts';
import type { Span } from '../../ingest/spans/span.ts';
import { inMebibytes, limits } from '../limits.ts';
import {
  type Part,
  packRun,
  packUploadedSpans,
  storedId,
  type UploadedRun,
} from '../store/pack-parts.ts';

const mostErrors = 100;

/** The parts of an uploaded file. `ids` are those of the runs that a scan of it alone finds. */
export async function readUpload(file: { key: Uint8Array; name: string; content: Uint8Array }) {
  const { key, name, content } = file;
  const runs: Part[] = [];
  const spans: Span[] = [];
  const errors: string[] = [];
  const traced = new Map<string, UploadedRun>();
  let [bytes, isCut, isRead] = [0, false, false];
  async function* keepingSpans() {
    for await (const item of readSource(name, streamOf(content))) {
      if ('spans' in item) {
        bytes += item.size;
        for (const span of item.spans) spans.push(span);
      }
      isCut = bytes > limits.runBytes;
      if (isCut) break;
      yield item;
    }
    isRead = true;
  }
  // Whole runs come as they are read, and those of spans after the end of the file.
  for await (const item of collectRuns(keepingSpans(), Number.POSITIVE_INFINITY)) {
    if (isCut) break;
    if (item instanceof InputError) {
      if (errors.length < mostErrors) errors.push(item.message);
    } else if (isRead) {
      const lacksPage = item.gaps.some(({ message }) => message === pageGap.message);
      traced.set(item.id, { source: item.source, lacksPage });
    } else {
      const run = packRun(item, key);
      bytes += run.bytes;
      isCut = bytes > limits.runBytes || runs.length === limits.uploadRuns;
      if (isCut) break;
      runs.push(run);
    }
  }
  const ids = runs.map(({ traceId }) => traceId);
  if (isCut) {
    // Any trace may go on in the rest, and would pass for whole.
    const limit = `${limits.uploadRuns} runs or ${inMebibytes(limits.runBytes)} of them`;
    const lost = spans.length > 0 ? 'none of its spans was stored' : 'the rest was not read';
    return {
      parts: runs,
      ids,
      errors: [`${name}: an upload holds at most ${limit}, and ${lost}`, ...errors],
    };
  }
  return {
    parts: [...runs, ...packUploadedSpans(spans, traced, key)],
    ids: [...ids, ...[...traced.keys()].map(storedId)],
    errors,
  };
}
