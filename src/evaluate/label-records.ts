import { CsvError, parse } from 'csv-parse/sync';
import { InputError, messageOf } from '../core/errors.ts';

/** One row of a label file, by column name in the form `entry_agent`. */
export interface LabelRecord {
  line: number;
  fields: Map<string, unknown>;
}

const delimiters = [',', ';', '\t', '|'];
const maxTitleLines = 20;

function columnName(name: string): string {
  return name
    .trim()
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/[\s-]+/g, '_')
    .toLowerCase();
}

function recordOf(value: unknown, file: string, line: number): LabelRecord {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new InputError({ file, line, reason: 'expected an object with "id" and "label"' });
  }
  return { line, fields: new Map(Object.entries(value).map(([k, v]) => [columnName(k), v])) };
}

function jsonRecords(text: string, file: string): LabelRecord[] {
  const parsed = (json: string, line: number): unknown => {
    try {
      return JSON.parse(json);
    } catch (cause) {
      throw new InputError({ file, line, reason: `not valid JSON: ${messageOf(cause)}`, cause });
    }
  };
  if (text.trimStart().startsWith('[')) {
    return (parsed(text, 1) as unknown[]).map((value) => recordOf(value, file, 1));
  }
  return text
    .split('\n')
    .flatMap((json, index) =>
      json.trim() === '' ? [] : [recordOf(parsed(json, index + 1), file, index + 1)],
    );
}

/** The header is the first line that names both required columns, so titles above it are skipped. */
function findHeader(lines: string[], file: string): { index: number; delimiter: string } {
  for (const [index, line] of lines.slice(0, maxTitleLines).entries()) {
    for (const delimiter of delimiters) {
      const names = line.replaceAll('"', '').split(delimiter).map(columnName);
      if (names.includes('id') && names.includes('label')) return { index, delimiter };
    }
  }
  const reason = 'expected JSON Lines, or CSV with a header that names the columns id and label';
  throw new InputError({ file, line: 1, reason });
}

function csvRecords(text: string, file: string): LabelRecord[] {
  const lines = text.split('\n');
  const { index, delimiter } = findHeader(lines, file);
  let rows: { record: string[]; info: { lines: number } }[];
  try {
    rows = parse(lines.slice(index).join('\n'), {
      delimiter,
      info: true,
      trim: true,
      relax_quotes: true,
      relax_column_count: true,
      comment: '#',
      comment_no_infix: true,
      skip_records_with_empty_values: true,
    }) as unknown as typeof rows;
  } catch (cause) {
    const line = index + (cause instanceof CsvError ? Number(cause.lines) : 1);
    throw new InputError({ file, line, reason: `not valid CSV: ${messageOf(cause)}`, cause });
  }
  const names = rows[0]?.record.map(columnName) ?? [];
  const repeated = names.find((name, column) => name && names.indexOf(name) !== column);
  if (repeated) {
    throw new InputError({ file, line: index + 1, reason: `two columns are named ${repeated}` });
  }
  return rows
    .filter(({ record }) => record.map(columnName).join() !== names.join())
    .map(({ record, info }) => {
      const line = index + info.lines;
      if (record.slice(names.length).some(Boolean)) {
        const reason = `the row has more cells than the header: quote any cell that holds "${delimiter}"`;
        throw new InputError({ file, line, reason });
      }
      return { line, fields: new Map(names.map((name, column) => [name, record[column] ?? ''])) };
    });
}

/** The rows of JSON Lines, a JSON array or CSV, told apart by content. */
export function labelRecords(text: string, file: string): LabelRecord[] {
  if (text.trim() === '') return [];
  return /^\s*[[{]/.test(text) ? jsonRecords(text, file) : csvRecords(text, file);
}
