import { createStyle, type Style } from '../report/style.ts';
import { visible } from '../report/visible.ts';
import { maskSecrets } from '../text/mask-secrets.ts';

/** Colour on a terminal, unless NO_COLOR is set; FORCE_COLOR asks for it elsewhere. */
export function styleFor(stream: NodeJS.WriteStream): Style {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const wanted = FORCE_COLOR
    ? !['0', 'false'].includes(FORCE_COLOR)
    : stream.isTTY && TERM !== 'dumb';
  const width = Math.max(40, Math.min(stream.columns || 100, 120));
  return createStyle({ color: wanted && !NO_COLOR, width });
}

/** Prints a line on standard error. The text may come from a trace. */
export function printNotice(text: string): void {
  process.stderr.write(`${visible(text)}\n`);
}

/** Prints an error, which may quote input. A line break in it cannot pass for a message of its own. */
export function printError(message: string): void {
  const { paint } = styleFor(process.stderr);
  const text = maskSecrets(message)
    .trimEnd()
    .split('\n')
    .map(visible)
    .join(`\n    ${paint('faint', '|')}  `);
  process.stderr.write(`${paint('alert', 'error')}: ${text}\n`);
}
