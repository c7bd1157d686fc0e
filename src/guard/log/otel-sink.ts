import type { Masker } from '../../text/secrets/masker.ts';
import type { LogRecord } from './log-record.ts';
import type { Sink } from './run-log.ts';

type Attributes = Record<string, string | boolean | string[]>;

/** The part of OpenTelemetry's `Logger` that the guard uses. */
export interface EventLogger {
  emit(event: {
    eventName: string;
    severityNumber: number;
    body: string;
    attributes: Attributes;
  }): void;
}

const severity = { info: 9, warn: 13 };

function describe(
  record: LogRecord,
  masker: Masker,
): { name: string; body: string; about: Attributes } | undefined {
  if (record.type === 'quarantine' || record.type === 'release') {
    const body =
      record.type === 'quarantine' ? masker.mask(record.reason) : 'the quarantine was lifted';
    return {
      name: record.type,
      body,
      about: { 'gen_ai.agent.name': masker.name(record.agent) },
    };
  }
  if (record.type !== 'step') return undefined;
  const { step, decision } = record;
  return {
    name: 'decision',
    body: decision.reasons.map(({ message }) => message).join('; ') || 'allowed',
    about: {
      'gen_ai.agent.name': masker.name(step.agent),
      ...('tool' in step && { 'gen_ai.tool.name': masker.name(step.tool) }),
      ...('callId' in step && step.callId && { 'gen_ai.tool.call.id': step.callId }),
      'stitchguard.step.id': step.id,
      'stitchguard.step.kind': step.kind,
      'stitchguard.action': decision.action,
      'stitchguard.enforced': decision.replacement !== undefined,
      'stitchguard.rules': decision.reasons.map(({ rule }) => rule),
    },
  };
}

/** Events carry names and reasons. The text of steps stays in the log. */
export function otelSink(logger: EventLogger): Sink {
  return (record, masker) => {
    const event = describe(record, masker);
    if (!event) return;
    const isRoutine = event.name === 'release' || event.about['stitchguard.action'] === 'allow';
    logger.emit({
      eventName: `stitchguard.${event.name}`,
      severityNumber: isRoutine ? severity.info : severity.warn,
      body: event.body,
      attributes: { 'stitchguard.run.id': record.run, ...event.about },
    });
  };
}
