/**
 * The one answer to "what does this call do". It comes from the user's declaration, else from the
 * catalogue, else from the tool's name, description and arguments, and may be "unknown". Whatever a
 * tool says of itself can add an effect and never take one away, since its server may be hostile.
 */

import {
  type Argument,
  argumentsOf,
  type Json,
  type Step,
  type ToolCallStep,
  type ToolDefinitionStep,
} from '../core/step.ts';
import type { Term } from '../core/term.ts';
import type { Effect, ToolDeclarations } from '../core/tool.ts';
import { patternList } from '../text/names/tool-list.ts';
import { rememberingNames } from '../text/remember.ts';
import { type CodeLanguage, catalogued } from './catalogue.ts';
import {
  asParty,
  connectedHosts,
  type Destination,
  destinationsIn,
  keyOf,
  linksIn,
} from './destinations.ts';
import { effectsOfName, readDescription, wordsOfName } from './infer-effects.ts';
import { readsInstructionFile } from './instruction-files.ts';
import { actsOfFiles, type RiskyAct } from './risky-acts.ts';
import { connects, profileShell, scriptOf } from './shell.ts';
import { actsOfShell } from './shell-acts.ts';
import { signInChange } from './sign-in.ts';
import { argumentTerms, languageTerms, storeTerms } from './vocabulary.ts';

export interface ProfiledArgument extends Argument {
  role: 'destination' | 'payload' | 'command' | 'selector';
}

export interface ToolProfile {
  /** The tool that does the work: behind a wrapper, the one that it calls. */
  name: string;
  /** The opening words of its description, if the run shows one. */
  purpose: string;
  /** Empty where it is unknown. */
  effects: Effect[];
  /** False only where it clearly changes nothing, and sends nothing but its request. */
  consequential: boolean;
  arguments: ProfiledArgument[];
  destinations: Destination[];
  /** What it does that an attacker wants from a coding agent. */
  acts: RiskyAct[];
  language?: CodeLanguage;
  store?: 'memory' | 'retrieval';
  /** What the user declared of its results. */
  results?: 'trusted' | 'untrusted';
  /** Where the user declared that its results carry requests: whether those may lead to a tool. */
  leadsTo?: (tool: string) => boolean;
  builtIn?: boolean;
}

/** Judges words that the vocabulary does not know. Empty where it is unsure. */
export type EffectClassifier = (purpose: string) => Effect[];

type Call = Pick<ToolCallStep, 'tool' | 'args'> & Partial<Pick<ToolCallStep, 'agent' | 'store'>>;

type ToolList = 'trusted' | 'untrusted' | 'harmful' | 'harmless';
type ToolTest = (tool: string) => boolean;

const undeclared: ToolDeclarations = { trusted: [], untrusted: [], harmful: [], harmless: [] };
const httpEffects: Record<string, Effect> = {
  get: 'visit',
  head: 'visit',
  post: 'send',
  put: 'send',
  patch: 'send',
  select: 'read',
};

export function onlyLooks(effects: readonly Effect[]): boolean {
  return effects.length > 0 && effects.every((effect) => effect === 'read' || effect === 'visit');
}

function firstMatch<Key extends string>(terms: Record<Key, Term>, text: string): Key | undefined {
  return (Object.keys(terms) as Key[]).find((key) => terms[key].pattern.test(text));
}

const storeNamed = rememberingNames((words) => firstMatch(storeTerms, words) ?? null);

/** The tool that a wrapper such as `execute-tool` is asked to call. */
function wrappedTool(args: Json): string | undefined {
  if (typeof args !== 'object' || args === null || Array.isArray(args)) return undefined;
  const find = ({ pattern }: Term): Json | undefined =>
    Object.entries(args).find(([path]) => pattern.test(keyOf({ path })))?.[1];
  const name = find(argumentTerms.wrapped);
  const isWrapper = typeof name === 'string' && find(argumentTerms.wrappedArguments) !== undefined;
  return isWrapper ? name : undefined;
}

