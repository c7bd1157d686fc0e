import { useMutation, useQuery } from '@tanstack/react-query';
import type { Finding } from '../../../src/core/report.ts';
import type { Triage } from '../../../src/server/api/schemas.ts';
import { get, runPath, send } from './api.ts';
import { queryClient } from './query-client.ts';

export function useTriage(run: string) {
  const { data } = useQuery({
    queryKey: ['run', run, 'triage'],
    queryFn: () => get<Triage>(`${runPath(run)}/triage`),
    staleTime: 1000,
  });
  return {
    label: data?.label,
    markOf: (finding: Finding) =>
      data?.marks.find(({ rule, step }) => rule === finding.rule && step === finding.step),
  };
}

export function useTriageChange(run: string, part: 'marks' | 'label') {
  return useMutation({
    // One at a time, so that the last click wins.
    scope: { id: 'triage' },
    mutationFn: (change: object) => send<Triage>('PUT', `${runPath(run)}/${part}`, change),
    onSuccess: (triage) => queryClient.setQueryData(['run', run, 'triage'], triage),
  });
}
