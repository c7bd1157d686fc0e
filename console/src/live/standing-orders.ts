import type { Order } from '../../../src/server/api/schemas.ts';

/** The quarantines that no later order has replaced: those of one run, or of all. `orders` is oldest first. */
export function standingOrders(orders: Order[], run?: string): Order[] {
  const settled = new Set<string>();
  return orders.toReversed().filter((order) => {
    if (run !== undefined && (order.run ?? run) !== run) return false;
    const everywhere = JSON.stringify([order.agent]);
    const scope =
      run === undefined && order.run !== undefined
        ? JSON.stringify([order.agent, order.run])
        : everywhere;
    const replaced = settled.has(everywhere) || settled.has(scope);
    settled.add(scope);
    return !replaced && order.action === 'quarantine';
  });
}
