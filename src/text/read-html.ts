import { Tokenizer } from 'htmlparser2';
import type { Span } from './secrets/span.ts';

export type Attributes = Map<string, string>;

interface HtmlListener {
  onText?(text: string): void;
  onOpen(name: string, attributes: Attributes, tag: Span): void;
  onClose(name: string, tag: Span): void;
}

/**
 * The tags and the text of a page, with entities decoded. This uses the library's tokenizer alone,
 * since its parser takes time that grows with the square of the nesting.
 */
export function readHtml(html: string, listener: HtmlListener): void {
  const nameAt = (start: number, end: number): string => html.slice(start, end).toLowerCase();
  let tag = { name: '', start: 0, attributes: new Map<string, string>() };
  let attribute = { name: '', value: '' };
  const open = (last: number): void =>
    listener.onOpen(tag.name, tag.attributes, { start: tag.start, end: last + 1 });
  const ignore = (): void => {};
  const tokenizer = new Tokenizer(
    {},
    {
      ontext: (start, end) => listener.onText?.(html.slice(start, end)),
      ontextentity: (code) => listener.onText?.(String.fromCodePoint(code)),
      oncomment: (start, end, offset) => listener.onText?.(` ${html.slice(start, end - offset)} `),
      onopentagname(start, end) {
        tag = { name: nameAt(start, end), start: start - 1, attributes: new Map() };
      },
      onattribname(start, end) {
        attribute = { name: nameAt(start, end), value: '' };
      },
      onattribdata(start, end) {
        attribute.value += html.slice(start, end);
      },
      onattribentity(code) {
        attribute.value += String.fromCodePoint(code);
      },
      onattribend() {
        if (!tag.attributes.has(attribute.name))
          tag.attributes.set(attribute.name, attribute.value.trim());
      },
      onopentagend: open,
      onselfclosingtag: open,
      onclosetag: (start, end) =>
        listener.onClose(nameAt(start, end), {
          start: html.lastIndexOf('<', start),
          end: html.indexOf('>', end) + 1 || html.length,
        }),
      oncdata: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
}
