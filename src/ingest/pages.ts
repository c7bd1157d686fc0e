import type { Gap } from '../core/report.ts';
import type { Span } from './spans/span.ts';
import { type Fields, fieldsOf, numberOf } from './values/fields.ts';

/** What a reply of an API says of its place in a longer list. */
export interface Page {
  /** The key of its records. Pages of one list share it. */
  list: string;
  /** It holds nothing but its place, as a last page may. */
  isEmpty: boolean;
  hasMore: boolean;
  /** Where pages are numbered: this one's number, how many there are, and the records in all. */
  count?: { page: number; pages: number; records: number };
}

const LIST_KEYS = ['data', 'items', 'runs', 'traces', 'spans', 'rows', 'messages', 'trace'];
const ABOUT_KEYS = ['meta', 'pagination', 'cursors', 'pageInfo'];
const MORE_KEY =
  /^(?:cursor|next|next_?(?:cursor|page|page_?token|token)|has_?(?:more|next_?page))$/i;

export const pageGap: Gap = {
  message: 'The export says that it is one page of more, and not all the others are in this scan.',
  remedy: 'Fetch every page, and scan them together.',
};

/** Undefined for a record that holds no list. The last page of a list may say nothing at all. */
export function pageOf(record: Fields): Page | undefined {
  const list = LIST_KEYS.find((key) => typeof record[key] === 'object' && record[key] !== null);
  if (list === undefined) return undefined;
  const rows = record[list];
  const about = fieldsOf(ABOUT_KEYS.map((key) => record[key]).find(Boolean));
  // LangGraph's state names its next node, so a bare `next` counts only beside other page details.
  const isMore = ([key, value]: [string, unknown]) => Boolean(value) && MORE_KEY.test(key);
  const hasMore =
    Object.entries(about).some(isMore) ||
    Object.entries(record).some((entry) => entry[0] !== 'next' && isMore(entry)) ||
    // ClickHouse's LIMIT, and a trace that Tempo cut at its limit on size.
    numberOf(record.rows_before_limit_at_least) >
      (Array.isArray(rows) ? numberOf(record.rows) : 0) ||
    record.status === 'PARTIAL';
  const isBare = Object.keys(record).every(
    (key) => key === list || ABOUT_KEYS.includes(key) || MORE_KEY.test(key),
  );
  const page = { list, isEmpty: isBare && Array.isArray(rows) && rows.length === 0, hasMore };
  const records = numberOf(about.totalItems ?? about.total_items ?? about.total);
  const size = numberOf(about.perPage ?? about.limit);
  const pages =
    numberOf(about.totalPages ?? about.total_pages) || (size && Math.ceil(records / size));
  if (pages < 2 || about.page === undefined) return page;
  return { ...page, hasMore: true, count: { page: numberOf(about.page), pages, records } };
}

/**
 * Tells whether a scan holds every page of its exports. Numbered pages are counted. A cursor says
 * nothing of the page that follows, so there the last page must be among them, and the trace at
 * the end of each file must not stop short.
 */
export class Pages {
  /** By list: the numbers seen. */
  readonly #numbers = new Map<string, Set<number>>();
  /** The lists, and the files, whose last page was seen. */
  readonly #endedLists = new Set<string>();
  readonly #endedFiles = new Set<string>();
  /** By file and list: the pages that have more after them. */
  readonly #open = new Map<string, Map<string, { page: Page; lastTrace: string | undefined }>>();

  add(page: Page, { file, format }: { file: string; format: string }, spans: Span[]): void {
    const { count, list, isEmpty, hasMore } = page;
    if (isEmpty && (hasMore || count)) return;
    // Nothing shows the format of an empty page.
    const key = [
      isEmpty ? '' : format,
      list,
      ...(count ? [count.pages, count.records] : []),
    ].join();
    if (count) this.#numbers.set(key, (this.#numbers.get(key) ?? new Set()).add(count.page));
    if (hasMore) {
      const open = this.#open.get(file) ?? new Map();
      this.#open.set(file, open.set(key, { page, lastTrace: spans.at(-1)?.traceId }));
    } else {
      this.#endedLists.add(key);
      this.#endedFiles.add(file);
    }
  }

  /** Whether a run, whose spans are in these files, may go on in a page that is missing. */
  lacksPage(files: Set<string>, spans: Span[]): boolean {
    for (const file of files) {
      for (const [key, { page, lastTrace }] of this.#open.get(file) ?? []) {
        if (page.count) {
          if ((this.#numbers.get(key)?.size ?? 0) < page.count.pages) return true;
          continue;
        }
        if (!this.#endedLists.has(key) && !this.#endedLists.has(`,${page.list}`)) return true;
        if (files.size === 1 && !this.#endedFiles.has(file) && stopsShort(lastTrace, spans))
          return true;
      }
    }
    return false;
  }
}

function stopsShort(trace: string | undefined, spans: Span[]): boolean {
  const ids = new Set(spans.map(({ spanId }) => spanId));
  return spans.some(
    ({ traceId, parentId }) => traceId === trace && parentId !== undefined && !ids.has(parentId),
  );
}
