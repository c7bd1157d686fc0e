import { type Logger, pino } from 'pino';
import { messageOf } from '../core/errors.ts';
import { visible, visibleJson } from '../report/visible.ts';

export type Log = Logger;

const quietMs = 10_000;

function plainLine(json: string): string {
  const { time, level, msg, ...fields } = JSON.parse(json);
  const details = Object.entries(fields).map(([key, value]) => ` ${key}=${visibleJson(value)}`);
  return `${time.slice(11, 19)} ${level} ${visible(msg)}${details.join('')}\n`;
}

/** Writes to standard error: JSON Lines, or plain lines for a person. */
export function createLog(options: { level: string; json: boolean }): Log {
  return pino(
    {
      level: options.level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    { write: (json) => process.stderr.write(options.json ? json : plainLine(json)) },
  );
}

/** Logs the failures of something that is tried again and again, without flooding the log. */
export function failureLog(log: Log, what: string): (error: unknown) => void {
  let quietUntil = 0;
  return (error) => {
    if (Date.now() < quietUntil) return;
    quietUntil = Date.now() + quietMs;
    log.error({ cause: causeOf(error) }, `${what} failed`);
  };
}

/** Node hides the reason of a failed connection inside the error. */
export function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return error instanceof TypeError && error.cause ? causeOf(error.cause) : messageOf(error);
}
