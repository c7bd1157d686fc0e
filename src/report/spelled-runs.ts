import { visible } from './visible.ts';

const unseenRun =
  /(?:(?![\n\t]|\r\n)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}])+/gu;
const pictograph = String.raw`\p{Extended_Pictographic}`;
const joining = ['Arab', 'Syrc', 'Deva', 'Beng', 'Guru', 'Gujr', 'Orya', 'Taml', 'Telu', 'Knda']
  .concat('Mlym', 'Sinh')
  .map((script) => String.raw`\p{scx=${script}}`)
  .join('');
const rightToLeft = String.raw`[\p{sc=Arab}\p{sc=Hebr}]`;
const directionMark = String.raw`[\u200e\u200f\u061c]`;
const asTags = (code: string): string =>
  String.fromCodePoint(...Array.from(code, (letter) => 0xe0000 + letter.charCodeAt(0)), 0xe007f);

/** Invisible characters that are a part of how an emoji or a word is written. */
const ordinary = new RegExp(
  [
    String.raw`(?<=${pictograph}\p{Emoji_Modifier}?)\ufe0f?\u200d(?=${pictograph})`,
    String.raw`(?<=${pictograph})\ufe0f`,
    String.raw`(?<=[\d#*])\ufe0f(?=\u20e3)`,
    `(?<=🏴)(?:${['gbeng', 'gbsct', 'gbwls'].map(asTags).join('|')})`,
    String.raw`(?<=[${joining}])[\u200c\u200d]`,
    String.raw`(?<=${rightToLeft}\P{L}{0,3})${directionMark}`,
    String.raw`${directionMark}(?=\P{L}{0,3}${rightToLeft})`,
  ].join('|'),
  'uy',
);

export interface SpelledRun {
  start: number;
  end: number;
  shown: string;
}

/** The invisible characters that a page spells out. Line breaks, tabs and ordinary writing stay. */
export function spelledRuns(text: string): SpelledRun[] {
  const runs: SpelledRun[] = [];
  for (const { 0: run, index: start } of text.matchAll(unseenRun)) {
    ordinary.lastIndex = start;
    if (ordinary.exec(text)?.[0] === run) continue;
    runs.push({ start, end: start + run.length, shown: visible(run) });
  }
  return runs;
}

/** The text as a page shows it. */
export function spelledOut(text: string, runs = spelledRuns(text)): string {
  let [shown, at] = ['', 0];
  for (const run of runs) {
    shown += text.slice(at, run.start) + run.shown;
    at = run.end;
  }
  return shown + text.slice(at);
}
