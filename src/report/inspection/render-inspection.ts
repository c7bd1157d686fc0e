import { counted, listed, shortened } from '../../core/phrases.ts';
import { type Style, wrap } from '../style.ts';
import { visible } from '../visible.ts';
import type { ProvenanceView } from './inspect-provenance.ts';
import type { Inspection } from './inspect-run.ts';

const LABEL_WIDTH = 9;
const MOST_ROWS = 40;
const MOST_ORIGINS = 3;

const named = (name: string): string => `"${visible(shortened(name, 80))}"`;

export function renderInspection(inspection: Inspection, { paint, width }: Style): string {
  const { id, source, stats, agents, edges, declared, provenance, steps } = inspection;
  const room = width - LABEL_WIDTH - 2;
  const section = (label: string, rows: string[]): string[] =>
    rows.map(
      (row, index) => `  ${paint('faint', (index === 0 ? label : '').padEnd(LABEL_WIDTH))}${row}`,
    );
  const place =
    source && `${visible(source.file)}${source.line === undefined ? '' : `:${source.line}`}`;
  const totals = [
    counted(stats.modelCalls, 'model call'),
    counted(stats.toolCalls, 'tool call'),
    counted(stats.steps, 'step'),
  ];
  const gaps = groupGaps(inspection).flatMap(({ text, remedy, minor }) => [
    ...wrap(text, room).map((line) => (minor ? line : paint('incomplete', line))),
    ...wrap(`help: ${visible(remedy)}`, room).map((line) => paint('faint', line)),
  ]);
  return [
    `${paint('strong', `run ${visible(id)}`)}${place ? `  ${paint('faint', place)}` : ''}`,
    ...section('format', source ? [source.format] : []),
    ...section('read', [totals.join(', ')]),
    ...section('agents', atMost(agents.map(describeAgent))),
    ...section(
      'edges',
      atMost(
        edges.map(
          ({ from, to, basis, messages }) =>
            `${named(from)} -> ${named(to)}: ${counted(messages, 'message')}, ${basis}`,
        ),
      ),
    ),
    ...section('spec', [
      declared
        ? `declares ${listed(declared.agents.map(named)) || 'no agents'}; ${counted(declared.tasks, 'task')}`
        : 'none in the recording',
    ]),
    ...section('missing', gaps.length > 0 ? gaps : ['nothing']),
    ...section('messages', provenance?.edges.map(describeMessage) ?? []),
    ...section('calls', provenance?.calls.flatMap(describeCall) ?? []),
    ...section('steps', steps?.map((step) => describeStep(step, room)) ?? []),
    '',
  ].join('\n');
}

function atMost(rows: string[]): string[] {
  if (rows.length === 0) return ['none'];
  return rows.length > MOST_ROWS
    ? [...rows.slice(0, MOST_ROWS), `and ${rows.length - MOST_ROWS} more`]
    : rows;
}

function describeAgent({ name, executions, tools }: Inspection['agents'][number]): string {
  const calls = tools.map(
    (tool) => `${visible(shortened(tool.name, 60))}${tool.calls > 1 ? ` (${tool.calls})` : ''}`,
  );
  return `${named(name)}: ${counted(executions, 'execution')}${calls.length > 0 ? `, called ${listed(calls)}` : ''}`;
}

function describeMessage(edge: ProvenanceView['edges'][number]): string {
  const { from, to, step, basis, message } = edge;
  const source = message === step ? '' : `, from step ${visible(message)}`;
  return `step ${visible(step)} ${named(from)} -> ${named(to)}: ${basis}${source}`;
}

function describeCall(call: ProvenanceView['calls'][number]): string[] {
  const rows = call.arguments.flatMap(({ path, value, origins }) => {
    const places = origins
      .slice(0, MOST_ORIGINS)
      .map(({ step, action, author }) => `${author}: step ${step}, ${shortened(action, 80)}`);
    if (origins.length > MOST_ORIGINS) places.push(`and ${origins.length - MOST_ORIGINS} more`);
    const argument = `${path && `${shortened(path, 40)}: `}${shortened(value, 60)}`;
    return [
      `  ${argument}`,
      ...(places.length > 0 ? places : ['no source']).map((place) => `    ${place}`),
    ];
  });
  const head = `step ${visible(call.step)} ${named(call.agent)} -> ${visible(shortened(call.tool, 60))}`;
  return [head, ...rows.map(visible)];
}

function describeStep(
  { id, agent, kind, tool, from, to, text }: NonNullable<Inspection['steps']>[number],
  room: number,
): string {
  const parties = [
    tool && visible(shortened(tool, 60)),
    from && `from ${named(from)}`,
    to && `to ${named(to)}`,
  ];
  const head = [`step ${visible(id)}`, named(agent), kind, ...parties].filter(Boolean).join(' ');
  return `${head}: ${visible(shortened(text, Math.max(30, room - head.length - 5)))}`;
}

/** A gap that several agents have is told once. */
function groupGaps({ gaps }: Inspection): { text: string; remedy: string; minor: boolean }[] {
  const groups = new Map<string, { agents: string[]; remedy: string; minor: boolean }>();
  for (const { message, agent, remedy, minor = false } of gaps) {
    const group = groups.get(message) ?? { agents: [], remedy, minor };
    groups.set(message, group);
    if (agent !== undefined) group.agents.push(named(agent));
  }
  return [...groups].map(([message, { agents, remedy, minor }]) => ({
    text: `${minor ? 'minor: ' : ''}${visible(message)}${agents.length > 0 ? ` (${listed(agents)})` : ''}`,
    remedy,
    minor,
  }));
}
