import { graphemesOf, label } from './format.ts';

const leastKept = 4;

function sharedLength(a: string[], b: string[] = []): number {
  const at = a.findIndex((character, index) => character !== b[index]);
  return at < 0 ? a.length : at;
}

/** A name's start and end, or else its start and the first place where it differs from the others. */
function shortened(name: string[], length: number, differsAt?: number): string {
  if (name.length <= length) return name.join('');
  const head = differsAt === undefined ? Math.floor((length - 1) / 2) : leastKept;
  const room = length - head - 1;
  const from = Math.min(name.length - room, Math.max(head, (differsAt ?? Infinity) - leastKept));
  const rest =
    from + room < name.length ? [...name.slice(from, from + room - 1), '…'] : name.slice(from);
  return [...name.slice(0, head), from > head ? '…' : '', ...rest].join('');
}

/** Each name in about `length` characters, and no two alike. */
export function shortNames(names: Iterable<string>, length: number): Map<string, string> {
  const alike = new Map<string, { name: string; whole: string[] }[]>();
  for (const name of [...new Set(names)].sort()) {
    const whole = graphemesOf(label(name, 1000));
    const short = shortened(whole, length);
    if (!alike.get(short)?.push({ name, whole })) alike.set(short, [{ name, whole }]);
  }
  const shorts = new Map<string, string>();
  const uses = new Map<string, number>();
  for (const [plain, group] of alike) {
    for (const [index, { name, whole }] of group.entries()) {
      const shared = [index - 1, index + 1].map((at) => sharedLength(whole, group[at]?.whole));
      const short = group.length > 1 ? shortened(whole, length, Math.max(...shared)) : plain;
      const count = (uses.get(short) ?? 0) + 1;
      uses.set(short, count);
      shorts.set(name, count > 1 ? `${short} ${count}` : short);
    }
  }
  return shorts;
}
