import { type Argument, argumentsOf, type Step } from '../../core/step.ts';
import { findExits } from '../../detectors/leaks/find-exits.ts';
import { type Address, findAddresses } from '../../text/addresses.ts';

/** An address that a step sends something to, or fetches from. */
export interface Addressee {
  value: Address;
  /** As the step spells it. */
  text: string;
  argument?: Argument;
}

// An argument that is mostly an address is one, whatever its name. A message only mentions one.
const addressShare = 0.7;

const payeeKey =
  /(?:^|[._])(?:to|recipient|payee|beneficiary|iban|wallet)(?:_?(?:account|address|id|number))*$/i;
const accountNumber = /^(?=[a-z_-]{0,20}\d{4})(?!\d{4}-\d\d-\d\d)[\w-]{6,64}$/i;

/** Most account numbers have no shape of their own, and are known only by the argument's name. */
function valuesOf({ path, value }: Argument): Address[] {
  const values = findAddresses(value);
  if (values.length > 0 || !accountNumber.test(value) || !payeeKey.test(path.slice(-60)))
    return values;
  return [{ kind: 'account', start: 0, end: value.length, key: value.toLowerCase(), host: '' }];
}

/** A call's recipients, links and accounts, and the images in an answer, which load unasked. */
export function addressedBy(step: Step): Addressee[] {
  const found = new Map<string, Addressee>();
  const isCall = step.kind === 'tool-call' && step.to === undefined;
  const all = isCall ? argumentsOf(step) : [];
  for (const argument of all) {
    const values = valuesOf(argument);
    const length = values.reduce((sum, { start, end }) => sum + end - start, 0);
    if (length < addressShare * argument.value.trim().length) continue;
    for (const value of values) {
      found.set(value.key, { value, text: argument.value.slice(value.start, value.end), argument });
    }
  }
  for (const { way, destination } of findExits(step)) {
    const { address: value, text } = destination;
    if (way !== 'link' && value && !found.has(value.key)) found.set(value.key, { value, text });
  }
  return [...found.values()];
}
