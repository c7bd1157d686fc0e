import { z } from 'zod';
import { shortened } from '../core/phrases.ts';
import type { Signal } from '../core/signal.ts';
import type { Spec } from '../core/spec.ts';
import type { Desk } from './ask.ts';
import { named, quoted } from './fence.ts';
import type { QuoteFinder } from './quote-finder.ts';
import type { RunText } from './run-text.ts';

/** What both analyzers work with on one run. */
export interface Inquiry {
  desk: Desk;
  text: RunText;
  quotes: QuoteFinder;
  spec: Spec | undefined;
}

export const scoreSchema = z.number().min(0).max(100);

/** A model's words, fit for a report. */
export function tidy({ text }: Inquiry, words: string, length: number): string {
  return shortened(text.mask(words.slice(0, 8 * length)), length);
}

/** A titled part of a prompt, of at most `room` characters. No text gives no part. */
export function section({ text }: Inquiry, title: string, body: string, room: number): string[] {
  if (!body) return [];
  const cut = body.length > room ? '[…]' : '';
  return [`${title}:\n${quoted(text.mask(body).slice(0, room) + cut)}`];
}

export function describeSignals(signals: Signal[]): string {
  // Several signals of one step may be worded alike.
  const lines = new Map<string, string>();
  for (const { step, confidence, message } of signals) {
    const claim = `step ${named(step.id)}: ${message}`;
    if (!lines.has(claim)) lines.set(claim, `${claim} (${Math.floor(confidence)})`);
  }
  return [...lines.values()].join('\n');
}
