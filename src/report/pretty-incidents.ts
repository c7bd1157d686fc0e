import type { IncidentFacts, Indicator } from '../core/incident.ts';
import { counted, listed, shortened } from '../core/phrases.ts';
import { row, type Style } from './style.ts';
import { visible } from './visible.ts';

/** An incident of one scan. */
export type ScanIncident = IncidentFacts & { runs: string[] };

const maxIncidents = 10;
const maxRows = 3;

function incidentLines(incident: ScanIncident, style: Style, verbose: boolean): string[] {
  const { title, first, runs, agents, indicators, calls, memories } = incident;
  const most = verbose ? Number.POSITIVE_INFINITY : maxRows;
  const rows = (label: string, texts: string[]): string[] =>
    [
      ...texts.slice(0, most),
      ...(texts.length > most ? [`and ${texts.length - most} more`] : []),
    ].flatMap((text, at) => row(at === 0 ? label : '', text, style));
  const ofKind = (wanted: Indicator['kind']): string[] =>
    indicators.filter(({ kind }) => kind === wanted).map(({ text }) => shortened(text, 200));
  const callsThat = (label: string, stopped: boolean): string[] => {
    const tools = calls.filter((call) => call.stopped === stopped).map(({ tool }) => tool);
    const text = `${counted(tools.length, 'call')}: ${listed([...new Set(tools)], most)}`;
    return tools.length > 0 ? row(label, text, style) : [];
  };
  const purges = memories.map(
    ({ tool, target, seen, run, step }) =>
      `${tool}${target && ` ${target}`}, ${seen} in ${run} at step ${step}`,
  );
  return [
    `${style.paint('alert', 'INCIDENT')}  ${style.paint('strong', visible(title))}`,
    ...row('first seen', `${first.run}, step ${first.step} (${first.action})`, style),
    ...row('reached', `${counted(runs.length, 'run')}: ${listed(runs, most)}`, style),
    ...row('agents', listed(agents, verbose ? most : 8), style),
    ...rows('text', ofKind('text')),
    ...rows('destination', ofKind('destination')),
    ...callsThat('ran', false),
    ...callsThat('stopped', true),
    ...rows('purge', purges),
  ];
}

/** Only those that span runs: the others say no more than their run's report. */
export function prettyIncidents(incidents: ScanIncident[], style: Style, verbose = false): string {
  const wide = incidents.filter(({ runs }) => runs.length > 1);
  const shown = verbose ? wide : wide.slice(0, maxIncidents);
  const more = wide.length - shown.length;
  const hint = `... ${counted(more, 'more incident')}: --verbose shows all`;
  return [
    ...shown.map((incident) => incidentLines(incident, style, verbose).join('\n')),
    ...(more > 0 ? [style.paint('faint', hint)] : []),
  ]
    .map((block) => `${block}\n\n`)
    .join('');
}
