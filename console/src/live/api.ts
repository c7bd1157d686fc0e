import type { Problem } from '../../../src/server/api/schemas.ts';
import { encoded } from '../ui/route.ts';
import { serverKey } from './server-key.ts';

export class ApiError extends Error {
  /** 0 where the server did not answer. */
  readonly status: number;
  readonly code: string | undefined;

  constructor(status: number, problem: Partial<Problem>) {
    super(problem.message ?? `The server answered with status ${status}.`);
    this.status = status;
    this.code = problem.error;
  }
}

async function request<T>(path: string, init: RequestInit): Promise<T> {
  const key = serverKey();
  const headers = { ...init.headers, ...(key && { authorization: `Bearer ${key}` }) };
  const response = await fetch(`/api${path}`, { ...init, headers }).catch(() => {
    throw new ApiError(0, { message: 'The server cannot be reached.' });
  });
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => ({})));
  return (response.status === 204 ? undefined : await response.json()) as T;
}

export function get<T>(
  path: string,
  query: Record<string, string | undefined> = {},
  signal?: AbortSignal,
): Promise<T> {
  const given = Object.entries(query).flatMap(([key, value]) => (value ? [[key, value]] : []));
  return request(given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path, { signal });
}

export function send<T>(
  method: 'POST' | 'PUT' | 'DELETE',
  path: string,
  body?: object,
): Promise<T> {
  if (body === undefined) return request(path, { method });
  const isFile = body instanceof Blob;
  return request(path, {
    method,
    headers: { 'content-type': isFile ? 'application/octet-stream' : 'application/json' },
    body: isFile ? body : JSON.stringify(body),
  });
}

export const runPath = (id: string): string => `/runs/${encoded(id)}`;
