import { createHash } from 'node:crypto';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { counted } from '../core/phrases.ts';
import { type Finding, isAttackThreat, type Report } from '../core/report.ts';
import type { Rule } from '../core/rule.ts';
import { maskSecrets } from '../text/mask-secrets.ts';
import type { Renderer } from './renderer.ts';
import { visible, visibleJson } from './visible.ts';

const schema =
  'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
/** Notifications can only be written last, so their number is bounded to keep memory flat. */
const maxNotifications = 1000;
const incompleteRule = {
  id: 'incomplete-run',
  shortDescription: { text: 'A part of the run could not be inspected.' },
  fullDescription: { text: 'A part of the run could not be inspected, and may hold an attack.' },
  help: { text: 'Mend what the message names, then scan the run again.' },
};

/** In SARIF, brackets make links and braces make placeholders. Trace text must make neither. */
function messageOf(...lines: string[]): { text: string } {
  const text = lines.map(visible).join('\n');
  return { text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}

/** Relative to the working folder where possible, which is how code hosts match a file. */
function uriOf(file: string): string {
  const parts = relative('', resolve(file)).split(sep);
  if (parts[0] === '..' || isAbsolute(parts.join(sep))) return pathToFileURL(file).href;
  // The detour through UTF-8 mends lone surrogates, on which encodeURIComponent throws.
  return parts.map((part) => encodeURIComponent(Buffer.from(part).toString())).join('/') || '.';
}

function placeOf(source: { file: string; line?: number | undefined } | undefined) {
  if (!source) return {};
  const region = { startLine: source.line ?? 1 };
  return { physicalLocation: { artifactLocation: { uri: uriOf(source.file) }, region } };
}

/** Made of ids alone, so it outlives moved files, changed scores and reworded messages. */
function fingerprinter(run: string): (...identity: unknown[]) => Record<string, string> {
  const seen = new Map<string, number>();
  return (...identity) => {
    const hash = createHash('sha256')
      .update(JSON.stringify([run, ...identity]))
      .digest('hex');
    const occurrence = (seen.get(hash) ?? 0) + 1;
    seen.set(hash, occurrence);
    return { 'stitchguard/v1': `${hash.slice(0, 32)}:${occurrence}` };
  };
}

function resultsOf(report: Report): object[] {
  const { id: run, verdict, source } = report;
  const fingerprint = fingerprinter(run);
  const place = placeOf(source);
  const findings = [...report.findings, ...report.suppressed].map(
    (finding: Finding & { reason?: string }) => {
      const { rule, level, message, notes, help, agent, step, threat, score, reason } = finding;
      return {
        ruleId: rule,
        level: level === 'alert' ? 'error' : 'warning',
        message: messageOf(`Run ${run}: ${message}.`, ...notes, help),
        locations: [{ ...place, logicalLocations: [{ name: visible(agent), kind: 'agent' }] }],
        relatedLocations: finding.evidence.map((item, id) => ({
          id,
          ...place,
          message: messageOf(
            `Step ${item.step}, ${item.action}${item.note ? ` (${item.note})` : ''}: ${item.quote}`,
          ),
        })),
        partialFingerprints: fingerprint(rule, step, finding.evidence[0]?.start),
        ...(reason !== undefined && {
          suppressions: [{ kind: 'external', justification: reason }],
        }),
        properties: { run, verdict, agent, step, threat, score },
      };
    },
  );
  const gaps = report.gaps
    .filter(({ minor }) => !minor)
    .map(({ message, remedy, agent, step }) => ({
      ruleId: incompleteRule.id,
      level: 'warning',
      message: messageOf(
        `Run ${run} was not fully inspected: ${message.replace(/\.$/, '')}.`,
        remedy,
      ),
      locations: [place],
      partialFingerprints: fingerprint(incompleteRule.id, step),
      properties: { run, verdict, agent, step },
    }));
  return [...findings, ...gaps];
}

function describeRule({ id, summary, remedy, threat }: Rule): object {
  return {
    id,
    shortDescription: { text: summary },
    fullDescription: { text: summary },
    help: { text: remedy },
    properties: {
      tags: ['security', threat],
      'security-severity': isAttackThreat(threat) || threat === 'data-leak' ? '8.0' : '5.0',
    },
  };
}

/** SARIF 2.1.0, with a result a line. */
export function sarifRenderer(options: { rules: Rule[]; version: string }): Renderer {
  const rules = [...options.rules.map(describeRule), incompleteRule];
  const tool = { driver: { name: 'Stitchguard', semanticVersion: options.version, rules } };
  const opening = `{"$schema":"${schema}","version":"2.1.0","runs":[{\n"tool":${visibleJson(tool)},\n"results":[`;
  const notifications: object[] = [];
  let results = 0;
  return {
    report: (report) =>
      resultsOf(report)
        .map((result) => `${results++ === 0 ? opening : ','}\n${visibleJson(result)}`)
        .join(''),
    unreadable(error) {
      if (notifications.length < maxNotifications) {
        const message = messageOf(maskSecrets(error.message));
        notifications.push({ level: 'error', message, locations: [placeOf(error)] });
      }
      return '';
    },
    end({ unreadable, runs, verdicts }) {
      const unlisted = unreadable - notifications.length;
      const rest = messageOf(`${counted(unlisted, 'more input')} could not be read.`);
      const invocation = {
        executionSuccessful: unreadable === 0,
        toolExecutionNotifications:
          unlisted > 0 ? [...notifications, { level: 'error', message: rest }] : notifications,
        properties: { runs, verdicts },
      };
      return `${results === 0 ? opening : ''}\n],\n"invocations":[${visibleJson(invocation)}]}]}\n`;
    },
  };
}
