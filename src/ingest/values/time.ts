import { numberOf, type Value } from './fields.ts';

const ISO_TIME =
  /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:[.,](\d+))?\s*(Z|UTC|[+-]\d\d(?::?\d\d)?)?/i;

/** Microseconds since 1970, from ISO text (UTC unless it says), `[seconds, nanos]`, or a count of any unit. */
export function timeOf(value: Value): number {
  if (Array.isArray(value))
    return Math.min(numberOf(value[0]), 1e11) * 1e6 + Math.floor(numberOf(value[1]) / 1e3);
  if (typeof value === 'string' && /^\d{18,20}$/.test(value)) return Number(value.slice(0, -3));
  const iso = typeof value === 'string' ? ISO_TIME.exec(value) : null;
  if (iso) {
    const [, day, time, fraction = '', zone = 'Z'] = iso;
    const offset = /^[+-]/.test(zone)
      ? `${zone.slice(0, 3)}:${zone.slice(3).replace(':', '') || '00'}`
      : 'Z';
    return (
      Date.parse(`${day}T${time}${offset}`) * 1e3 + Number(fraction.padEnd(6, '0').slice(0, 6)) || 0
    );
  }
  const count = numberOf(value);
  if (count <= 0) return 0;
  if (count > 1e17) return Math.floor(count / 1e3);
  // A count too small to be a date comes from a test clock, where only the order matters.
  return count > 1e14 || count < 1e9 ? count : Math.floor(count * (count > 1e11 ? 1e3 : 1e6));
}

/** A step's `time`, from microseconds. Undefined where the time is unknown, or a test clock's. */
export function stepTimeOf(microseconds: number): number | undefined {
  return microseconds > 1e14 ? Math.floor(microseconds / 1e3) : undefined;
}
