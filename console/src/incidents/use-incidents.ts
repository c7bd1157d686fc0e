import { useInfiniteQuery, useMutation, useQuery } from '@tanstack/react-query';
import type { Incident, IncidentPage } from '../../../src/server/api/incident-schemas.ts';
import { get, send } from '../live/api.ts';
import { queryClient } from '../live/query-client.ts';
import { encoded } from '../ui/route.ts';

export const incidentLink = (id: string): string => `#/incidents/${encoded(id)}`;

export function useIncidents(filter: { status?: Incident['status']; run?: string }) {
  return useInfiniteQuery({
    queryKey: ['incidents', 'list', filter],
    queryFn: ({ pageParam }) =>
      get<IncidentPage>('/incidents', { ...filter, limit: '25', cursor: pageParam }),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
  });
}

export function useOpenCount(): number {
  const count = useQuery({
    queryKey: ['incidents', 'count'],
    queryFn: () => get<IncidentPage>('/incidents', { status: 'open', limit: '1' }),
  });
  return count.data?.open ?? 0;
}

export function useIncident(id: string) {
  return useInfiniteQuery({
    queryKey: ['incidents', 'one', id],
    queryFn: ({ pageParam }) => get<Incident>(`/incidents/${encoded(id)}`, { cursor: pageParam }),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
  });
}

export function useChange(id: string, method: 'PUT' | 'POST' | 'DELETE', part: 'status' | 'block') {
  return useMutation({
    mutationFn: (body: object | undefined) => send(method, `/incidents/${id}/${part}`, body),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ['incidents'] }),
  });
}
