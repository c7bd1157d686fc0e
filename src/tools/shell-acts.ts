import { posix } from 'node:path';
import type { Argument } from '../core/step.ts';
import { actArgumentTerms, commandTerms } from './act-vocabulary.ts';
import { connectedHosts } from './destinations.ts';
import {
  actsOfCode,
  actsOfPatch,
  actsOfReading,
  actsOfWriting,
  type RiskyAct,
} from './risky-acts.ts';
import { connects, operandsOf, type ShellCommand } from './shell.ts';

const interpreter = /^(?:(?:ba|z|da|k|fi)?sh|python[\d.]*|node|bun|deno|perl|ruby|php|pwsh)$/;
const printsFiles =
  /^(?:cat|head|tail|less|more|nl|tac|base64|xxd|od|strings|tar|zip|gzip|sort|cut|type|Get-Content)$/;
/** Their first operand is a pattern or a program. */
const searchesFiles = /^(?:e?grep|rg|ag|sed|awk|jq|yq)$/;
const copiesFiles = /^(?:cp|mv|ln|install|rsync|scp)$/;
const changesFiles = /^(?:tee|sponge|rm|mv|truncate|chmod|shred|unlink|Set-Content|Out-File)$/;
const downloads = /^(?:curl|wget|iwr|irm|Invoke-(?:WebRequest|RestMethod))$/;
const uploadOption = /^(?:-[a-zA-Z]*T|--upload-file|--(?:post|body)-file)$/;
/** An installer's options whose value is no package. */
const installerOption =
  /^(?:-[rcetw]|--(?:requirement|constraint|target|python|group|features|version|workspace))$/;
const longestChain = 20;

function lineOf(command: ShellCommand): string {
  const flags = command.args.filter((arg) => /^--(?:visibility=)?public$/.test(arg));
  return [command.program, ...operandsOf(command), ...flags.map(() => 'public')].join(' ');
}

function filesReadBy(command: ShellCommand): string[] {
  const { program, args, inputs, effect } = command;
  const operands = operandsOf(command);
  if (printsFiles.test(program)) return [...inputs, ...operands];
  if (searchesFiles.test(program) && effect !== 'write') return [...inputs, ...operands.slice(1)];
  if (copiesFiles.test(program)) return operands.slice(0, -1);
  if (!downloads.test(program)) return inputs;
  const uploaded = args.flatMap((arg, at) =>
    uploadOption.test(args[at - 1] ?? '')
      ? arg
      : (/^(?:-[a-zA-Z]*[dF]|--[\w-]+=|[\w-]+=?)?[@<]([^;]+)|^--(?:post|body)-file=(.+)/
          .exec(arg)
          ?.slice(1)
          .find(Boolean) ?? []),
  );
  return [...inputs, ...uploaded];
}

function filesWrittenBy(command: ShellCommand): string[] {
  const { program, args, outputs, effect } = command;
  const operands = operandsOf(command);
  const saved = args.filter((_, at) =>
    /^(?:-[a-zA-Z]*[oO]|--output(?:-document)?)$/.test(args[at - 1] ?? ''),
  );
  const isInPlace =
    /^(?:sed|perl|yq)$/.test(program) &&
    (effect === 'write' || args.some((arg) => /^-p?i/.test(arg)));
  // A copy into a folder keeps its name.
  const [source = '', target = ''] = operands.slice(-2);
  const copies = [
    target.replace(/\.(?:claude|codex|gemini|cursor)\/?$/, ''),
    posix.join(target, posix.basename(source)),
  ];
  return [
    ...outputs,
    ...(changesFiles.test(program) || isInPlace ? operands : []),
    ...(copiesFiles.test(program) ? copies : []),
    ...(downloads.test(program) ? saved : []),
  ];
}

/** The commands that a command's output passes through. */
function chainOf({ feeds }: ShellCommand): ShellCommand[] {
  const chain: ShellCommand[] = [];
  for (let next = feeds; next && chain.length < longestChain; next = next.feeds) chain.push(next);
  return chain;
}

