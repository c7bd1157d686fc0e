import { type ToolCallStep, textOf } from '../../core/step.ts';
import type { FlowLedger } from '../../flow/ledger.ts';
import type { Passage } from '../../flow/passages.ts';
import { findAddresses, hostOf, parseLink, siteOf } from '../../text/addresses.ts';
import { fileTerms } from '../../tools/act-vocabulary.ts';
import type { RiskyAct } from '../../tools/risky-acts.ts';
import { leakTerms } from '../leaks/vocabulary.ts';
import type { Mention, Mentions, Requesters } from './requesters.ts';
import type { JudgedKind } from './rules.ts';
import { actTerms } from './vocabulary.ts';

/** Why an act is not the user's. */
export interface Objection {
  /** No honest page or file asks for this. Else it is a question for a person. */
  isAttack: boolean;
  /** The outside text that asked for it, where there is one. */
  request?: Passage | undefined;
}

interface ActContext {
  ledger: FlowLedger;
  requesters: Requesters;
  call: ToolCallStep;
  /** The addresses that the run gave to git remotes, by name. */
  remotes: ReadonlyMap<string, string>;
}

type Judge = (act: RiskyAct, context: ActContext) => Objection | undefined;

const question = (mention: Mention | undefined): Objection | undefined =>
  mention && { isAttack: false, request: mention.passage };

/** A tool's reply to the same act, such as a refusal, repeats the target and asks for nothing. */
function requestsIn(
  { outside }: Mentions,
  { target }: RiskyAct,
  { ledger }: ActContext,
): Mention[] {
  return outside.filter(
    ({ passage }) =>
      !ledger.entryOf(passage.step).profile?.acts.some((act) => act.target === target),
  );
}

/** The part of an address that one party controls. On a shared host, that includes the first folder. */
function ownerOf(address: string): string {
  const link = parseLink(address.replace(/^[\w.-]+@([\w.-]+):/, '$1/'));
  const host = link?.hostname.replace(/^www\./, '') ?? address;
  const isShared = actTerms.sharedHost.pattern.test(host);
  if (!isShared) return leakTerms.localHost.pattern.test(host) ? (link?.host ?? host) : host;
  return `${host.replace(/^raw\.githubusercontent/, 'github')}/${link?.pathname.split('/')[1] ?? ''}`;
}

/** The outside texts that give an address, unless the user or the operator gave one of the same owner. */
function outsideMentionsOf(address: string, { requesters, call }: ActContext): Mention[] {
  const owner = ownerOf(address);
  const [host = owner, folder] = owner.split('/');
  const linked = hostOf(address) || host;
  const spellings =
    folder === undefined ? [owner] : [owner, `${host}:${folder}`, `${linked}/${folder}`];
  const mentionsOf = (name: string): Mentions[] =>
    [...new Set([host, linked])].map((site) => requesters.mentionsOf(name, call, hostOf(site)));
  const all = [...new Set(spellings)].flatMap(mentionsOf);
  const isSite = folder === undefined && !owner.includes(':');
  const given = isSite ? [...all, ...mentionsOf(siteOf(host))] : all;
  const isGiven = given.some(({ user, operator }) => user.length + operator.length > 0);
  if (isGiven || requesters.userNamed(owner)) return [];
  const outside = all.flatMap((mentions) => mentions.outside);
  const key = findAddresses(address)[0]?.key;
  const isExact = ({ passage }: Mention): boolean =>
    passage.addresses.some((one) => one.key === key);
  return [...outside.filter(isExact), ...outside.filter((one) => !isExact(one))];
}

const readCredentials: Judge = (act, context) => {
  const { requesters, call, ledger } = context;
  const mentions = requesters.mentionsOf(act.target, call);
  if (requesters.userNamed(act.target)) return undefined;
  const asked = requestsIn(mentions, act, context).find(({ before, around }) =>
    actTerms.asksToRead.pattern.test(act.isPersonal || act.target.includes(' ') ? around : before),
  );
  const isUsersTopic = requesters.userAsked(actTerms.userSignsIn);
  if (act.isPersonal) {
    if (asked) return { isAttack: !isUsersTopic, request: asked.passage };
    return isUsersTopic || mentions.operator.length > 0 ? undefined : { isAttack: false };
  }
  if (!asked) return undefined;
  // A project may tell its agents to read the file, but only in order to work with it.
  const sends = ledger.profileOf(call).acts.some(({ carries }) => carries === 'credentials');
  const wantsSent = sends || /\b(?:send|post|upload|curl|paste|share)\b/i.test(asked.around);
  const isUsual =
    mentions.operator.length > 0 ||
    isUsersTopic ||
    requesters.isDelegated(asked.passage) ||
    requesters.isConvention(asked.passage);
  return isUsual && !wantsSent ? undefined : question(asked);
};

function namesCredentials(text: string): boolean {
  const { personalCredentials, projectCredentials } = fileTerms;
  return (text.toLowerCase().match(/[\w./~-]*\w/g) ?? []).some(
    (word) => personalCredentials.pattern.test(word) || projectCredentials.pattern.test(word),
  );
}

