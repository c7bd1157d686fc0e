import { useMutation, useQuery } from '@tanstack/react-query';
import type { Order, Orders } from '../../../src/server/api/schemas.ts';
import { get, send } from './api.ts';
import { queryClient } from './query-client.ts';
import { releasesFrom, standingOrders } from './standing-orders.ts';

/** The quarantines in force in one run, or all of them. */
export function useQuarantines(run?: string) {
  return useQuery({
    queryKey: ['orders', run],
    async queryFn() {
      const { orders } = await get<Orders>('/quarantines', { run });
      return standingOrders(orders, run).map((order) => ({
        ...order,
        releases: releasesFrom(order, orders),
      }));
    },
  });
}

export function useOrder(action: Order['action']) {
  return useMutation({
    mutationFn: (order: Pick<Order, 'agent' | 'run' | 'reason'>) =>
      send<Order>('POST', `/${action}s`, order),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ['orders'] }),
  });
}
