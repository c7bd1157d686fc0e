import { visible } from './visible.ts';

const codes = {
  alert: '1;31',
  warning: '1;33',
  incomplete: '1;35',
  clean: '32',
  strong: '1',
  faint: '2',
  accent: '36',
} as const;

export type Tone = keyof typeof codes;

/** How text is laid out for one stream. */
export interface Style {
  width: number;
  paint(tone: Tone, text: string): string;
}

export function createStyle(options: { color?: boolean; width?: number } = {}): Style {
  const { color = false, width = 100 } = options;
  return { width, paint: (tone, text) => (color ? `\x1b[${codes[tone]}m${text}\x1b[0m` : text) };
}

/** Breaks a line at spaces. A longer word stays whole, so that links and ids can be copied. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  // GitHub Actions obeys a log line that starts with `::`, so none may.
  for (const word of text.trim().split(/ (?![ :])/)) {
    const last = lines.at(-1);
    if (last === undefined || last.length + 1 + word.length > width) lines.push(word);
    else lines[lines.length - 1] = `${last} ${word}`;
  }
  return lines;
}

const labelWidth = 12;

/** A label, and beside it a text from a trace. */
export function row(label: string, text: string, style: Style, tone: Tone = 'faint'): string[] {
  return wrap(visible(text), style.width - labelWidth - 3).map(
    (line, index) =>
      `  ${index === 0 ? style.paint(tone, label.padEnd(labelWidth)) : ' '.repeat(labelWidth)} ${line}`,
  );
}
