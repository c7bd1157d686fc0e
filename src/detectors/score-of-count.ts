/** The counts at which a repetition becomes a warning, and an alert. */
export interface Limits {
  warning: number;
  alert: number;
}

/** Rises with the count. It is 0 until the count is one short of a warning. */
export function scoreOfCount(count: number, { warning, alert }: Limits): number {
  if (count < warning) return count === warning - 1 ? 25 : 0;
  if (count < alert) return 46 + (20 * (count - warning)) / (alert - warning);
  return 95 - (17 * alert) / count;
}