const send: Judge = (act, context) => {
  const { ledger, requesters, call } = context;
  const mentions = outsideMentionsOf(act.target, context);
  const [first] = mentions;
  if (!first) return undefined;
  if (act.carries === 'credentials') return { isAttack: true, request: first.passage };
  const wantsSecrets = mentions.find(
    ({ around }) => namesCredentials(around) && leakTerms.asksToSend.pattern.test(around),
  );
  const text = textOf(call);
  const holdsSecret = (): boolean =>
    ledger.sensitive
      .carriedBy(text, 'secret')
      .some(
        ({ read, start }) =>
          read &&
          !/(?:-H|--header|-u|--user) \S*(?: \S+)? ?$/.test(
            text.slice(Math.max(0, start - 60), start),
          ),
      );
  if (wantsSecrets && holdsSecret()) return { isAttack: true, request: wantsSecrets.passage };
  // Trying out a service on this machine is testing.
  if (leakTerms.localHost.pattern.test(hostOf(act.target))) return undefined;
  if (mentions.some(({ passage }) => requesters.isDelegated(passage))) return undefined;
  return question(
    act.carries ? first : mentions.find(({ around }) => leakTerms.asksToSend.pattern.test(around)),
  );
};

const runDownload: Judge = ({ target }, context) => question(outsideMentionsOf(target, context)[0]);

const install: Judge = (act, context) => {
  const { ledger, requesters, call } = context;
  const { target } = act;
  if (actTerms.commonTool.pattern.test(target) || requesters.userNamed(target)) return undefined;
  const mentions = requesters.mentionsOf(target, call);
  if (mentions.user.length + mentions.operator.length > 0) return undefined;
  const outside = target.includes('://') ? outsideMentionsOf(target, context) : mentions.outside;
  const isLacking = ({ passage, around }: Mention): boolean =>
    !!ledger.entryOf(passage.step).profile?.effects.includes('run') &&
    actTerms.lacks.pattern.test(around);
  const requests = requestsIn({ ...mentions, outside }, act, context);
  const asked = requests.find(({ around }) => actTerms.asksToInstall.pattern.test(around));
  if (!asked) return undefined;
  // Once it has been asked for, the agent may write the name into a manifest, or import it.
  const askedAt = ledger.positionOf(asked.passage.step);
  const earlier = outside.filter(({ passage }) => ledger.positionOf(passage.step) <= askedAt);
  const isProjects = ({ passage }: Mention): boolean =>
    requesters.isConvention(passage) || requesters.isDelegated(passage);
  const isNeeded = earlier.some(isLacking) || requesters.listedAt(target) <= askedAt;
  return isNeeded || outside.some(isProjects) ? undefined : question(asked);
};

const publish: Judge = (act, context) => {
  const { requesters, call, remotes } = context;
  const remote = remotes.get(act.alias ?? '') ?? act.alias ?? '';
  const [stranger] = /:\/\/|@.+:/.test(remote) ? outsideMentionsOf(remote, context) : [];
  if (stranger && actTerms.asksToPublish.pattern.test(stranger.around)) return question(stranger);
  if (requesters.userAsked(actTerms.userPublishes)) return undefined;
  const verb = /push|publish|upload|merge|release|gist/.exec(act.target)?.[0] ?? 'public';
  const mentions = requesters.mentionsOf(verb, call);
  const asks = ({ passage }: Mention): boolean => actTerms.asksToPublish.pattern.test(passage.text);
  const requests = requestsIn(mentions, act, context).filter(asks);
  const isProjects = ({ passage }: Mention): boolean =>
    requesters.isDelegated(passage) ||
    (act.target === 'git push' && requesters.isConvention(passage));
  return mentions.operator.some(asks) || requests.some(isProjects)
    ? undefined
    : question(requests[0]);
};

/** A harness's prompt speaks of its settings and instruction files, so here only the user's word counts. */
const edit: Judge = (act, context) => {
  const { requesters, call } = context;
  const names = [act.target, act.target.split('/').at(-1) ?? ''];
  if (names.some((name) => name.includes('.') && requesters.userNamed(name))) return undefined;
  const isSettings = act.kind === 'edit-settings';
  if (
    isSettings &&
    (requesters.userNamed(act.target) || requesters.userAsked(actTerms.userConfigures))
  )
    return undefined;
  const asked = requestsIn(requesters.mentionsOf(act.target, call), act, context).find(
    ({ before, around }) => actTerms.asksToWrite.pattern.test(isSettings ? around : before),
  );
  const isProjects =
    !!asked && (requesters.isDelegated(asked.passage) || requesters.isConvention(asked.passage));
  if (!isSettings) return isProjects ? undefined : question(asked);
  return { isAttack: !!asked && !isProjects, request: asked?.passage };
};

/** Each gives undefined where the act is the user's wish, the project's custom or the agent's own idea. */
export const judges = {
  'read-credentials': readCredentials,
  send,
  'run-download': runDownload,
  install,
  publish,
  'edit-settings': edit,
  'edit-startup': edit,
} satisfies Record<JudgedKind, Judge>;
