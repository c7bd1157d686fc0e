/** Whose run it is. What one run stored is followed only into runs of the same owner. */
export interface Owner {
  application?: string | undefined;
  /** The customer, where one application keeps separate stores for several. */
  tenant?: string | undefined;
}

export function ownerKey({ application = '', tenant = '' }: Owner = {}): string {
  return JSON.stringify([String(application).trim(), String(tenant).trim()]);
}
