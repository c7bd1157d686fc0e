import type { Language } from './weakness.ts';

const names: [RegExp, Language][] = [
  [/^(?:i?python[\d.]*|py[3w]?|pycon)$/, 'python'],
  [/^(?:javascript|typescript|node(?:js)?|[cm]?[jt]sx?)$/, 'javascript'],
  [/^(?:shell(?:script)?|(?:ba|z|k|da)?sh)$/, 'shell'],
];

/** From a fence's label or a file's extension. */
export function languageNamed(name: string): Language | undefined {
  const lower = name.toLowerCase();
  return names.find(([pattern]) => pattern.test(lower))?.[1];
}

export function extensionOf(path: string): string {
  return /\.(\w{1,10})$/.exec(path.slice(-11))?.[1] ?? '';
}

export function languageOfFile(path: string): Language | undefined {
  return languageNamed(extensionOf(path));
}

/** Whether this names a programming language that has no scanner. */
export function isUnscanned(name: string): boolean {
  return /^(?:c|cpp|c\+\+|cs|csharp|go|java|kotlin|kt|php|perl|pl|powershell|ps1|rb|ruby|rs|rust|swift)$/i.test(
    name,
  );
}

/** Lines that only code has, by language. */
const signs: [Language, RegExp][] = [
  [
    'javascript',
    /^[ \t]{0,40}(?:(?:export )?(?:const|let|var) [\w${[][^\n=]{0,100}= |import [^\n]{1,200} from ["']|(?:export )?(?:async )?function[ *]{1,2}\w{0,80}\(|[a-z][\w.]{1,80}\(.{0,300}(?:\);|(?:=>|\)) \{)\r?$|#!.{0,40}\bnode)/gm,
  ],
  [
    'python',
    /^[ \t]{0,40}(?:import [\w.]+(?: as \w+|(?:, ?[\w.]+)*)(?:;|\r?$)|from [\w.]+ import [\w*(]|(?:async )?def \w+\(|class \w+(?:\([\w., ]*\))?:\r?$|(?:[\w.]{1,80} = )?[a-z_][\w.]{2,80}\(.{0,300}\)[ \t]{0,8}(?:#.*)?\r?$|#!.{0,40}\bpython)/gm,
  ],
  [
    'shell',
    /^[ \t]{0,40}(?:\$ )?(?:(?:sudo|curl|wget|chmod|rm|dd|nc|ssh|docker|bash|sh|python3?|eval) (?:-{1,2}[a-zA-Z]|https?:|\d{3}|["$]|if=|run |(?:rm|chmod|apt|bash)\b)|echo .{1,2000}\| ?\w|#!.{0,40}sh\b)/gm,
  ],
];

/** The languages that the text has lines of, the one with most first. */
export function guessLanguages(text: string): Language[] {
  return signs
    .map(([language, sign]) => ({ language, count: text.match(sign)?.length ?? 0 }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .map(({ language }) => language);
}
