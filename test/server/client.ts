import type { Report } from '../../src/core/report.ts';
import type { Span } from '../../src/ingest/spans/span.ts';
import type { Alert, RunPage } from '../../src/server/api/schemas.ts';
import { eventually } from './eventually.ts';
import { asJson } from './spans.ts';

export function clientOf(url: string, token?: string) {
  const call = (path: string, init: RequestInit = {}): Promise<Response> => {
    const authorization: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
    return fetch(url + path, { ...init, headers: { ...authorization, ...init.headers } });
  };
  const post = (path: string, body: string | Uint8Array, type = 'application/json', more = {}) =>
    call(path, {
      method: 'POST',
      body: body as RequestInit['body'],
      headers: { 'content-type': type, ...more },
    });
  async function answer<T>(request: Promise<Response>): Promise<T> {
    const response = await request;
    if (!response.ok) throw new Error(`HTTP ${response.status}: ${await response.text()}`);
    return (await response.json()) as T;
  }
  const get = <T>(path: string): Promise<T> => answer(call(path));
  const headers = { 'content-type': 'application/json' };
  return {
    url,
    call,
    post,
    get,
    write: <T>(method: string, path: string, body: object): Promise<T> =>
      answer(call(path, { method, headers, body: JSON.stringify(body) })),
    send: (spans: Span[]): Promise<unknown> => answer(post('/v1/traces', asJson(spans))),
    ids: async (query = '') => (await get<RunPage>(`/api/runs?${query}`)).runs.map(({ id }) => id),
    alerts: async () => (await get<{ alerts: Alert[] }>('/api/alerts?limit=500')).alerts,
    report: (id: string): Promise<Report> => get(`/api/runs/${encodeURIComponent(id)}`),
    /** The run's report, once it is as wanted. */
    awaitReport: (id: string, isWanted: (report: Report) => boolean = () => true) =>
      eventually(async () => {
        const report = await get<Report>(`/api/runs/${encodeURIComponent(id)}`).catch(() => {});
        return report !== undefined && isWanted(report) && report;
      }),
  };
}
