import { isBuiltSql } from './built-sql.ts';
import { parsePython } from './parse-python.ts';
import { Program } from './program.ts';
import {
  checkPythonCall,
  obsoleteProtocol,
  pythonProcesses,
  pythonShells,
  usesShell,
} from './python-calls.ts';
import { pythonTaint } from './python-taint.ts';
import { isHardCoded, namedIn, positionalOf, type Syntax } from './syntax.ts';
import { traceTaint } from './trace-taint.ts';
import { type Check, type Embedded, flaws, type LanguageScan, weaknessAt } from './weakness.ts';

const imports: [RegExp, Check][] = [
  [/^telnetlib\b/, flaws.cleartext('B401', 'high')],
  [/^ftplib\b/, flaws.cleartext('B402', 'high')],
  [/^xmlrpc/, flaws.xml('B411', 'high')],
  [
    /^(?:wsgiref\.handlers\.CGIHandler|twisted\.web\.twcgi\.CGI(?:Script|Directory))/,
    flaws.library('B412', 'high'),
  ],
  [
    /^Crypto\.(?:Cipher|Hash|IO|Protocol|PublicKey|Random|Signature|Util)\b/,
    flaws.library('B413', 'high'),
  ],
  [/^pyghmi\b/, flaws.cleartext('B415', 'high')],
];

function checksOf(node: Syntax, program: Program): Check[] {
  const { kind, text, children } = node;
  if (isBuiltSql(node)) return [flaws.sql('B608', 'medium')];
  if (kind === 'call') return checkPythonCall(node, program);
  if (kind === 'import')
    return imports.filter(([path]) => path.test(text)).map(([, check]) => check);
  if (kind === 'string' && text === '0.0.0.0') return [flaws.interfaces('B104', 'medium')];
  if (kind === 'string' && /^\/(?:tmp|var\/tmp|dev\/shm)/.test(text)) {
    return [flaws.temporary('B108', 'medium')];
  }
  const parameters = kind === 'function' ? (children[0]?.children ?? []) : [];
  const obsolete = parameters.some((pair) => obsoleteProtocol.test(pair.children[0]?.text ?? ''));
  return obsolete ? [flaws.protocol('B503', 'medium')] : [];
}

function commandIn(node: Syntax, program: Program): Syntax | undefined {
  if (node.kind !== 'call') return undefined;
  const name = program.nameOf(node.children[0]);
  const shell = pythonProcesses.test(name) && usesShell(namedIn(node, 'shell'));
  return shell || pythonShells.test(name) ? positionalOf(node)[0] : undefined;
}

function scanTree(root: Syntax, code: string): LanguageScan {
  const program = new Program(root);
  const weaknesses = traceTaint(program, pythonTaint);
  const embedded: Embedded[] = [];
  for (const node of program.nodes) {
    const command = commandIn(node, program);
    for (const check of checksOf(node, program)) {
      const hardCoded = command && check.id !== 'B609' && isHardCoded(command);
      weaknesses.push({ ...weaknessAt(node, check), ...(hardCoded && { hardCoded }) });
    }
    if (command?.kind === 'string') {
      embedded.push({ start: node.start, end: node.end, code: command.text, language: 'shell' });
    }
  }
  for (const { 0: line, index } of code.matchAll(/(?<=^!)[a-z].*/gm)) {
    embedded.push({ start: index, end: index + line.length, code: line, language: 'shell' });
  }
  const turn = code.search(/[\u200f\u202a-\u202e\u2066-\u2069]/);
  if (turn >= 0) {
    weaknesses.push(weaknessAt({ start: turn, end: turn + 1 }, flaws.direction('B613', 'high')));
  }
  return { weaknesses, embedded };
}

export function scanPython(code: string): LanguageScan[] {
  return parsePython(code).map((root) => scanTree(root, code));
}
