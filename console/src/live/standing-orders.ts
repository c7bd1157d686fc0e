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

/** The later releases that lift a quarantine of every run in one run each. */
export function releasesFrom(quarantine: Order, orders: Order[]): Order[] {
  if (quarantine.run !== undefined) return [];
  return orders.filter(
    ({ id, action, agent }) =>
      action === 'release' && agent === quarantine.agent && id > quarantine.id,
  );
}
