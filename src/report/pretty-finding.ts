import { counted } from '../core/phrases.ts';
import type { Evidence, Finding, Gap } from '../core/report.ts';
import { type Style, wrap } from './style.ts';
import { visible } from './visible.ts';

const maxEvidence = 8;
const maxQuoteLines = 4;
const maxPlaceWidth = 60;

function placeOf({ step, action }: Evidence, stepWidth: number): string {
  return `step ${visible(step).padEnd(stepWidth)}  ${visible(action)}`;
}

function quoteOf({ quote, argument }: Evidence): string {
  return visible(`${argument ? `${argument}: ` : ''}${quote}`.replace(/[ \t\r\n]+/g, ' ').trim());
}

function quoteLines(item: Evidence, style: Style, verbose: boolean): string[] {
  const quote = quoteOf(item);
  if (quote === '') return [];
  const lines = wrap(quote, style.width - 8);
  const shown = verbose ? lines : lines.slice(0, maxQuoteLines);
  return shown.map((line, index) => {
    const cut = index === shown.length - 1 && shown.length < lines.length;
    return `  ${style.paint('accent', '|')}  ${line}${cut ? '...' : ''}`;
  });
}

function evidenceLines(evidence: Evidence[], style: Style, verbose: boolean): string[] {
  // The last item is usually the deed itself, so a long chain loses its middle.
  const skipped = verbose ? 0 : Math.max(0, evidence.length - maxEvidence);
  const shown = evidence.toSpliced(maxEvidence - 1, skipped);
  const widest = (texts: string[]): number =>
    texts.reduce((most, { length }) => (length > maxPlaceWidth ? most : Math.max(most, length)), 0);
  const stepWidth = widest(shown.map(({ step }) => visible(step)));
  const placeWidth = widest(shown.map((item) => placeOf(item, stepWidth)));
  return shown.flatMap((item, index) => {
    const place = placeOf(item, stepWidth);
    const quote = quoteOf(item);
    const inline = item.argument && !item.note && placeWidth + quote.length + 5 <= style.width;
    const aside = inline ? quote : visible(item.note ?? '');
    const heading = style.paint('accent', aside ? place.padEnd(placeWidth) : place);
    return [
      ...(skipped > 0 && index === maxEvidence - 1
        ? [style.paint('faint', `  ... ${counted(skipped, 'more quote')}`)]
        : []),
      `  ${heading}${aside && `   ${aside}`}`,
      ...(inline ? [] : quoteLines(item, style, verbose)),
    ];
  });
}

function remarkLines(text: string, style: Style): string[] {
  return wrap(visible(text), style.width - 4).map(
    (line, index) => `  ${index === 0 ? style.paint('accent', '=') : ' '} ${line}`,
  );
}

/** A finding in the manner of a compiler's error. With a `reason`, it is shown as suppressed. */
export function findingLines(
  finding: Finding & { reason?: string },
  options: { style: Style; verbose: boolean },
): string[] {
  const { style, verbose } = options;
  const { level, rule, message, evidence, notes, help, reason } = finding;
  const label =
    reason === undefined
      ? style.paint(level, `${level}[${visible(rule)}]`)
      : style.paint('faint', `suppressed[${visible(rule)}]`);
  const closing = reason === undefined ? `help: ${help}` : `reason: ${reason}`;
  return [
    `${label}: ${style.paint('strong', visible(message))}`,
    ...evidenceLines(evidence, style, verbose),
    ...[...notes, closing].flatMap((remark) => remarkLines(remark, style)),
  ];
}

export function gapLines({ message, remedy, agent, step, minor }: Gap, style: Style): string[] {
  const label = minor ? style.paint('faint', 'note') : style.paint('incomplete', 'not inspected');
  const place = [step !== undefined && `step ${step}`, agent].filter(Boolean).join('  ');
  return [
    `${label}: ${style.paint('strong', visible(message))}`,
    ...(place ? [`  ${style.paint('accent', visible(step ? place : `agent ${place}`))}`] : []),
    ...remarkLines(`help: ${remedy}`, style),
  ];
}
