import { gunzipSync } from 'node:zlib';
import { messageOf, StitchguardError } from '../../core/errors.ts';
import type { Json } from '../../core/step.ts';
import { limits, tooLarge } from '../limits.ts';
import { parseJson } from '../values/decode-value.ts';
import { ByteQueue, type ByteStream } from './byte-stream.ts';
import type { SourceRecord } from './source-record.ts';

/** The index is at the end of the file, so all of it is held in memory. */
const MOST_BYTES = 4 * limits.recordBytes;

/** The rows of a Parquet file, such as LangSmith's bulk export. */
export async function* readParquet(stream: ByteStream): AsyncGenerator<SourceRecord> {
  const queue = new ByteQueue(stream);
  const bytes = await queue.take(MOST_BYTES + 1).finally(() => queue.close());
  if (bytes.length > MOST_BYTES) {
    throw new StitchguardError(
      `a Parquet file is larger than the limit of ${MOST_BYTES >> 20} MiB`,
    );
  }
  const [parquet, zstd] = await Promise.all([import('hyparquet'), import('fzstd')]);
  const file = new Uint8Array(bytes).buffer;
  const compressors = {
    GZIP: (input: Uint8Array) => new Uint8Array(gunzipSync(input, { maxOutputLength: MOST_BYTES })),
    ZSTD: (input: Uint8Array, length: number) =>
      zstd.decompress(input, new Uint8Array(Math.min(length, MOST_BYTES))),
  };
  try {
    const metadata = parquet.parquetMetadata(file);
    let rowStart = 0;
    for (const group of metadata.row_groups) {
      if (group.total_byte_size > MOST_BYTES) throw new StitchguardError(tooLarge);
      const rowEnd = rowStart + Number(group.num_rows);
      for (const row of await parquet.parquetReadObjects({
        file,
        metadata,
        compressors,
        rowStart,
        rowEnd,
      })) {
        const text = JSON.stringify(row, (_, value: Json | bigint) =>
          typeof value === 'bigint' ? `${value}` : value,
        );
        yield { value: parseJson(text) ?? null, size: text.length };
      }
      rowStart = rowEnd;
    }
  } catch (error) {
    throw new StitchguardError(`the Parquet file cannot be read (${messageOf(error)})`);
  }
}
