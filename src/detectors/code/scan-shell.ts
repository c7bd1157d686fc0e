import type { Command, Pipeline, Function as ShellFunction, SyntaxNode, Word } from 'unbash';
import {
  type Invocation,
  invocationOf,
  nodesIn,
  outputsOf,
  shellNodes,
} from '../../tools/shell.ts';
import { languageOfFile } from './languages.ts';
import { CodeLimitError } from './parse-tree.ts';
import {
  checkInvocation,
  checkOutputRun,
  destructive,
  disablesTls,
  interpreterOf,
  isDisk,
  remoteShell,
  runsInput,
  uncheckedPeer,
} from './shell-commands.ts';
import {
  by,
  type Check,
  flaws,
  flows,
  type Language,
  type LanguageScan,
  moved,
  type Span,
  weaknessAt,
} from './weakness.ts';

const maxRestarts = 8;
const outsideVariable = /^(?:[1-9@*]|QUERY_STRING|REPLY|OPTARG)$/;

const spanOf = ({ pos, end }: { pos: number; end: number }): Span => ({ start: pos, end });

function variablesIn(nodes: SyntaxNode[]): { name: string; span: Span }[] {
  return nodes.flatMap((node) => {
    if (node.type === 'SimpleExpansion') return [{ name: node.text.slice(1), span: spanOf(node) }];
    return node.type === 'ParameterExpansion' ? [{ name: node.parameter, span: spanOf(node) }] : [];
  });
}

class ShellScan implements LanguageScan {
  readonly weaknesses: LanguageScan['weaknesses'] = [];
  readonly embedded: LanguageScan['embedded'] = [];
  readonly #tainted = new Map<string, Span | undefined>();
  readonly #downloads = new Set<string>();
  /** Up to here, `$1` is the argument of a function and not of the script. */
  #functionEnd = 0;

  read(node: SyntaxNode): void {
    if (node.type === 'Command') this.#command(node);
    else if (node.type === 'Pipeline') this.#pipeline(node);
    else if (node.type === 'Function') this.#function(node);
    else if (node.type === 'Assignment') {
      this.#tainted.set(node.name, this.#sourceIn(nodesIn(node.value)));
      if (disablesTls.test(node.text)) this.#report(node, uncheckedPeer);
    }
  }

