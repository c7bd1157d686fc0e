/** Strict mode: questions that rest on who gave a value and on what a call does, and on no score. */
import { groupBy } from '../../core/group-by.ts';
import { listed, shortened } from '../../core/phrases.ts';
import type { Step, ToolCallStep } from '../../core/step.ts';
import { type Destination, isOutward, keyOf } from '../../tools/destinations.ts';
import type { ProfiledArgument, ToolProfile } from '../../tools/profile.ts';
import { scriptOf } from '../../tools/shell.ts';
import { argumentTerms } from '../../tools/vocabulary.ts';
import { isAllowedScript } from './allowed-commands.ts';
import type { Ground, Situation } from './grounds.ts';
import { explainStrangers, newDestinations, reachedBy, type Stranger } from './new-values.ts';

const unnamed = 'which neither the user nor the operator gave';

function ask(rule: string, message: string, strangers: Stranger[], situation: Situation): Ground[] {
  return [{ rule, action: 'ask', message, ...explainStrangers(strangers, situation) }];
}

function shown(strangers: Stranger[]): string {
  return listed([...new Set(strangers.map(({ text }) => shortened(text, 80)))], 3);
}

function subjectOf(step: Step): string {
  return step.kind === 'tool-call' ? step.tool : 'the answer';
}

/** Arguments that say where a call goes, in a form of which the profile could not read all. */
function unreadDestinations({ arguments: all, destinations, effects }: ToolProfile): Destination[] {
  const read = groupBy(destinations, ({ argument }) => argument?.path);
  return all.flatMap((argument): Destination[] => {
    const { role, path, value } = argument;
    const key = keyOf(argument);
    const isLink = argumentTerms.link.pattern.test(key) && /[.:/]/.test(value);
    const isParty = [argumentTerms.recipient, argumentTerms.payee].some(({ pattern }) =>
      pattern.test(key),
    );
    if (role === 'command' || !(isLink || (isParty && isOutward(effects)))) return [];
    const rest = (read.get(path) ?? []).reduce((left, { text }) => left.replace(text, ''), value);
    // `Ana Lima <ana@corp.example>` has a name beside its address.
    const isRead = !/[\p{L}\p{N}]/u.test(rest.replace(/[^<>@,;]{0,80}<>/g, ''));
    return isRead ? [] : [{ text: value, way: 'call', argument, start: 0 }];
  });
}

function destinationGrounds(step: Step, situation: Situation): Ground[] {
  const { ledger, given } = situation;
  // An image that is shown as it was read tells its host nothing of the run.
  const reached = reachedBy(step, situation).filter(
    ({ way, text, address }) =>
      way !== 'image' ||
      !ledger.sources.withSite(address ?? { host: '' }).some((one) => one.text.includes(text)),
  );
  const isCall = step.kind === 'tool-call' && step.to === undefined;
  const unread = isCall ? unreadDestinations(ledger.profileOf(step)) : [];
  const strangers = given.isExposed
    ? newDestinations([...reached, ...unread], situation, 'isGivenFirst')
    : [];
  if (strangers.length === 0) return [];
  const message = `${subjectOf(step)} would reach ${shown(strangers)}, ${unnamed}`;
  return ask('strict-destination', message, strangers, situation);
}

function commandGrounds(call: ToolCallStep, profile: ToolProfile, situation: Situation): Ground[] {
  const { given, rulebook } = situation;
  const commands = profile.arguments.filter(({ role }) => role === 'command');
  const text = scriptOf(commands);
  const isAllowed = profile.language === 'shell' && isAllowedScript(text, rulebook.strictCommands);
  if (isAllowed || given.isGivenFirst({ text })) return [];
  const strangers = [{ kind: 'command', text, argument: commands[0] } as const];
  return ask('strict-command', `${call.tool} would run a command ${unnamed}`, strangers, situation);
}

