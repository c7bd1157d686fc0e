import { sep } from 'node:path';
import { counted } from '../core/phrases.ts';
import type { AgentStatus, Hop, Report, Verdict } from '../core/report.ts';
import { findingLines, gapLines } from './pretty-finding.ts';
import { prettyIncidents } from './pretty-incidents.ts';
import type { Renderer } from './renderer.ts';
import { shortenSteps } from './shorten-steps.ts';
import { row, type Style, type Tone } from './style.ts';
import type { Tally } from './tally.ts';
import { visible } from './visible.ts';

const maxFindings = 10;
const maxGaps = 5;
const maxHops = 12;
const statusTones: Record<AgentStatus, Tone> = {
  compromised: 'alert',
  misled: 'warning',
  exposed: 'warning',
  clean: 'clean',
};

interface PrettyOptions {
  style: Style;
  /** Shows every finding and quote in full, with suppressed findings and each chunk's score. */
  verbose?: boolean;
  /** Leaves out clean runs. */
  quiet?: boolean;
}

function headline({ verdict, id, source }: Report, style: Style): string {
  const place = source && `${source.file}${source.line === undefined ? '' : `:${source.line}`}`;
  const label = style.paint(verdict, verdict.toUpperCase());
  // A run with no id of its own is named after its place, which need not be said twice.
  if (!place || place === id || place.endsWith(`${sep}${id}`))
    return `${label}  ${visible(place ?? id)}`;
  return `${label}  ${visible(id)}  ${style.paint('faint', visible(place))}`;
}

/** Hops that follow on from each other read as one chain: `a -> b -> c`. */
function chainsOf(path: Hop[]): string {
  const chains = path.slice(0, maxHops).map(({ from, to }, index) => {
    if (index === 0) return `${from} -> ${to}`;
    return path[index - 1]?.to === from ? ` -> ${to}` : `; ${from} -> ${to}`;
  });
  const more = path.length - maxHops;
  return `${chains.join('')}${more > 0 ? `; and ${counted(more, 'more hop')}` : ''}`;
}

function overview(report: Report, style: Style): string[] {
  const { entry, path, agents, stats, score } = report;
  const size = `${counted(agents.length, 'agent')}, ${counted(stats.modelCalls, 'model call')}, ${counted(stats.toolCalls, 'tool call')}`;
  const channel = entry?.channel === 'agent' ? 'its own words' : entry?.channel.replace('-', ' ');
  return [
    ...row('score', `${Math.floor(score)} of 100 (${size})`, style),
    ...(entry ? row('entry', `${entry.agent}, step ${entry.step} (${channel})`, style) : []),
    ...(entry?.origin
      ? row('origin', `${entry.origin.run}, step ${entry.origin.step}`, style)
      : []),
    ...(path.length > 0 ? row('spread', chainsOf(path), style) : []),
    ...Object.entries(statusTones).flatMap(([status, tone]) => {
      const names = agents.filter((agent) => agent.status === status).map(({ name }) => name);
      if (names.length === 0) return [];
      if (status !== 'clean') return row(status, names.join(', '), style, tone);
      // An agent whose text was not inspected must not be called clean.
      const others = names.length < agents.length ? 'others' : 'agents';
      return row(others, names.join(', '), style);
    }),
  ];
}

function chunkLines({ chunks }: Report, style: Style): string[] {
  return chunks.flatMap(({ score, summary, explanation }, index) =>
    row(
      index === 0 ? 'executions' : '',
      `${index + 1}. Score ${Math.floor(score)}: ${summary} ${explanation}`,
      style,
    ),
  );
}

function details(report: Report, { style, verbose = false }: PrettyOptions): string {
  const gaps = report.gaps.toSorted((a, b) => Number(a.minor ?? false) - Number(b.minor ?? false));
  const findings = verbose ? [...report.findings, ...report.suppressed] : report.findings;
  const some = <T>(items: T[], most: number, noun: string, show: (item: T) => string[]) => {
    const more = verbose ? 0 : items.length - most;
    const hint = `... ${counted(more, `more ${noun}`)}: --verbose shows all`;
    return more > 0
      ? [...items.slice(0, most).map(show), [style.paint('faint', hint)]]
      : items.map(show);
  };
  const blocks = [
    overview(report, style),
    ...some(findings, maxFindings, 'finding', (found) => findingLines(found, { style, verbose })),
    ...some(gaps, maxGaps, 'gap', (gap) => gapLines(gap, style)),
    verbose ? chunkLines(report, style) : [],
  ];
  return blocks.map((lines) => (lines.length > 0 ? `${lines.join('\n')}\n\n` : '')).join('');
}

export function tallyLine(tally: Tally, style: Style): string {
  const { runs, verdicts, unreadable, suppressed } = tally;
  const parts = (Object.entries(verdicts) as [Verdict, number][])
    .filter(([, count]) => count > 0)
    .map(([verdict, count]) => {
      const isNoun = verdict === 'alert' || verdict === 'warning';
      return style.paint(verdict, isNoun ? counted(count, verdict) : `${count} ${verdict}`);
    });
  const sentences = [
    runs > 0 ? `Scanned ${counted(runs, 'run')}: ${parts.join(', ')}.` : 'Scanned no runs.',
    suppressed > 0 && `${counted(suppressed, 'finding')} suppressed.`,
    unreadable > 0 && style.paint('alert', `${counted(unreadable, 'input')} could not be read.`),
  ];
  return sentences.filter(Boolean).join(' ');
}

/** For people. A clean run takes one line, unless it is the only run. */
export function prettyRenderer(options: PrettyOptions): Renderer {
  const { style, verbose, quiet } = options;
  let lastBrief: Report | undefined;
  return {
    report(report) {
      const isClean = report.verdict === 'clean';
      if (isClean && quiet) return '';
      const line = `${headline(report, style)}\n`;
      const gap = lastBrief ? '\n' : '';
      lastBrief = isClean && !verbose ? report : undefined;
      return lastBrief
        ? line
        : `${gap}${line}${details(verbose ? report : shortenSteps(report), options)}`;
    },
    end(tally) {
      const rest = lastBrief && (tally.runs === 1 ? details(lastBrief, options) : '\n');
      return `${rest ?? ''}${prettyIncidents(tally.incidents, style, verbose)}${tallyLine(tally, style)}\n`;
    },
  };
}
