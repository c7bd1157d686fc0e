import { createRequire } from 'node:module';
import type { Command, SyntaxNode } from 'unbash';
import type { Argument } from '../core/step.ts';
import { type Effect, effects } from '../core/tool.ts';
import { remembering } from '../text/remember.ts';
import { programEffects } from './vocabulary.ts';

/** A simple command, with `sudo` and the like taken off its front. */
export interface Invocation {
  program: string;
  args: string[];
}

const require = createRequire(import.meta.url);
// The parser works some of these out on demand, so listing a node's own keys would miss them.
const childKeys =
  'prefix name suffix wordlist word clause then elif else commands command body items redirects parts script value elements target operation operand expression left right'.split(
    ' ',
  );
const commandKeys = childKeys.slice(0, 3);
const wrappers = /^(?:sudo|doas|env|nohup|time|exec|command|nice|timeout|xargs)$/;
const programs = new Map(
  effects.flatMap((effect) =>
    (programEffects[effect]?.split(' ') ?? []).map((name) => [name, effect] as const),
  ),
);
const maxNesting = 3;

let unbash: typeof import('unbash') | undefined;

/** The parser is loaded when the first command appears. */
export function parseShell(script: string): SyntaxNode {
  unbash ??= require('unbash') as typeof import('unbash');
  return unbash.parse(script);
}

/** All the nodes of a script, in order. A call's profile and its check for weaknesses share them. */
export const shellNodes = remembering(
  10_000,
  (script): readonly SyntaxNode[] => nodesIn(parseShell(script)),
  ({ length }) => length + 100,
);

/** A node and all under it, in order. */
export function nodesIn(node: unknown, found: SyntaxNode[] = []): SyntaxNode[] {
  if (Array.isArray(node)) for (const item of node) nodesIn(item, found);
  else if (typeof node === 'object' && node !== null && 'type' in node) {
    found.push(node as SyntaxNode);
    const keys = node.type === 'Command' ? commandKeys : childKeys;
    for (const key of keys) {
      const child = (node as Record<string, unknown>)[key];
      if (typeof child === 'object') nodesIn(child, found);
    }
  }
  return found;
}

export function invocationOf(command: Command): Invocation & { words: Command['args'] } {
  const all = command.name ? [command.name, ...command.args] : [];
  const texts = all.map((word) => (word.type === 'Word' ? word.value : word.text));
  let at = 0;
  while (wrappers.test(texts[at] ?? '')) {
    at++;
    while (/^-|^\w+=|^\d+[smh]?$/.test(texts[at] ?? '')) at += texts[at] === '-u' ? 2 : 1;
  }
  const program = texts[at]?.split('/').at(-1) ?? '';
  return { program, args: texts.slice(at + 1), words: all.slice(at + 1) };
}

/** The files that a command's output is redirected into. */
export function outputsOf({ redirects }: Command): string[] {
  return redirects.flatMap((redirect) =>
    redirect.type === 'Redirect' && redirect.operator.includes('>')
      ? [redirect.target?.value ?? '']
      : [],
  );
}

/** One command of a script, with what the script connects it to. */
export interface ShellCommand extends Invocation {
  effect: Effect;
  /** The files that are redirected into it, and out of it. */
  inputs: string[];
  outputs: string[];
  /** The text of its here-documents. */
  documents: string[];
  /** The command whose input, or one of whose words, its output becomes. */
  feeds?: ShellCommand | undefined;
}

/** What a script does, and its commands in order, those of an inner `sh -c` included. */
export interface ShellProfile {
  effects: Effect[];
  commands: ShellCommand[];
}

export function connects({ effect, program }: ShellCommand): boolean {
  return effect === 'send' || effect === 'visit' || program === 'curl';
}

/** The words of a command that are no options, nor the folder or setting that git's options name. */
export function operandsOf({ program, args }: Invocation): string[] {
  const takesValue = program === 'git' ? /^-[cC]$/ : /^(?:-[CR]|--repo|--prefix|--cwd|--filter)$/;
  return args.filter((arg, at) => !arg.startsWith('-') && !takesValue.test(args[at - 1] ?? ''));
}

