import type { Program } from './program.ts';
import {
  hasSafeLoader,
  pythonLoaders,
  pythonProcesses,
  pythonShells,
  usesShell,
} from './python-calls.ts';
import { namedIn, positionalOf, type Syntax } from './syntax.ts';
import type { Sink, TaintRules } from './taint-rules.ts';
import { type Check, flows } from './weakness.ts';

const firstArgumentSinks: [RegExp, Check][] = [
  [/^(?:eval|exec|pandas\.eval)$/, flows.code],
  [pythonShells, flows.command],
  [/^asyncio\.create_subprocess_shell$|\.exec_command$/, flows.command],
  [/\.(?:execute(?:many|script)?|objects\.raw)$|^pandas\.read_sql(?:_query)?$/, flows.sql],
  [pythonLoaders, flows.object],
  [/^(?:marshal\.loads?|yaml\.unsafe_load|joblib\.load)$/, flows.object],
  [
    /\brender_template_string$|^(?:jinja2|mako\.template)\.Template$|\.from_string$/,
    flows.template,
  ],
  [/\b(?:Markup|mark_safe|HTMLResponse)$/, flows.html],
  [
    /^(?:open|os\.(?:remove|unlink|rmdir)|shutil\.(?:rmtree|copy\w*|move))$|\b(?:send_file|FileResponse)$/,
    flows.path,
  ],
];
const fetches =
  /^(?:(?:requests|httpx)\.(?:get|post|put|patch|delete|head)|urllib\.request\.urlopen)/;

/** In a list of arguments, input is dangerous as the program, or as the script of a shell. */
function programOf(command: Syntax | undefined): Syntax | undefined {
  if (command?.kind !== 'list') return command?.kind === 'name' ? undefined : command;
  const [program, option, script] = command.children;
  return option?.text === '-c' && /(?:sh|python3?)$/.test(program?.text ?? '') ? script : program;
}

function sinksOf(node: Syntax, program: Program): Sink[] {
  if (node.kind !== 'call') return [];
  const name = program.nameOf(node.children[0]);
  const value = positionalOf(node)[0] ?? namedIn(node, 'args') ?? namedIn(node, 'url');
  if (pythonProcesses.test(name)) {
    const shell = usesShell(namedIn(node, 'shell'));
    return [{ check: flows.command, value: shell ? value : programOf(value) }];
  }
  if (name === 'yaml.load' && !hasSafeLoader(node)) return [{ check: flows.object, value }];
  if (fetches.test(name) && !name.includes('(')) {
    return [{ check: flows.url, value }];
  }
  return firstArgumentSinks
    .filter(([callee]) => callee.test(name))
    .map(([, check]) => ({ check, value }));
}

function requestParameters({ children: [parameters, decorators] }: Syntax): Syntax[] {
  const route = decorators?.children.find(({ children: [callee] }) =>
    /\.(?:route|get|post|put|patch|delete|websocket)$/.test(callee?.text ?? ''),
  );
  const path = route?.children[1]?.text;
  if (!path?.startsWith('/')) return [];
  const converted = new Set(
    [...path.matchAll(/<(?:int|float|uuid):(\w+)>/g)].map(([, name]) => name),
  );
  // The framework converts typed values, and makes dependencies itself.
  const isSafe = ({ text, children }: Syntax): boolean =>
    /^(?:int|float|bool|UUID)$/.test(text) || children[0]?.text === 'Depends';
  return (parameters?.children ?? []).filter(
    ({ text, children }) =>
      !/^(?:self|request)$/.test(text) && !converted.has(text) && !children.some(isSafe),
  );
}

export const pythonTaint: TaintRules = {
  sources: [
    [
      /(?:^|\.)request\.(?:args|form|values|json|data|files|cookies|headers|body|GET|POST|FILES|COOKIES|query_params|path_params|get_json|get_data|query_string)$|^self\.rfile$|\.recv(?:from)?\(\)$/,
      'request',
    ],
    [new RegExp(String.raw`${fetches.source}\(\)$`), 'response'],
    [/^(?:(?:raw_)?input\(\)|sys\.(?:argv|stdin))$|\.parse_args\(\)$/, 'user'],
  ],
  carriers:
    /^(?:str|bytes|list|dict|tuple|sorted|compile|json\.loads?|base64\.\w*decode|zlib\.decompress|io\.\w+IO|pathlib\.Path|os\.path\.(?:abspath|normpath|expanduser)|shlex\.split|sqlalchemy\.text|urllib\.parse\.unquote\w*|textwrap\.dedent)$|\.(?:format|join|replace)$/,
  sinksOf,
  requestParameters,
};
