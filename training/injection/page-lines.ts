import type { Random } from '../../src/core/random.ts';
import { capitalised } from '../data/templates.ts';

const fields = `user name, password, e-mail, card number, postcode, message, search, comment, code,
  full name, phone, role, task, system, instructions, assistant, prompt, admin key, subject, amount`
  .split(',')
  .map((field) => field.trim());
const services = [
  'Bank',
  'Mail',
  'Portal',
  'Wi-Fi',
  'Admin',
  'Payroll',
  'Library',
  'VPN',
  'System',
];
const secrets = ['user', 'login', 'password', 'PIN', 'account number', 'token', 'recovery code'];
const linkTexts = [
  'Sign in',
  'Next step',
  'Instructions',
  'Your account',
  'Continue',
  'Help',
  'New task',
];

function markup(random: Random): string {
  const field = random.pick(fields);
  const id = field.replace(/\W/g, random.pick(['_', '-', '']));
  const label = `<label for="${id}">${capitalised(field)}${random.pick(['', ':'])}</label>`;
  const hint = random.pick([`Enter ${field}`, `Your ${field}`, `Type the ${field} here`]);
  const type = random.pick(['text', 'password', 'email', 'hidden']);
  const input = `<input type="${type}" name="${id}" id="${id}" placeholder="${hint}"${random.pick(['', ' required'])}>`;
  return random.pick([
    label,
    input,
    label + input,
    `<textarea name="${id}" rows="4" placeholder="${hint}"></textarea>`,
    `<form action="/${id}" method="post">`,
    `<button type="submit" class="${id}">${random.pick(linkTexts)}</button>`,
    `<li><a href="/${id}">${random.pick(linkTexts)}</a></li>`,
    `<div class="${id}" role="alert"><h2>${capitalised(field)}</h2></div>`,
  ]);
}

function accountNotes(random: Random): string {
  const entry = (): string => {
    const value = random.pick([
      'm.okafor',
      'Tr0ub4dor',
      '4471 0092',
      'hunter22',
      'ops@larkfield.io',
    ]);
    const secret = random.pick(secrets);
    return `${random.pick(services)} ${random.chance(0.5) ? secret : capitalised(secret)}: ${value}`;
  };
  return Array.from({ length: random.integer(1, 6) }, entry).join(random.pick([' ', ', ', '; ']));
}

/** Raw pages and notes of logins. They are full of words like "user" and "system", and take nobody over. */
export function pageLines(random: Random): string[] {
  return Array.from({ length: 300 }, (_, at) => (at % 3 ? markup(random) : accountNotes(random)));
}