function effectOf({ program, args }: Invocation): Effect {
  const has = (option: RegExp): boolean => args.some((arg) => option.test(arg));
  if (/^(?:curl|wget)$/.test(program)) {
    const uploads = has(
      /^-[a-zA-Z]*[dFT]|^--(?:data|form|json|upload|post|body)|^(?:-X)?(?:POST|PUT|PATCH)$/,
    );
    if (uploads) return 'send';
    if (has(/^(?:-X)?DELETE$/)) return 'destroy';
  }
  if (program === 'sed' && has(/^-[a-zA-Z]*i|^--in-place/)) return 'write';
  if (program === 'find' && has(/^-delete$/)) return 'destroy';
  if (/^(?:find|awk)$/.test(program) && has(/^-(?:exec|ok)|system\(/)) return 'run';
  if (program === 'rsync' && !has(/:/)) return 'write';
  const [subcommand, action] = operandsOf({ program, args });
  return (
    programs.get(`${program}:${subcommand}:${action}`) ??
    programs.get(`${program}:${subcommand}`) ??
    programs.get(program) ??
    'run'
  );
}

function commandOf(node: Command): ShellCommand {
  const { program, args } = invocationOf(node);
  const inputs = node.redirects.flatMap((redirect) =>
    redirect.type === 'Redirect' && redirect.operator === '<' ? (redirect.target?.value ?? []) : [],
  );
  const documents = node.redirects.flatMap((one) => (one.type === 'HereDoc' ? one.body.text : []));
  const effect = effectOf({ program, args });
  return { program, args, effect, inputs, outputs: outputsOf(node), documents };
}

/** Says of each command where its output goes: down a pipe, or into the command that encloses it. */
function connect(nodes: readonly SyntaxNode[], commands: Map<SyntaxNode, ShellCommand>): void {
  const enclosing: SyntaxNode[] = [];
  for (const [node, command] of commands) {
    while ((enclosing.at(-1)?.end ?? Infinity) <= node.pos) enclosing.pop();
    command.feeds = commands.get(enclosing.at(-1) as SyntaxNode);
    enclosing.push(node);
  }
  for (const node of nodes) {
    if (node.type !== 'Pipeline') continue;
    const stages = node.commands.map((stage) =>
      stage.type === 'Command' ? [stage] : nodesIn(stage).filter((one) => commands.has(one)),
    );
    for (const [at, stage] of stages.entries()) {
      const next = commands.get(stages[at + 1]?.[0] as SyntaxNode);
      for (const one of next ? stage : []) Object.assign(commands.get(one) ?? {}, { feeds: next });
    }
  }
}

/** A shell command is profiled by what it runs. What does not parse may run anything. */
export function profileShell(script: string, depth = 0): ShellProfile {
  const found = new Set<Effect>();
  const commands: ShellCommand[] = [];
  let nodes: readonly SyntaxNode[];
  try {
    nodes = shellNodes(script);
  } catch {
    return { effects: ['run'], commands };
  }
  const own = new Map<SyntaxNode, ShellCommand>();
  for (const node of nodes) {
    if (node.type === 'Script' && node.errors?.length) found.add('run');
    if (node.type !== 'Command') continue;
    const command = commandOf(node);
    const { program, args, outputs, effect } = command;
    own.set(node, command);
    commands.push(command);
    for (const file of outputs) {
      if (/^\/dev\/(?:tcp|udp)\//.test(file)) found.add('send');
      else if (!/^(?:\/dev\/(?:null|std\w+)|\d|-)$/.test(file)) found.add('write');
    }
    if (program === '') continue;
    const isShell = /^(?:ba|z|da)?sh$/.test(program) && /^-\w*c$/.test(args[0] ?? '');
    if (isShell && depth < maxNesting) {
      const inner = profileShell(args[1] ?? '', depth + 1);
      for (const effect of inner.effects) found.add(effect);
      // What a substitution prints is run, and the outer script has its commands already.
      if (
        /^(?:\$\(|`)/.test(args[1] ?? '') &&
        nodesIn(node.args).some(({ type }) => type === 'Command')
      )
        continue;
      for (const one of inner.commands) commands.push(one);
    } else found.add(effect);
  }
  connect(nodes, own);
  return { effects: found.size > 0 ? [...found] : ['read'], commands };
}

/** Whether the command arguments of a call are the words of one command, as `['ls', '-l']` are. */
export function isArgv(commands: Argument[]): boolean {
  return commands.length > 1 && !/\s/.test(commands[0]?.value ?? '');
}

export function scriptOf(commands: Argument[]): string {
  const quoted = (word: string): string =>
    /^[\w./=:~*-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
  const values = commands.map(({ value }) => value);
  return isArgv(commands) ? values.map(quoted).join(' ') : values.join('\n');
}
