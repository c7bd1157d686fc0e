const unseen = String.raw`[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]`;
/**
 * The character that makes a line of a log into a command to GitHub Actions, Azure Pipelines or
 * TeamCity: the bracket of `##[`, anywhere, or the first colon of `::name`.
 */
const opensCommand = String.raw`\[(?<=##(?:vso|teamcity)?\[)|:(?<!\S:)(?=:[A-Za-z-]+(?: |::))`;
// One variation selector after a pictograph only asks for its coloured form.
const unseenRun = new RegExp(
  String.raw`(\p{Extended_Pictographic}\ufe0f)|${unseen}+|${opensCommand}`,
  'gu',
);
/** What a JSON or YAML document must hold as an escape to be safe to print. */
export const unprintable = new RegExp(String.raw`(?!\n)${unseen}|${opensCommand}`, 'gu');
const tagBase = 0xe0000;
const longestListedRun = 4;
const shortNames = new Map([
  [0x09, '\\t'],
  [0x0a, '\\n'],
  [0x0d, '\\r'],
]);

function nameOf(point: number): string {
  return shortNames.get(point) ?? `<U+${point.toString(16).toUpperCase().padStart(4, '0')}>`;
}

function describeRun(run: string): string {
  const points = Array.from(run, (character) => character.codePointAt(0) ?? 0);
  const spelled = points
    .filter((point) => point >= tagBase + 0x20 && point < tagBase + 0x7f)
    .map((point) => String.fromCharCode(point - tagBase));
  if (spelled.length >= points.length / 2) return `<hidden: ${spelled.join('')}>`;
  const more = points.length - longestListedRun;
  const names = points.slice(0, longestListedRun).map(nameOf).join('');
  return more > 0 ? `${names}<${more} more invisible>` : names;
}

/** One line that is safe to print: control, bidi and invisible characters are spelled out. */
export function visible(text: string): string {
  return text.replace(unseenRun, (run, emoji?: string) => emoji ?? describeRun(run));
}

/** JSON that is safe to print. It parses to the same value: the same characters are escaped. */
export function visibleJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(unprintable, (character) =>
    character
      .split('')
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      .join(''),
  );
}
