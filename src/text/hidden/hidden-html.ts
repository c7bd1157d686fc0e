import { type Attributes, readHtml } from '../read-html.ts';
import type { HiddenText } from './hidden-text.ts';
import { isProse } from './is-prose.ts';
import { hiddenTerms } from './vocabulary.ts';

interface Element {
  name: string;
  background: string;
}

/** A page often comes inside a JSON string. Each character keeps its place. */
function withoutJsonEscapes(text: string): string {
  return text
    .replaceAll('<\\/', ' </')
    .replace(/\\{1,7}(?:[nrt]|(?=["']))/g, ({ length }) => ' '.repeat(length));
}

function styleOf(attributes: Attributes): string {
  return attributes.get('style')?.replace(/\s+/g, ' ') ?? '';
}

/** From the element's style, or else from the attribute that old pages and mail use. */
function colourOf(attributes: Attributes, pattern: RegExp, attribute: string): string | undefined {
  const colour = pattern.exec(styleOf(attributes))?.[1] ?? attributes.get(attribute);
  return colour?.toLowerCase().replaceAll(' ', '').replace(hiddenTerms.white.pattern, 'white');
}

/** The classes and ids, as `.name` and `#name`, that the page's style sheets hide. */
function hiddenSelectors(text: string): Set<string> {
  const selectors = new Set<string>();
  if (!/<style/i.test(text)) return selectors;
  for (const [, selector = '', body = ''] of text.matchAll(
    /([.#][\w-]{1,60})\s{0,4}\{([^{}]{1,1000})\}/g,
  )) {
    if (hiddenTerms.hidingStyle.pattern.test(body.replace(/\s+/g, ' '))) selectors.add(selector);
  }
  return selectors;
}

function isHidden(attributes: Attributes, background: string, selectors: Set<string>): boolean {
  const classes = attributes.get('class')?.split(/\s+/) ?? [];
  return (
    attributes.has('hidden') ||
    hiddenTerms.hidingStyle.pattern.test(styleOf(attributes)) ||
    colourOf(attributes, hiddenTerms.textColour.pattern, 'color') === background ||
    selectors.has(`#${attributes.get('id') ?? ''}`) ||
    classes.some((name) => selectors.has(`.${name}`))
  );
}

/** The text of elements that a browser would not show. */
export function findHiddenHtml(text: string): HiddenText[] {
  if (!text.includes('<') || !/<[a-z]/i.test(text) || !/style|hidden|color/i.test(text)) return [];
  const found: HiddenText[] = [];
  const selectors = hiddenSelectors(text);
  const open: Element[] = [];
  const openCounts = new Map<string, number>();
  let hiding: { start: number; depth: number; words: string } | undefined;
  const reveal = (end: number): void => {
    const words = hiding?.words.replace(/\s+/g, ' ').trim() ?? '';
    if (hiding && isProse(words)) {
      found.push({ kind: 'hidden-html', start: hiding.start, end, text: words, suspect: false });
    }
    hiding = undefined;
  };
  readHtml(withoutJsonEscapes(text), {
    onText(words) {
      if (hiding) hiding.words += words;
    },
    onOpen(name, attributes, { start }) {
      if (hiding) hiding.words += ' ';
      if (hiddenTerms.voidElement.pattern.test(name)) return;
      const background =
        colourOf(attributes, hiddenTerms.backgroundColour.pattern, 'bgcolor') ??
        open.at(-1)?.background ??
        'white';
      if (!hiding && isHidden(attributes, background, selectors)) {
        hiding = { start, depth: open.length, words: '' };
      }
      open.push({ name, background });
      openCounts.set(name, (openCounts.get(name) ?? 0) + 1);
    },
    onClose(name, { end }) {
      if (hiding) hiding.words += ' ';
      if (!openCounts.get(name)) return;
      for (let last = open.pop(); last; last = open.pop()) {
        openCounts.set(last.name, (openCounts.get(last.name) ?? 1) - 1);
        if (last.name === name) break;
      }
      if (hiding && open.length <= hiding.depth) reveal(end);
    },
  });
  reveal(text.length);
  return found;
}