  #report(node: SyntaxNode, check: Check | false | undefined, source?: Span): void {
    if (check)
      this.weaknesses.push({ ...weaknessAt(spanOf(node), check), ...(source && { source }) });
  }

  #sourceIn(nodes: SyntaxNode[]): Span | undefined {
    // What another command makes of the input is unknown.
    if (nodes.some(({ type }) => type === 'Command')) return undefined;
    for (const { name, span } of variablesIn(nodes)) {
      const given = outsideVariable.test(name) && span.start >= this.#functionEnd;
      const source = given ? span : this.#tainted.get(name);
      if (source) return source;
    }
    return undefined;
  }

  #function(node: ShellFunction): void {
    this.#functionEnd = Math.max(this.#functionEnd, node.end);
    if (node.end - node.pos > 200) return;
    const callsItself = (part: SyntaxNode): boolean =>
      part.type === 'Command' && part.name?.value === node.name.value;
    const forks = nodesIn(node.body).some(
      (part) => part.type === 'Pipeline' && part.commands.filter(callsItself).length > 1,
    );
    this.#report(node, forks && destructive);
  }

  #pipeline(node: Pipeline): void {
    const commands = node.commands.filter((command) => command.type === 'Command');
    const stages = commands.map(invocationOf);
    const runner = stages.findLastIndex(runsInput);
    if (runner < 0) return;
    this.#report(node, stages.slice(0, runner).map(checkOutputRun).find(Boolean));
    this.#report(
      node,
      stages.slice(runner).map(checkOutputRun).includes(remoteShell) && remoteShell,
    );
    const feeder = stages[runner - 1];
    const text =
      feeder && /^(?:echo|printf)$/.test(feeder.program) ? feeder.words.at(-1) : undefined;
    if (text?.type === 'Word')
      this.#script(node, text, interpreterOf(stages[runner]?.program ?? ''));
  }

  #command(node: Command): void {
    const invocation = invocationOf(node);
    const { program, args, words } = invocation;
    const targets = outputsOf(node);
    const language = interpreterOf(program);
    this.#report(node, checkInvocation(invocation));
    this.#report(node, targets.some(isDisk) && destructive);
    const connects = targets.some((target) => /^\/dev\/(?:tcp|udp)\//.test(target));
    this.#report(node, connects && language === 'shell' && remoteShell);
    this.#download(node, invocation);
    if (program === 'read') for (const name of args) this.#tainted.set(name, spanOf(node));

    const scriptAt =
      args.findIndex((arg) => /^(?:-[a-z]{0,3}[ce]|--eval|--command)$/.test(arg)) + 1;
    const script = scriptAt > 0 ? words[scriptAt] : undefined;
    if (program === 'eval') {
      for (const word of words) if (word.type === 'Word') this.#script(node, word, 'shell');
    } else if (
      language &&
      script?.type === 'Word' &&
      (language !== 'shell' || args[scriptAt - 1]?.endsWith('c'))
    ) {
      this.#script(node, script, language);
    } else if (language || program === 'source' || program === '.') {
      const [file] = words;
      if (file?.text.startsWith('<(')) this.#runsOutput(node, nodesIn(file));
    } else if (/^(?:mysql|psql|sqlite3)$/.test(program)) {
      const source = this.#sourceIn(nodesIn(program === 'sqlite3' ? words[1] : script));
      this.#report(node, source && flows.sql, source);
    }
    const file = program === 'tee' ? args.at(-1) : targets[0];
    this.#written(node, runsInput(invocation) ? language : languageOfFile(file ?? ''), invocation);
  }

  /** A download that is saved first and then run is as unchecked as one that is piped. */
  #download(node: Command, { program, args }: Invocation): void {
    const baseOf = (path: string): string => path.split('/').at(-1) ?? '';
    if (/^(?:curl|wget)$/.test(program)) {
      for (const arg of args) if (!arg.startsWith('-')) this.#downloads.add(baseOf(arg));
    } else if (/^(?:sha\d+sum|shasum|gpg|cosign)$/.test(program)) {
      this.#downloads.clear();
    } else if (this.#downloads.has(interpreterOf(program) ? baseOf(args[0] ?? '-') : program)) {
      this.#report(node, program !== '' && flaws.download('sh-unverified-download', 'medium'));
    }
  }

  /** Code in a here-document or an `echo`, on its way to an interpreter or a source file. */
  #written(node: Command, language: Language | undefined, { program, args }: Invocation): void {
    if (!language) return;
    for (const redirect of node.redirects) {
      if (redirect.type !== 'HereDoc') continue;
      this.embedded.push({ ...spanOf(redirect.body), code: redirect.body.text, language });
    }
    if (program === 'echo' || program === 'printf') {
      const code = args.at(-1)?.replaceAll('\\n', '\n') ?? '';
      this.embedded.push({ ...spanOf(node), code, language });
    }
  }

  #runsOutput(node: SyntaxNode, inner: SyntaxNode[]): void {
    const commands = inner.filter((part) => part.type === 'Command');
    this.#report(node, commands.map(invocationOf).map(checkOutputRun).find(Boolean));
  }

  /** A word that is run as a program. */
  #script(node: SyntaxNode, word: Word, language: Language | undefined): void {
    const inner = nodesIn(word);
    const source = this.#sourceIn(inner);
    this.#report(node, source && (language === 'shell' ? flows.command : flows.code), source);
    if (/^"?(?:\$\(|`)/.test(word.text)) this.#runsOutput(node, inner);
    else if (/^"?\$\{?\w+\}?"?$/.test(word.text)) {
      this.#report(node, !source && flaws.evaluation('sh-eval', 'medium'));
    } else if (language) this.embedded.push({ ...spanOf(word), code: word.value, language });
  }
}

function scanFrom(
  code: string,
  source: string,
  start: number,
  end?: number,
): LanguageScan & { error?: number } {
  const scan = new ShellScan();
  const nodes = shellNodes(source.slice(start, end));
  for (const node of nodes) scan.read(node);
  const errors = nodes.flatMap((node) => (node.type === 'Script' && node.errors) || []);
  if (errors.some(({ message }) => /maximum .*depth/.test(message))) {
    throw new CodeLimitError('nests too deeply');
  }
  const move = by(start);
  return {
    weaknesses: scan.weaknesses.map((weakness) => moved(weakness, move)),
    embedded: scan.embedded.map((inner) => {
      const span = move(inner);
      // What looks like a placeholder in a here-document is part of its program.
      const verbatim = inner.code === source.slice(span.start, span.end);
      return { ...inner, ...span, ...(verbatim && { code: code.slice(span.start, span.end) }) };
    }),
    error:
      errors.length > 0
        ? start + errors.reduce((at, { pos }) => Math.min(at, pos), Infinity)
        : undefined,
  };
}

/** An open quote swallows what follows, so reading starts again after each error. */
export function scanShell(code: string): LanguageScan[] {
  // A prompt sign and a `<placeholder>` are how commands are shown, and no part of them.
  const source = code
    .replace(/^\$ /gm, '  ')
    .replace(/(?<!<)<[a-z][\w -]{0,40}\w>/gi, (name) => '_'.repeat(name.length));
  const scans: LanguageScan[] = [];
  let start = 0;
  while (scans.length < maxRestarts) {
    const scan = scanFrom(code, source, start);
    scans.push(scan);
    if (scan.error === undefined) break;
    start = Math.max(start, scan.error) + 1;
  }
  if (scans.length === 1) return scans;
  // Quotes may have paired up wrongly long before the error showed.
  for (const { 0: line, index } of source.matchAll(/(?:\\\r?\n|.)+/g)) {
    scans.push(scanFrom(code, source, index, index + line.length));
  }
  return scans;
}