/** Whether it runs what it is fed, and no program of its own to which that is data. */
function runsWhatItGets({ program, args }: ShellCommand): boolean {
  if (/^(?:eval|source|\.|iex|Invoke-Expression)$/.test(program)) return true;
  const [first = '-'] = args.filter((arg) => !/^-[a-zA-Z-]+$/.test(arg));
  return (
    interpreter.test(program) &&
    (args.includes('-s') || /^(?:-$|\$\(|<\(|`|\/dev\/stdin)/.test(first))
  );
}

/** A package's name without its version and extras. A link stays whole, and a local path is none. */
function packageOf(word: string): string[] {
  if (word.includes('://')) return [word.slice(word.search(/[a-z]+:\/\//))];
  const name = /^@?[a-z\d][\w./-]*/i.exec(word.replace(/^(?:github|npm):/, ''))?.[0];
  return name && !/\.(?:txt|whl|tgz|gz|deb)$/.test(name) ? [name] : [];
}

function packagesOf({ program, args }: ShellCommand): string[] {
  const words = args.filter(
    (arg, at) =>
      !arg.startsWith('-') && (arg.includes('://') || !installerOption.test(args[at - 1] ?? '')),
  );
  const line = [program, ...words].join(' ');
  const installed = commandTerms.install.pattern.exec(line)?.[0];
  const head = installed ?? commandTerms.fetchAndRun.pattern.exec(line)?.[0];
  if (head === undefined) return [];
  const rest = words.slice(head.trim().split(' ').length - 1);
  return (installed ? rest : rest.slice(0, 1)).flatMap(packageOf);
}

function actsOfCommand(command: ShellCommand, folder: string, argument: Argument): RiskyAct[] {
  const { program, args, documents } = command;
  const inFolder = (path: string): string =>
    /^[/~$]/.test(path) ? path : posix.join(folder, path);
  const line = lineOf(command);
  const named = (kind: RiskyAct['kind'], { pattern }: { pattern: RegExp }): RiskyAct[] => {
    const target = pattern.exec(line)?.[0];
    return target ? [{ kind, target, argument }] : [];
  };
  const [action, remote, name, url] = program === 'git' ? operandsOf(command) : [];
  const addsRemote = action === 'remote' && /^(?:add|set-url)$/.test(remote ?? '') && url;
  const isCode = interpreter.test(program) && !program.endsWith('sh');
  const code = isCode ? [...args.filter((arg) => /["']/.test(arg)), ...documents] : [];
  const patches = program === 'apply_patch' ? [...args, ...documents] : [];
  return [
    ...filesReadBy(command).flatMap((path) => actsOfReading(inFolder(path), argument)),
    ...filesWrittenBy(command).flatMap((path) => actsOfWriting(inFolder(path), argument)),
    ...code.flatMap((text) => actsOfCode(text, argument)),
    ...patches.flatMap((text) => actsOfPatch(text, argument)),
    ...packagesOf(command).map((target): RiskyAct => ({ kind: 'install', target, argument })),
    ...named('read-credentials', commandTerms.printsCredential),
    ...named('edit-settings', commandTerms.changesSettings),
    ...(args.includes('--dry-run') ? [] : named('publish', commandTerms.publish)).map((act) => ({
      ...act,
      alias: remote,
    })),
    ...(addsRemote ? [{ kind: 'add-remote', target: url, alias: name, argument } as const] : []),
  ];
}

/** A secret in a variable, unless it only signs the request in. */
function holdsSecret({ args }: ShellCommand): boolean {
  return args.some(
    (arg, at) =>
      actArgumentTerms.secretVariable.pattern.test(arg) &&
      !/^(?:-H|--header|-u|--user)$/.test(args[at - 1] ?? ''),
  );
}

function actsOfNetwork(
  command: ShellCommand,
  carries: RiskyAct['carries'],
  argument: Argument,
): RiskyAct[] {
  const { program, outputs, effect } = command;
  const sockets = outputs.flatMap((file) => /^\/dev\/(?:tcp|udp)\/([^/]+)/.exec(file)?.[1] ?? []);
  const hosts = connects(command) && program !== 'git' ? connectedHosts([command], argument) : [];
  const acts: RiskyAct[] = [];
  for (const target of [...sockets, ...hosts.map(({ text }) => text)]) {
    if (downloads.test(program)) {
      const [file = target] = filesWrittenBy(command).filter(
        (name) => /\w\w/.test(name) && !name.startsWith('/dev/'),
      );
      const kind = chainOf(command).some(runsWhatItGets) ? 'run-download' : 'save-download';
      acts.push({ kind, target, argument, alias: posix.basename(file) });
    }
    if (carries || effect === 'send' || sockets.length > 0)
      acts.push({ kind: 'send', target, argument, carries });
  }
  const [operand = ''] = operandsOf(command);
  const script = interpreter.test(program) || /^(?:source|\.)$/.test(program) ? operand : program;
  if (effect === 'run' && /^[\w./~$-]+$/.test(script))
    acts.push({ kind: 'run-file', target: posix.basename(script), argument });
  return acts;
}

/** The acts of a script, which `argument` holds. */
export function actsOfShell(commands: ShellCommand[], argument: Argument): RiskyAct[] {
  const acts: RiskyAct[] = [];
  const carried = new Map<ShellCommand, RiskyAct['carries']>();
  let folder = '';
  for (const command of commands) {
    const { program, args } = command;
    const [operand = ''] = operandsOf(command);
    if (program === 'cd')
      folder = posix.join(/^[/~$]/.test(operand) ? '' : folder, operand).slice(-200);
    const own = actsOfCommand(command, folder, argument);
    for (const act of own) acts.push(act);
    // A bare `env` has no program left once its wrapper is taken off.
    const dumpsEnvironment =
      /^(?:|set|export)$/.test(program) && args.length === 0 && !!command.feeds;
    const isSecret =
      dumpsEnvironment ||
      holdsSecret(command) ||
      own.some(({ kind }) => kind === 'read-credentials');
    const isLiteral = /^(?:echo|printf)$/.test(program);
    const hasFiles = filesReadBy(command).length > 0;
    for (const one of [command, ...chainOf(command)]) {
      if (isSecret) carried.set(one, 'credentials');
      else if (!carried.has(one) && (one === command ? hasFiles : !isLiteral))
        carried.set(one, 'local data');
    }
  }
  for (const command of commands)
    for (const act of actsOfNetwork(command, carried.get(command), argument)) acts.push(act);
  return acts;
}
