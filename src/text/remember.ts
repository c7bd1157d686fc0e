/** A slice keeps the whole string that it was cut from alive. V8 copies a short one by itself. */
const copyOf = (text: string): string => (text.length < 13 ? text : ` ${text}`.slice(1));

/**
 * A pure function that remembers what it gave for recent texts: at least the last `max`, and at
 * most twice as many. A text counts as `sizeOf` texts. What it gives is shared, so never change it.
 *
 * Two maps take turns, the older being dropped whole. An exact LRU list made a hit three times as slow.
 */
export function remembering<T>(
  max: number,
  make: (text: string) => T,
  sizeOf: (text: string) => number = () => 1,
): (text: string) => T {
  let recent = new Map<string, T>();
  let older = new Map<string, T>();
  let filled = 0;
  return (text) => {
    const known = recent.get(text);
    if (known !== undefined) return known;
    const size = sizeOf(text);
    if (size > max) return make(text);
    const copy = copyOf(text);
    const kept = older.get(text);
    const value = kept === undefined ? make(copy) : kept;
    filled += size;
    if (filled > max) [older, recent, filled] = [recent, new Map(), size];
    recent.set(copy, value);
    return value;
  };
}

/** For what is worked out from the name of a tool, an argument or a host. */
export function rememberingNames<T>(make: (name: string) => T): (name: string) => T {
  return remembering(100_000, make, ({ length }) => length + 30);
}

/**
 * For what is worked out from a step's whole text. Several parts of the analysis ask about each
 * step, and a system's prompts and tool descriptions come back in each of its runs.
 */
export function rememberingTexts<T>(make: (text: string) => T): (text: string) => T {
  return remembering(300_000, make, ({ length }) => length + 100);
}

const slotBits = 15;

/**
 * For what is worked out from each word of a text, which runs from `start` to `end`. A known word is
 * found where it stands, since cutting it out costs more than all the rest. Each word has one slot,
 * and takes it from the word that was there.
 */
export function rememberingWords<T>(
  make: (word: string) => T,
): (text: string, start: number, end: number) => T {
  const slots = new Array<{ word: string; value: T } | undefined>(2 ** slotBits);
  return (text, start, end) => {
    let hash = 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
    const slot = hash >>> (32 - slotBits);
    const known = slots[slot];
    if (known?.word.length === end - start) {
      let at = start;
      while (at < end && known.word.charCodeAt(at - start) === text.charCodeAt(at)) at++;
      if (at === end) return known.value;
    }
    const word = copyOf(text.slice(start, end));
    const value = make(word);
    slots[slot] = { word, value };
    return value;
  };
}
