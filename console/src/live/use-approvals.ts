import { useInfiniteQuery, useMutation, useQuery } from '@tanstack/react-query';
import type { Approval, ApprovalPage } from '../../../src/server/api/guard-schemas.ts';
import { encoded } from '../ui/route.ts';
import { get, send } from './api.ts';
import { queryClient } from './query-client.ts';

function useApprovals(status: string) {
  return useInfiniteQuery({
    queryKey: ['approvals', 'list', status],
    queryFn: ({ pageParam }) =>
      get<ApprovalPage>('/approvals', { status, limit: '25', cursor: pageParam }),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
  });
}

export const usePendingApprovals = () => useApprovals('pending');
export const useSettledApprovals = () => useApprovals('approved,denied,expired');

export function useApproval(id: string) {
  return useQuery({
    queryKey: ['approvals', 'one', id],
    queryFn: () => get<Approval>(`/approvals/${encoded(id)}`),
  });
}

export function useAnswer(id: string) {
  return useMutation({
    mutationFn: (answer: { approved: boolean; note: string | undefined }) =>
      send<Approval>('POST', `/approvals/${id}/answer`, answer),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ['approvals'] }),
  });
}
