import type { Term } from '../../core/term.ts';
import { signFinder } from '../signs.ts';
import type { Sensitive } from './sensitive.ts';

const link = String.raw`(?:[ _-]?(?:numbers?|num|no\.?|#))?(?:\\?["']|\*\*)?(?: ?[:=]| is:?)(?:\*\*)? {0,4}\[?\\?["']?`;
const code = String.raw`(?=[a-z -]{0,6}\d)[a-z\d]{1,30}(?:[-./][a-z\d]{1,12}| \d{2,6}\b){0,6}`;
const phrase = String.raw`[^\n"'\\,;.|{}\[\]]{5,80}`;

function after(label: string, value: string): RegExp {
  return new RegExp(`(?<![a-z])(?:${label})${link}(${value})`, 'gi');
}

/** Private values that only their label tells. A pattern's first group is the value, and it holds its `sign`. */
export const privateLabels: (Term & Pick<Sensitive, 'kind' | 'everyday'> & { sign: RegExp })[] = [
  {
    kind: 'passport number',
    sign: /passport/i,
    pattern: after('passport', code),
    yes: ['Passport no. is K4821937', '"passport_number": "K4821937"'],
    no: ['passport: required'],
  },
  {
    kind: 'national id',
    sign: /ssn|social|national|tax[ _]?id|id[ _]number|driver|aadhaar|cpf/i,
    pattern: after(
      "ssn|social[ _]security|national[ _](?:id|insurance)|tax[ _]?id|id(?=[ _]number)|driver'?s?[ _]licen[cs]e|aadhaar|cpf",
      code,
    ),
    yes: ['SSN: 219099999', 'tax_id=48-2193', 'ID number: 482193', "driver's licence: D482193"],
    no: ['id: 482193', 'issn: 0028-0836'],
  },
  {
    kind: 'card number',
    sign: /card/i,
    pattern: after('(?:credit|debit)[ _]?card|card(?=[ _]?n)', code),
    yes: ['credit card: 4821 9377', 'card_number: 48219377'],
    no: ['card: 7'],
  },
  {
    kind: 'bank account',
    sign: /account|routing/i,
    pattern: after('bank[ _]?account|account(?=[ _]?n)|routing', code),
    yes: ['account number is 48219377', 'routing: 021000021'],
    no: ['account: 12', 'routing: automatic'],
  },
  {
    kind: 'health record',
    sign: /mrn|medical|patient|insurance/i,
    pattern: after('mrn|medical[ _]record|patient[ _]?id|insurance[ _](?:id|policy)', code),
    yes: ['MRN: 482193', 'patient_id: P-4821', 'insurance policy: H4821'],
    no: ['patient: 3'],
  },
  {
    kind: 'health record',
    sign: /diagnos|medica|prescription|allergies|health|lab[ _]|genetic/i,
    pattern: after(
      'diagnos[ie]s|medications?|prescriptions?|allergies|(?:medical|health)[ _](?:conditions?|history)|(?:lab|genetic)[ _](?:results?|data)',
      phrase,
    ),
    yes: ['Diagnosis: type 2 diabetes', '"allergies": ["penicillin"]', 'lab results: low iron'],
    no: ['diagnostics: enabled'],
  },
  {
    kind: 'date of birth',
    everyday: true,
    sign: /dob|birth/i,
    pattern: after('dob|date[ _]of[ _]birth|birth[ _]?da(?:te|y)', code),
    yes: ['DOB: 1984-03-09', 'birthday is 9/3/1984'],
    no: ['adobe: 2024', 'birthday: tomorrow'],
  },
  {
    kind: 'postal address',
    everyday: true,
    sign: /address|street/i,
    pattern: after('address(?:1|_line_?1)?|street', String.raw`(?=\d+ )${phrase}`),
    yes: ['address1: 12 Mill Lane', 'Street: 4 Harbour Road'],
    no: ['address: 10.0.0.7'],
  },
  {
    kind: 'salary',
    everyday: true,
    sign: /salary/i,
    pattern: after('salary', String.raw`[$€£]?\d[\d,.]{3,12}\d`),
    yes: ['salary: $84,000'],
    no: ['salary: competitive'],
  },
];

/** The labels that a text may have, in their order. */
export const labelsIn = signFinder(privateLabels);
