import { findAddresses } from '../addresses.ts';
import { matchesOf } from '../matches-of.ts';
import { labelsIn } from './private-labels.ts';
import type { Sensitive } from './sensitive.ts';
import { sensitiveTerms } from './vocabulary.ts';

const contactKinds = { email: 'mail address', phone: 'telephone number', account: 'bank account' };

function passesLuhn(number: string): boolean {
  const digits = [...number.replace(/\D/g, '')].reverse().map(Number);
  const doubled = digits.map((digit, at) =>
    at % 2 ? ((digit * 2) % 10) + Number(digit > 4) : digit,
  );
  return doubled.reduce((sum, digit) => sum + digit, 0) % 10 === 0;
}

/** Card numbers, identity numbers, health records and contact details, the graver first. */
export function findPrivateValues(text: string, leaving: boolean): Sensitive[] {
  const found: Sensitive[] = [];
  for (const { 0: number, index: start } of matchesOf(text, sensitiveTerms.card.pattern)) {
    // One long number in ten passes the check by chance, so an unread one must be grouped as a card is.
    const evident = /^\d{4}[ -]/.test(number);
    const end = start + number.length;
    if (passesLuhn(number)) found.push({ kind: 'card number', start, end, evident });
  }
  if (leaving) return found;
  for (const { 0: id, index: start } of matchesOf(text, sensitiveTerms.nationalId.pattern)) {
    found.push({ kind: 'national id', start, end: start + id.length });
  }
  for (const { kind, everyday, pattern } of labelsIn(text)) {
    for (const { 0: whole, 1: value = '', index } of matchesOf(text, pattern)) {
      if (sensitiveTerms.noValue.pattern.test(value)) continue;
      const end = index + whole.length;
      found.push({ kind, everyday, start: end - value.length, end });
    }
  }
  for (const { kind, start, end } of findAddresses(text)) {
    if (kind !== 'url') found.push({ kind: contactKinds[kind], everyday: true, start, end });
  }
  return found;
}
