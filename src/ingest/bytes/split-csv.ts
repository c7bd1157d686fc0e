import type { CsvError } from 'csv-parse';
import { limits, tooLarge } from '../limits.ts';
import { type Fields, setField } from '../values/fields.ts';
import type { ByteStream } from './byte-stream.ts';
import type { SourceRecord } from './source-record.ts';

const CSV_HEADER_BYTES = 4096;
const HEADER = /^[\w ."\t,;-]+(?=[\r\n])/;
const TRACE_ID = /(?:^|[,;\t]) *"?(?:context\.)?trace_?id"? *(?:[,;\t]|$)/i;

/** The delimiter of a table whose header names a trace id. Undefined for any other text. */
export function csvDelimiterOf(head: Buffer): string | undefined {
  const [header = ''] = HEADER.exec(head.toString('utf8', 0, CSV_HEADER_BYTES)) ?? [];
  return TRACE_ID.test(header) ? /[,;\t]/.exec(header)?.[0] : undefined;
}

function problemOf(error: CsvError | undefined): string {
  if (error?.code === 'CSV_MAX_RECORD_SIZE') return tooLarge;
  // The library's own message quotes the input.
  return error?.code === 'CSV_QUOTE_NOT_CLOSED'
    ? 'the CSV ends inside a quoted cell: the file was cut'
    : 'not valid CSV';
}

function recordOf(names: string[], cells: string[], line: number): SourceRecord {
  if (cells.length !== names.length) {
    const counts = `${cells.length} cells, and the header ${names.length}`;
    return { line, problem: `the row has ${counts}: it was cut, or a cell lacks its quotes` };
  }
  const value: Fields = {};
  for (const [column, name] of names.entries()) setField(value, name, cells[column] || null);
  return { line, value, size: cells.reduce((sum, cell) => sum + cell.length, 0) };
}

/** The rows of a table, by column name. Cells stay text, and an empty one is null. */
export async function* splitCsv(
  stream: ByteStream,
  delimiter: string,
): AsyncGenerator<SourceRecord> {
  const { parse } = await import('csv-parse');
  const records: SourceRecord[] = [];
  let names: string[] | undefined;
  let line = 1;
  const parser = parse({
    delimiter,
    trim: true,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_quotes: true,
    relax_column_count: true,
    max_record_size: limits.recordBytes,
    on_record(cells: string[], { lines }) {
      if (!names) names = cells.map((name) => name.trim());
      else if (cells.some(Boolean)) records.push(recordOf(names, cells, line));
      line = lines + 1;
      return null;
    },
  }).on('error', () => {});
  const feed = (text?: string) =>
    new Promise<unknown>((done) =>
      text === undefined ? parser.end(done) : parser.write(text, done),
    );
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let failure: unknown;
  for await (const chunk of stream) {
    failure = await feed(decoder.decode(chunk, { stream: true }));
    yield* records.splice(0);
    if (failure) break;
  }
  failure ??= await feed();
  yield* records;
  if (failure) yield { line, problem: problemOf(failure as CsvError) };
}