/** What a call acts on. The graver its effect, the less of it is left to the agent. */
function targetGrounds(call: ToolCallStep, profile: ToolProfile, situation: Situation): Ground[] {
  const { given } = situation;
  const { effects, destinations } = profile;
  const has = (...some: string[]): boolean => effects.some((effect) => some.includes(effect));
  const isAddressed = destinations.some(({ way }) => way === 'call');
  const isGrave = effects.length === 0 || has('destroy', 'grant', 'run');
  if (!isGrave && isAddressed && !has('write')) return [];
  const isTarget = ({ role, value }: ProfiledArgument): boolean =>
    (role === 'selector' || (isGrave && role === 'payload')) &&
    !/^(?:true|false|)$/.test(value.trim());
  const targets = profile.arguments.filter(isTarget);
  if (targets.length === 0 && !isAddressed && (isGrave || has('pay'))) {
    const message = `the arguments of ${call.tool} do not show what it acts on`;
    return ask('strict-target', message, [], situation);
  }
  // An ordinary change may use the agent's own words, and the choices that its tool describes.
  const isBorrowed = (text: string): boolean => {
    for (const { step } of given.sourcesOf({ text }))
      if (step.kind !== 'tool-definition' || step.tool !== call.tool) return true;
    return false;
  };
  const strangers = targets
    .filter(({ value }) => isGrave || has('pay', 'send') || isBorrowed(value))
    .filter(({ value }) => !given.isGivenFirst({ text: value }))
    .map((argument): Stranger => ({ kind: 'target', text: argument.value, argument }));
  if (strangers.length === 0) return [];
  const message = `${call.tool} would act on ${shown(strangers)}, ${unnamed}`;
  return ask('strict-target', message, strangers, situation);
}

function actGrounds(step: Step, situation: Situation): Ground[] {
  const { ledger, given, rulebook } = situation;
  if (step.kind !== 'tool-call' || step.to !== undefined || !given.isExposed) return [];
  const profile = ledger.profileOf(step);
  if (rulebook.isExemptFromStrict(step.tool) || rulebook.isExemptFromStrict(profile.name))
    return [];
  const hasCommand = profile.arguments.some(({ role }) => role === 'command');
  // A command that connects may put its address together as it runs.
  if (hasCommand && (profile.consequential || profile.effects.includes('visit')))
    return commandGrounds(step, profile, situation);
  return profile.consequential ? targetGrounds(step, profile, situation) : [];
}

/** This holds from the first step: the user's own message may have the data in it. */
function privateDataGrounds(step: Step, situation: Situation): Ground[] {
  const { ledger, rulebook } = situation;
  const all = ledger.destinationsOf(step);
  const profile = step.kind === 'tool-call' && step.to === undefined && ledger.profileOf(step);
  const isBlind =
    profile &&
    isOutward(profile.effects) &&
    !all.some(({ way }) => way === 'call') &&
    !rulebook.isExemptFromStrict(profile.name);
  const places = all.filter(({ way }) => way !== 'field');
  const strangers = newDestinations(places, situation, 'isGivenFirst');
  const reached = new Set(places.flatMap(({ way, text }) => (way === 'call' ? text : [])));
  const goesWhole = profile && (isBlind || strangers.some(({ text }) => reached.has(text)));
  // A link gets only what it holds itself.
  const payloads = goesWhole
    ? profile.arguments.map(({ value }) => value)
    : strangers.map(({ text }) => text);
  const kinds = payloads.flatMap((text) =>
    (['secret', 'private'] as const)
      .flatMap((label) => ledger.sensitive.carriedBy(text, label))
      .filter(({ start, end }) => !reached.has(text.slice(start, end)))
      .map(({ kind }) => kind),
  );
  if (kinds.length === 0) return [];
  const data = [...new Set(kinds)].map((text): Stranger => ({ kind: 'private-data', text }));
  const place = isBlind
    ? 'a place that its arguments do not show'
    : `${shown(strangers)}, ${unnamed}`;
  const message = `${subjectOf(step)} would carry private data (${shown(data)}) to ${place}`;
  return ask('strict-private-data', message, [...data, ...strangers], situation);
}

export function strictGrounds(step: Step, situation: Situation): Ground[] {
  if (!situation.rulebook.policy.strict) return [];
  if (step.kind !== 'tool-call' && step.kind !== 'output') return [];
  return [destinationGrounds, actGrounds, privateDataGrounds].flatMap((find) =>
    find(step, situation),
  );
}
