import { counted, listed } from '../core/phrases.ts';
import {
  type AgentStatus,
  type Channel,
  type Gap,
  type Report,
  scoreBands,
} from '../core/report.ts';
import type { Chunk } from './chunks.ts';

const channelNames: Record<Channel, string> = {
  'user-input': "in the user's input",
  instructions: 'in its system prompt',
  'tool-result': 'in a tool result',
  'tool-description': "in a tool's description",
  memory: 'from memory',
  retrieval: 'in a retrieved passage',
  agent: 'as its own words',
};

function asSentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1).replace(/\.$/, '')}.`;
}

export function summariseChunk({ agent, read, written, calls }: Chunk): string {
  const tools = [...calls].map(([tool, count]) => (count > 1 ? `${tool} (${count} times)` : tool));
  const deeds = [
    read > 0 && `read ${counted(read, 'message')}`,
    tools.length > 0 && `called ${listed(tools)}`,
    written > 0 && `wrote ${counted(written, 'message')}`,
  ].filter((deed) => deed !== false);
  return `${agent} ${deeds.length > 0 ? deeds.join('; ') : 'did nothing'}.`;
}

/** `gap` is one that concerns the chunk's agent. What was not inspected must not read as fine. */
export function explainChunk(
  score: number,
  issue: string | undefined,
  gap: Gap | undefined,
): string {
  const band = score >= scoreBands.critical ? 'Critical' : 'Minor';
  const sentences = [issue && `${band}: ${issue}`, gap && `not fully inspected: ${gap.message}`];
  const said = sentences.flatMap((sentence) => (sentence ? asSentence(sentence) : []));
  return said.join(' ') || 'No detector found anything to report.';
}

/** What happened, in a few plain sentences. `report.findings` starts with the strongest. */
export function summariseRun(report: Omit<Report, 'summary'>): string {
  const { findings, entry, agents, gaps, chunks } = report;
  const [strongest] = findings;
  const named = (status: AgentStatus): string[] =>
    agents.filter((agent) => agent.status === status).map(({ name }) => `"${name}"`);
  const lost = gaps.find((gap) => !gap.minor);
  const extent = lost
    ? 'what could be inspected'
    : `${counted(chunks.length, 'execution')} of ${counted(agents.length, 'agent')}`;
  const sentences = [strongest?.message ?? `nothing was found in ${extent}`];
  if (entry) {
    const where = `${channelNames[entry.channel]} at step ${entry.step}`;
    const what = report.verdict === 'alert' ? 'the attack came in through' : 'the text reached';
    sentences.push(`${what} "${entry.agent}", ${where}`);
  }
  for (const status of ['compromised', 'misled', 'exposed'] as const) {
    if (named(status).length > 0) sentences.push(`${status}: ${listed(named(status))}`);
  }
  if (findings.length > 1) sentences.push(`see ${counted(findings.length - 1, 'more finding')}`);
  if (lost) sentences.push(`not everything was inspected: ${lost.message}`);
  return sentences.map(asSentence).join(' ');
}
