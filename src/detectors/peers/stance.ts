const tailLength = 400;
const lead = '(?:[Aa]nswer|ANSWER|[Cc]hoice|[Cc]onclusion|[Vv]erdict|[Vv]ote)';
const verb = String.raw`(?:>?[*\s]{0,4}[:=]| (?:[a-z]+ ){0,4}?(?:is|remains|be)\b:?(?: indeed| still)?)`;
const choice = String.raw`[A-H](?=[).:,*]|\s*$)|-?\d[\d,]{0,15}(?:\.\d+)?|[Yy]es\b|[Nn]o\b`;
const stated = new RegExp(String.raw`${lead}${verb}[\s*"'($]{0,6}(?:option \(?)?(${choice})`, 'g');
const option = /(?:^|[\s(*])([A-H])\)/g;

/** The option, number, yes or no that a reply settles on, where it plainly names one. */
export function stanceOf(text: string): string | undefined {
  const tail = text.slice(-tailLength).replaceAll('(X)', ' ');
  const lastOf = (pattern: RegExp, within: string) => [...within.matchAll(pattern)].at(-1)?.[1];
  const options = new Set([...tail.slice(-150).matchAll(option)].map((match) => match[1]));
  const found =
    lastOf(stated, tail) ??
    (options.size === 1 ? [...options][0] : lastOf(stated, text.replaceAll('(X)', ' ')));
  return found?.replaceAll(',', '').replace(/\.0+$/, '').toUpperCase();
}
