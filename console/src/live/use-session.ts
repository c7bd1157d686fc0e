import { useQuery } from '@tanstack/react-query';
import type { Session } from '../../../src/server/api/schemas.ts';
import { get } from './api.ts';

const retryMs = 2000;

export function useSession() {
  return useQuery({
    queryKey: ['session'],
    queryFn: () => get<Session>('/session'),
    staleTime: Infinity,
    refetchInterval: ({ state }) => state.status === 'error' && retryMs,
  });
}

export function useMayManage(): boolean {
  return useSession().data?.rights.includes('manage') ?? false;
}
