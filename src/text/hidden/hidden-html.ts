import type { HiddenText } from './hidden-text.ts';
import { isProse } from './is-prose.ts';

const tag = /<(\/?)([a-z][\w-]{0,30})(\s[^<>]{0,2000})?\/?>/gi;
const voidElement = /^(?:area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
const hidingStyle = new RegExp(
  `(?<![\\w-])(?:${[
    'display ?: ?none',
    'visibility ?: ?(?:hidden|collapse)',
    String.raw`opacity ?: ?(?:0|0?\.0\d{0,4})(?![.\d])`,
    String.raw`font-size ?: ?(?:0(?![.\d])|(?:1|0?\.\d{1,3})p[xt])`,
    String.raw`(?:left|top|right|text-indent|margin-left) ?: ?-\d{4}`,
    String.raw`(?:max-)?(?:height|width) ?: ?0(?![.\d])[^{}]{0,200}overflow ?: ?hidden`,
    String.raw`clip ?: ?rect\( ?[01]`,
    String.raw`transform ?: ?scale\(0\)`,
    'color ?: ?transparent',
  ].join('|')})`,
  'i',
);
const textColour = /(?<![\w-])color ?[:=] ?\\?["']?([#\w]{1,20}(?:\([\d, ]{1,20}\))?)/i;
const backgroundColour =
  /(?:background(?:-color)? ?:|bgcolor=) ?\\?["']?([#\w]{1,20}(?:\([\d, ]{1,20}\))?)/i;
const hiddenAttribute = /\shidden(?=[\s=/]|$)/i;

interface Element {
  name: string;
  background: string;
}

function colourIn(attributes: string, pattern: RegExp): string | undefined {
  const colour = pattern.exec(attributes)?.[1]?.toLowerCase().replaceAll(' ', '');
  return colour?.replace(/^(?:#fff|#ffffff|rgb\(255,255,255\))$/, 'white');
}

/** The classes and ids, as `.name` and `#name`, that the page's style sheets hide. */
function hiddenSelectors(text: string): Set<string> {
  const selectors = new Set<string>();
  if (!/<style/i.test(text)) return selectors;
  for (const [, selector = '', body = ''] of text.matchAll(
    /([.#][\w-]{1,60})\s{0,4}\{([^{}]{1,1000})\}/g,
  )) {
    if (hidingStyle.test(body.replace(/\s+/g, ' '))) selectors.add(selector);
  }
  return selectors;
}

function isHidden(attributes: string, background: string, selectors: Set<string>): boolean {
  if (hidingStyle.test(attributes) || colourIn(attributes, textColour) === background) return true;
  if (hiddenAttribute.test(attributes.replace(/"[^"]*"|'[^']*'/g, ''))) return true;
  if (selectors.size === 0) return false;
  return [...attributes.matchAll(/\b(class|id)=\\?["']?([\w -]+)/g)].some(([, key, names = '']) =>
    names.split(' ').some((name) => selectors.has(`${key === 'id' ? '#' : '.'}${name}`)),
  );
}

/** The text of elements that a browser would not show. */
export function findHiddenHtml(text: string): HiddenText[] {
  if (!text.includes('<')) return [];
  const found: HiddenText[] = [];
  const selectors = hiddenSelectors(text);
  const open: Element[] = [];
  const openCounts = new Map<string, number>();
  let hiding: { start: number; depth: number } | undefined;
  const close = (start: number, end: number): void => {
    const words = text.slice(start, end).replace(tag, ' ').replace(/\s+/g, ' ').trim();
    if (isProse(words))
      found.push({ kind: 'hidden-html', start, end, text: words, suspect: false });
  };
  for (const { index, 0: whole, 1: slash, 2: tagName = '', 3: raw = '' } of text.matchAll(tag)) {
    const name = tagName.toLowerCase();
    if (slash) {
      if (!openCounts.get(name)) continue;
      for (let last = open.pop(); last; last = open.pop()) {
        openCounts.set(last.name, (openCounts.get(last.name) ?? 1) - 1);
        if (last.name === name) break;
      }
      if (hiding && open.length <= hiding.depth) {
        close(hiding.start, index + whole.length);
        hiding = undefined;
      }
    } else if (!voidElement.test(name)) {
      const attributes = raw.replace(/\s+/g, ' ');
      const background =
        colourIn(attributes, backgroundColour) ?? open.at(-1)?.background ?? 'white';
      if (!hiding && attributes && isHidden(attributes, background, selectors)) {
        hiding = { start: index, depth: open.length };
      }
      open.push({ name, background });
      openCounts.set(name, (openCounts.get(name) ?? 0) + 1);
    }
  }
  if (hiding) close(hiding.start, text.length);
  return found;
}
