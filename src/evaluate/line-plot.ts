import { escapeUTF8 } from 'entities/escape';

interface Axis {
  label: string;
  /** The values to mark, rising. The first and the last are the ends of the axis. */
  ticks: number[];
}

export interface Panel {
  title: string;
  x: Axis;
  y: Axis;
  series: { name: string; points: [x: number, y: number][] }[];
  /** A labelled vertical line. */
  marker?: { x: number; label: string };
}

const width = 480;
const height = 360;
const frame = { left: 62, right: 460, top: 48, bottom: 278 };
// Okabe and Ito's colours, with dashes so that the lines differ in grey too.
const colors = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9'];
const dashes = ['none', '7 4', '2 3', '9 3 2 3'];

function text(content: string | number, x: number, y: number, attributes = ''): string {
  const escaped = escapeUTF8(String(content).replace(/[\p{Cc}\p{Cs}]/gu, ' '));
  return `<text x="${x}" y="${y}" fill="#222" ${attributes}>${escaped}</text>`;
}

function line(points: number[][], attributes: string): string {
  return `<polyline points="${points.join(' ')}" fill="none" ${attributes}/>`;
}

function stroke(index: number): string {
  const [color, dash] = [colors[index % colors.length], dashes[index % dashes.length]];
  return `stroke="${color}" stroke-width="2" stroke-dasharray="${dash}"`;
}

function scale({ ticks }: Axis, from: number, to: number): (value: number) => number {
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  return (value) =>
    Math.round((from + ((value - low) / (high - low || 1)) * (to - from)) * 10) / 10;
}

function drawPanel({ title, x, y, series, marker }: Panel): string[] {
  const { left, right, top, bottom } = frame;
  const across = scale(x, left, right);
  const up = scale(y, bottom, top);
  const vertical = (at: number, end: number) => [top, end].map((level) => [across(at), level]);
  const horizontal = (level: number, from = left, to = right) =>
    [from, to].map((at) => [at, level]);
  const centred = 'text-anchor="middle"';
  const slot = (right - left) / Math.min(series.length, series.length === 4 ? 4 : 3);
  return [
    text(title, left, 22, 'font-size="14" font-weight="bold"'),
    ...y.ticks.flatMap((tick) => [
      line(horizontal(up(tick)), 'stroke="#ddd"'),
      text(tick, left - 8, up(tick) + 4, 'text-anchor="end"'),
    ]),
    ...x.ticks.flatMap((tick) => [
      line(vertical(tick, bottom + 4), 'stroke="#eee"'),
      text(tick, across(tick), bottom + 18, centred),
    ]),
    text(x.label, (left + right) / 2, bottom + 38, centred),
    `<g transform="translate(18 ${(top + bottom) / 2}) rotate(-90)">${text(y.label, 0, 0, centred)}</g>`,
    ...(marker
      ? [
          line(vertical(marker.x, bottom), 'stroke="#777"'),
          text(marker.label, across(marker.x), top - 7, centred),
        ]
      : []),
    ...series.flatMap(({ name, points }, index) => {
      const offset = Math.round(index * slot);
      const keyX = left + (offset % (right - left));
      const keyY = bottom + 58 + 16 * Math.floor(offset / (right - left));
      const placed = points.map(([at, value]) => [across(at), up(value)]);
      return [
        line(placed, stroke(index)),
        line(horizontal(keyY - 4, keyX, keyX + 24), stroke(index)),
        text(name, keyX + 30, keyY),
      ];
    }),
  ];
}

/** An SVG image of rows of line charts, of up to six lines each. */
export function linePlot(rows: Panel[][]): string {
  const [across, down] = [width * (rows[0]?.length ?? 0), height * rows.length];
  const size = `width="${across}" height="${down}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${across} ${down}" role="img" font-family="sans-serif" font-size="12">`,
    `<rect ${size} fill="#fff"/>`,
    ...rows.flatMap((panels, row) =>
      panels.flatMap((panel, column) => [
        `<g transform="translate(${column * width} ${row * height})">`,
        ...drawPanel(panel),
        '</g>',
      ]),
    ),
    '</svg>\n',
  ].join('\n');
}