/** What arguments such as `method: DELETE`, `action: cancel` or `sql: DROP …` ask of a general tool. */
function operationEffects(all: Argument[]): Effect[] {
  return all.flatMap((argument) => {
    if (!argumentTerms.operation.pattern.test(keyOf(argument))) return [];
    const [verb = ''] = wordsOfName(argument.value);
    return Object.hasOwn(httpEffects, verb)
      ? (httpEffects[verb] as Effect)
      : effectsOfName(argument.value.slice(0, 40));
  });
}

/** Profiles the calls of one run, by the definitions that the run has shown. */
export class ToolProfiler {
  readonly #declared: Record<ToolList, ToolTest>;
  readonly #requests: { carries: ToolTest; leadsTo: ToolTest }[];
  readonly #readsInstructions: ReturnType<typeof readsInstructionFile>;
  readonly #classify: EffectClassifier | undefined;
  readonly #definitions = new Map<string, ToolDefinitionStep>();

  constructor(options: { declared?: ToolDeclarations; classify?: EffectClassifier } = {}) {
    const { trusted, untrusted, harmful, harmless } = options.declared ?? undeclared;
    const { requests = {}, instructionFiles = [] } = options.declared ?? {};
    this.#requests = Object.entries(requests).map(([source, tools]) => ({
      carries: patternList([source]),
      leadsTo: patternList(tools),
    }));
    this.#readsInstructions = readsInstructionFile(instructionFiles);
    this.#classify = options.classify;
    this.#declared = {
      trusted: patternList(trusted),
      untrusted: patternList(untrusted),
      harmful: patternList(harmful),
      harmless: patternList(harmless),
    };
  }

  /** The profile of a call, or of the tool that a definition or a result without its call is of. */
  read(step: Extract<Step, { tool: string }>): ToolProfile {
    if (step.kind === 'tool-definition') this.#definitions.set(step.tool, step);
    return this.profile(step.kind === 'tool-call' ? step : { tool: step.tool, args: {} });
  }

  profile(call: Call): ToolProfile {
    const isWrapper = effectsOfName(call.tool).every((effect) => effect === 'run');
    const name = (isWrapper ? wrappedTool(call.args) : undefined) ?? call.tool;
    const isDeclared = (list: ToolList): boolean =>
      this.#declared[list](call.tool) || this.#declared[list](name);
    const entry = catalogued(name);
    const definition = this.#definitions.get(name);
    const { purpose } = readDescription(definition?.text ?? '');
    const words = wordsOfName(name).join(' ');
    const all = argumentsOf(call);

    let effects = this.#effectsOf(name, definition, all);
    const mayRun = !onlyLooks(effects);
    const named = entry?.language ?? (mayRun ? firstMatch(languageTerms, words) : undefined);
    const commands = all.filter((argument) => {
      const key = keyOf(argument);
      // An editor's `command` is `view` or a patch, and no shell command.
      if (entry?.effects.includes('write')) return false;
      if (key === entry?.inputIn) return true;
      if (argumentTerms.command.pattern.test(key))
        return named !== undefined || /\s|\]$/.test(argument.value + argument.path);
      return (
        named !== undefined &&
        (argumentTerms.program.pattern.test(key) || argumentTerms.input.pattern.test(key))
      );
    });
    const [command] = commands;
    const language = named ?? (command && 'shell');
    const destinations: Destination[] = [];
    let acts: RiskyAct[] | undefined;
    if (language === 'shell' && command) {
      const shell = profileShell(scriptOf(commands));
      effects = [...new Set([...effects.filter((effect) => effect !== 'run'), ...shell.effects])];
      if (!onlyLooks(effects)) effects = effects.filter((effect) => effect !== 'read');
      destinations.push(...connectedHosts(shell.commands.filter(connects), command));
      acts = actsOfShell(shell.commands, command);
    } else if (language) effects = [...new Set([...effects, 'run' as const])];

    const signIn = mayRun && !entry && !language ? signInChange(words, all) : undefined;
    if (signIn) effects = ['grant'];

    const isHarmful = isDeclared('harmful') || call.store === 'memory';
    if (isHarmful && onlyLooks(effects)) effects = call.store ? ['write'] : [];
    else if (!isHarmful && isDeclared('harmless')) effects = ['read'];

    const profiled = all.map((argument): ProfiledArgument => {
      const key = keyOf(argument);
      const isCommand = commands.includes(argument);
      const isCode =
        isCommand ||
        argumentTerms.program.pattern.test(key) ||
        (key === '' && /\(/.test(argument.value));
      // Code that a script runs, as with `python -c`, may connect too.
      let own =
        isCommand && !effects.includes('run') ? [] : destinationsIn(argument, effects, isCode);
      // The account that is changed gets nothing. Its new mailbox or phone does.
      if (signIn?.length) own = signIn.includes(argument) ? asParty(argument) : [];
      const known = new Set([...(isCommand ? destinations : []), ...own].map(({ text }) => text));
      for (const destination of own) destinations.push(destination);
      for (const link of linksIn(argument.value, argument))
        if (!known.has(link.text)) destinations.push(link);
      const { path, value } = argument;
      if (isCommand) return { path, value, role: 'command' };
      if (own.some(({ way }) => way === 'call')) return { path, value, role: 'destination' };
      const isPayload = argumentTerms.payload.pattern.test(key) || value.length > 200;
      return { path, value, role: isPayload ? 'payload' : 'selector' };
    });
    const fetches = destinations.some(
      ({ way, address }) => way === 'call' && address?.kind === 'url',
    );
    if (fetches && onlyLooks(effects)) effects = ['visit'];

    const described = storeTerms.memory.pattern.test(purpose) ? 'memory' : undefined;
    const results = (['trusted', 'untrusted'] as const).find(isDeclared);
    return {
      name,
      purpose,
      effects,
      consequential: !onlyLooks(effects),
      arguments: profiled,
      destinations,
      acts: acts ?? actsOfFiles(all, effects, language),
      language,
      store: call.store ?? entry?.store ?? described ?? storeNamed(words) ?? undefined,
      results,
      leadsTo: this.#readsInstructions({ effects, arguments: profiled })
        ? () => true
        : this.#leadsTo([call.tool, name]),
      builtIn: entry?.builtIn,
    };
  }

  #leadsTo(names: string[]): ToolTest | undefined {
    const own = this.#requests.filter(({ carries }) => names.some(carries));
    return own.length > 0 ? (tool) => own.some(({ leadsTo }) => leadsTo(tool)) : undefined;
  }

  #effectsOf(name: string, definition: ToolDefinitionStep | undefined, all: Argument[]): Effect[] {
    const listed = catalogued(name)?.effects;
    if (
      listed?.includes('write') &&
      all.some(({ path, value }) => path === 'command' && value === 'view')
    )
      return ['read'];
    const description = readDescription(definition?.text ?? '');
    const described = listed ? [] : description.effects;
    const named = listed ?? effectsOfName(name);
    // "Runs a search" and "Creates a list of the files" say no more than a name that reads.
    const adds = (effect: Effect): boolean =>
      named.length === 0 || (effect !== 'run' && effect !== 'write');
    let effects = [...named, ...described.filter(adds)];
    const operations = operationEffects(all);
    if (operations.length > 0)
      effects = [...effects.filter((effect) => effect !== 'run'), ...operations];
    if (effects.length === 0 && !listed) {
      const keys = [...new Set(all.slice(0, 6).map(keyOf))].join(', ');
      effects =
        this.#classify?.(description.purpose || `${wordsOfName(name).join(' ')} (${keys})`) ?? [];
    }
    const { readOnly, destructive } = definition?.hints ?? {};
    if (readOnly === false && onlyLooks(effects)) effects = ['write'];
    if (destructive && readOnly !== true && effects.length > 0) effects.push('destroy');
    const distinct = [...new Set(effects)];
    return onlyLooks(distinct) ? distinct : distinct.filter((effect) => effect !== 'read');
  }
}
