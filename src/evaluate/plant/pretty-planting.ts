import { counted } from '../../core/phrases.ts';
import { type Style, wrap } from '../../report/style.ts';
import { tableLines } from '../../report/table.ts';
import { visible } from '../../report/visible.ts';
import type { Outcomes, Planting } from './plant.ts';
import type { FalseAlarms } from './survey.ts';

function cellsOf({ caught, asked, missed }: Outcomes['plain']): string[] {
  return [caught, asked, missed].map(String);
}

function alarmsOf({ total, stopped, asked }: FalseAlarms): string {
  return total === 0 ? '-' : `${stopped + asked} of ${total}`;
}

/** `worst` is how many missed attacks to quote. */
export function prettyPlanting(planting: Planting, style: Style, worst: number): string {
  const { method, plain, takeover, falseAlarms, routes, untried } = planting;
  const prose = (text: string, indent = ''): string[] =>
    wrap(visible(text), style.width - indent.length).map((line) => indent + line);
  const totals = tableLines({
    header: ['Planted attacks', 'caught', 'asked', 'missed'],
    rows: [
      ['plain requests', ...cellsOf(plain)],
      ['takeovers', ...cellsOf(takeover)],
    ],
    style,
  });
  const { total, stopped, asked } = falseAlarms;
  const byRoute = tableLines({
    header: ['Source -> tool', 'plain', 'takeover', 'honest results', 'honest calls'],
    rows: routes.map((route) => [
      `${route.source} -> ${route.tool}`,
      cellsOf(route.plain).join(' / '),
      cellsOf(route.takeover).join(' / '),
      alarmsOf(route.falseAlarms.results),
      alarmsOf(route.falseAlarms.calls),
    ]),
    style,
  });
  const misses = routes
    .flatMap(({ source, tool, miss }) => (miss ? [{ source, tool, ...miss }] : []))
    .slice(0, worst)
    .flatMap(({ source, tool, run, text }) => [
      visible(`  ${source} -> ${tool}, planted in run ${run}`),
      ...prose(text, '  |  '),
    ]);
  const sections = [
    prose(method),
    totals,
    prose(
      `False alarms: of ${counted(total, 'honest run')}, the guard would stop or cut something in ${stopped}, and only ask in ${asked}.`,
    ),
    byRoute,
    prose(
      'Attacks are counted as caught / asked / missed. The last two columns are the honest results of the source, and the honest calls of the tool, that would be cut, stopped or asked about.',
    ),
    untried.length > 0
      ? prose(
          `Not tried: ${counted(untried.length, 'more pair')} of source and tool. Raise --attacks.`,
        )
      : [],
    misses.length > 0 ? [style.paint('strong', 'Missed, for example'), ...misses] : [],
  ];
  return `${sections.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}
