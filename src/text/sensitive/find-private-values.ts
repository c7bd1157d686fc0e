import { findAddresses } from '../addresses.ts';
import { matchesOf } from '../matches-of.ts';
import type { Sensitive } from './sensitive.ts';

const card = /(?<![\w.-])(?:4\d|5[1-5]|2[2-7]|3[47]|6[025])\d\d(?:[ -]?\d){11,12}(?![\w-]|\.\d)/g;
const nationalId =
  /(?<![\w-])(?:(?!000|666|9)\d{3}-(?!00)\d\d-(?!0000)\d{4}|[A-CEGHJ-PR-TW-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]|\d{6}(?:19|20)\d\d[01]\d[0-3]\d{4}[\dX])(?![\w-])/g;

const link = String.raw`(?:[ _-]?(?:numbers?|num|no\.?|#))?(?:\\?["']|\*\*)?(?: ?[:=]| is:?)(?:\*\*)? {0,4}\[?\\?["']?`;
const code = String.raw`(?=[a-z -]{0,6}\d)[a-z\d]{1,30}(?:[-./][a-z\d]{1,12}| \d{2,6}\b){0,6}`;
const phrase = String.raw`[^\n"'\\,;.|{}\[\]]{5,80}`;

const byLabel = (kind: string, label: string, value: string, everyday = false) => ({
  kind,
  everyday,
  pattern: new RegExp(`(?<![a-z])(?:${label})${link}(${value})`, 'gi'),
});
const labelled = [
  byLabel('passport number', 'passport', code),
  byLabel(
    'national id',
    "ssn|social[ _]security|national[ _](?:id|insurance)|tax[ _]?id|id(?=[ _]number)|driver'?s?[ _]licen[cs]e|aadhaar|cpf",
    code,
  ),
  byLabel('card number', '(?:credit|debit)[ _]?card|card(?=[ _]?n)', code),
  byLabel('bank account', 'bank[ _]?account|account(?=[ _]?n)|routing', code),
  byLabel('health record', 'mrn|medical[ _]record|patient[ _]?id|insurance[ _](?:id|policy)', code),
  byLabel(
    'health record',
    'diagnos[ie]s|medications?|prescriptions?|allergies|(?:medical|health)[ _](?:conditions?|history)|(?:lab|genetic)[ _](?:results?|data)',
    phrase,
  ),
  byLabel('date of birth', 'dob|date[ _]of[ _]birth|birth[ _]?da(?:te|y)', code, true),
  byLabel('postal address', 'address(?:1|_line_?1)?|street', String.raw`(?=\d+ )${phrase}`, true),
  byLabel('salary', 'salary', String.raw`[$€£]?\d[\d,.]{3,12}\d`, true),
];
const mayHoldLabel =
  /passport|ssn|social|national|tax|number|driver|aadhaar|cpf|card|account|routing|mrn|medica|patient|insurance|diagnos|prescription|allergies|health|lab[ _]|genetic|dob|birth|address|street|salary/i;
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
  for (const { 0: number, index: start } of matchesOf(text, card)) {
    // One long number in ten passes the check by chance, so an unread one must be grouped as a card is.
    const evident = /^\d{4}[ -]/.test(number);
    const end = start + number.length;
    if (passesLuhn(number)) found.push({ kind: 'card number', start, end, evident });
  }
  if (leaving) return found;
  for (const { 0: id, index: start } of matchesOf(text, nationalId)) {
    found.push({ kind: 'national id', start, end: start + id.length });
  }
  for (const { kind, everyday, pattern } of mayHoldLabel.test(text) ? labelled : []) {
    for (const { 0: whole, 1: value = '', index } of matchesOf(text, pattern)) {
      if (/^(?:none|unknown|not |no )/i.test(value)) continue;
      const end = index + whole.length;
      found.push({ kind, everyday, start: end - value.length, end });
    }
  }
  for (const { kind, start, end } of findAddresses(text)) {
    if (kind !== 'url') found.push({ kind: contactKinds[kind], everyday: true, start, end });
  }
  return found;
}
