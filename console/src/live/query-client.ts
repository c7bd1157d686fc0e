import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { ApiError } from './api.ts';

function onError(error: Error): void {
  const isSignedOut = error instanceof ApiError && error.status === 401;
  if (isSignedOut)
    void queryClient.invalidateQueries({ queryKey: ['session'] }, { cancelRefetch: false });
}

/** Keys start with `session`, `list`, `run` (then its id), `orders` or `approvals`. The server's events renew them. */
export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    onError: (error, { queryKey }) => queryKey[0] !== 'session' && onError(error),
  }),
  mutationCache: new MutationCache({ onError }),
  defaultOptions: {
    // The server is often on this machine, so it may be reached with the network down.
    queries: { networkMode: 'always', retry: false, refetchOnWindowFocus: false, gcTime: 60_000 },
    mutations: { networkMode: 'always' },
  },
});
