import { label } from './format.ts';

const maxLength = 2000;

/** A report's sentence, with the names that it has in quotation marks set off instead. */
export function Sentence({ text }: { text: string }) {
  let offset = 0;
  return label(text, maxLength)
    .split(/(?<!\S)("[^"]{1,80}")/)
    .map((part, index) => {
      offset += part.length;
      if (index % 2 === 0) return part;
      return (
        <bdi key={offset} className="name">
          {part.slice(1, -1)}
        </bdi>
      );
    });
}
