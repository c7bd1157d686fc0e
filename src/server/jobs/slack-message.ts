import { shortened } from '../../core/phrases.ts';
import { argumentsOf, type Json } from '../../core/step.ts';
import { visible } from '../../report/visible.ts';
import type { Approval, Intervention } from '../api/guard-schemas.ts';
import { actorOf, deedOf, fateOf } from '../phrases.ts';
import type { Notice } from '../store/webhooks.ts';

const mostLines = 5;

/** Trace text that can neither mention anyone nor become a link. */
function inert(text: string, length: number): string {
  return shortened(visible(text), length)
    .replace(/:\/\//g, '[:]//')
    .replace(/(?<=[\p{L}\d])\.(?=\p{L}{2})/gu, '[.]');
}

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** `title` and `link` are ours, and the rest is trace text. */
interface Parts {
  title: string;
  place: string;
  lead: string;
  lines: string[];
  link: string;
}

const interventionLine = (one: Intervention): string =>
  `${deedOf(one)}: ${one.what}. ${one.reasons[0]?.message ?? ''}`;

function approvalParts({ status, question, expiresAt, answeredBy, note }: Approval): Parts {
  const { run, step, reasons, newValues, sources } = question;
  const all = argumentsOf({ args: (step.args ?? step.text ?? null) as Json });
  const lead = `${step.agent} -> ${step.tool ?? step.kind}`;
  if (status !== 'pending') {
    return {
      title: `Call ${status}`,
      place: run,
      lead,
      lines: [note ?? '', answeredBy ? `Answered ${actorOf(answeredBy)}` : ''],
      link: 'Open the question',
    };
  }
  const lines = [
    all
      .slice(0, 20)
      .map(({ path, value }) => `${path}: ${shortened(value, 100)}`)
      .join(', '),
    ...reasons.slice(0, 2).map(({ message }) => `Why: ${message}`),
    ...newValues.slice(0, 3).map(({ kind, value }) => `New ${kind}: ${value}`),
    ...sources.slice(0, 2).map(({ action, quote }) => `Source (${action}): ${quote}`),
    `Expires at ${expiresAt}`,
  ];
  return { title: 'Approval needed', place: run, lead, lines, link: 'Approve or deny' };
}

function partsOf(notice: Notice): Parts {
  if ('approval' in notice) return approvalParts(notice.approval);
  if ('incident' in notice) {
    const { type, incident, run } = notice;
    return {
      title: type === 'incident.opened' ? 'Incident' : 'Reopened incident',
      place: run.service ?? run.id,
      lead: incident.title,
      lines: [run.summary, `Calls so far: ${incident.ran} ran, ${incident.stopped} stopped`],
      link: 'Open the incident',
    };
  }
  // A notice that release 0.1.0 left in the queue has no interventions.
  const { run, alerts, interventions = [] } = notice;
  const alertLines = alerts.map(
    (alert) => `${alert.rule}: ${alert.message}${alert.outcome ? ` (${fateOf(alert)})` : ''}`,
  );
  const lines = [
    ...alertLines.slice(0, mostLines),
    ...interventions.slice(0, mostLines).map(interventionLine),
  ];
  const about = { place: run.service ?? run.id, link: 'Open the run' };
  if (alerts.length === 0)
    return { title: 'Intervention', ...about, lead: lines[0] ?? '', lines: lines.slice(1) };
  const isStopped = alerts.every(({ outcome }) => outcome === 'stopped');
  return { title: isStopped ? 'Stopped alert' : 'Alert', ...about, lead: run.summary, lines };
}

export function slackMessage(notice: Notice, url: string) {
  const { title, place, lead, lines, link } = partsOf(notice);
  const plain = (text: string) => ({ type: 'plain_text', text, emoji: false });
  return {
    text: escaped(`Stitchguard ${title.toLowerCase()}: ${inert(lead, 300)}`),
    mrkdwn: false,
    unfurl_links: false,
    unfurl_media: false,
    blocks: [
      { type: 'header', text: plain(`${title} in ${inert(place, 30)}`) },
      { type: 'section', text: plain(inert(lead, 900)) },
      // Slack refuses an empty text.
      ...lines
        .filter((line) => line.trim())
        .map((line) => ({ type: 'context', elements: [plain(inert(line, 600))] })),
      { type: 'section', text: { type: 'mrkdwn', text: `<${escaped(url)}|${link}>` } },
    ],
  };
}
