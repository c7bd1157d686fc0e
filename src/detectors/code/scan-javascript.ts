import { isBuiltSql } from './built-sql.ts';
import { javascriptTaint } from './javascript-taint.ts';
import { parseJavaScript } from './parse-javascript.ts';
import { Program } from './program.ts';
import { isConstant, isHardCoded, namedIn, positionalOf, type Syntax } from './syntax.ts';
import { traceTaint } from './trace-taint.ts';
import {
  type Check,
  type Embedded,
  flaws,
  flows,
  type LanguageScan,
  weaknessAt,
} from './weakness.ts';

/** Sinks that are a weakness even where no outside input is seen to reach them. */
const bareSinks = new Map([
  [flows.code, flaws.evaluation('js-eval', 'medium')],
  [flows.object, flaws.deserialisation('js-unserialize', 'medium')],
]);
const uncheckedPeer = flaws.certificate('js-no-certificate-check', 'high');

function checkCall(node: Syntax, name: string): Check | false {
  const [first, second] = positionalOf(node);
  const algorithm = first?.kind === 'string' ? first.text : '';
  if (/(?:^|\.)createHash$/.test(name)) {
    return /^(?:md[45]|sha-?1)$/i.test(algorithm) && flaws.hash('js-weak-hash', 'high');
  }
  if (/^crypto\.create(?:De)?[cC]ipher(?:iv)?$/.test(name)) {
    const weak = !name.endsWith('iv') || /^(?:des|rc[24]|bf)|ecb$/i.test(algorithm);
    return weak && flaws.cipher('js-weak-cipher', 'high');
  }
  if (/^set(?:Timeout|Interval)$/.test(name)) {
    return first?.kind === 'concat' && flaws.evaluation('js-eval', 'medium');
  }
  if (/^fs\b.*\.chmod(?:Sync)?$/.test(name) && second?.kind === 'constant') {
    return (Number(second.text) & 0o002) !== 0 && flaws.permissions('js-world-writable', 'high');
  }
  return false;
}

function checkSetting(key: string, value: Syntax): Check | false {
  switch (key) {
    case 'rejectUnauthorized':
    case 'strictSSL':
      return isConstant(value, 'false') && uncheckedPeer;
    case 'NODE_TLS_REJECT_UNAUTHORIZED':
      return value.text === '0' && uncheckedPeer;
    case 'minVersion':
    case 'secureProtocol':
      return (
        /^(?:SSLv[23]|TLSv1(?:[._]1)?)(?:_method)?$/.test(value.text) &&
        flaws.protocol('js-obsolete-tls', 'medium')
      );
    case 'modulusLength':
      return (
        value.kind === 'constant' &&
        Number(value.text) < 2048 &&
        flaws.keySize('js-short-key', 'medium')
      );
    case 'algorithms':
      return (
        value.children.some(({ text }) => text === 'none') &&
        flaws.signature('js-unsigned-token', 'high')
      );
    default:
      return false;
  }
}

function checkOf(node: Syntax, program: Program): Check | false | undefined {
  const [first, second] = node.children;
  if (isBuiltSql(node)) return flaws.sql('js-built-sql', 'medium');
  if (node.kind === 'call') return checkCall(node, program.nameOf(first));
  if (node.kind === 'pair') return first && checkSetting(node.text, first);
  return node.kind === 'assign' && first && second && checkSetting(first.text, second);
}

function scanTree(root: Syntax): LanguageScan {
  const program = new Program(root);
  const weaknesses = traceTaint(program, javascriptTaint);
  const embedded: Embedded[] = [];
  for (const node of program.nodes) {
    const found = checkOf(node, program);
    if (found) weaknesses.push(weaknessAt(node, found));
    const [sink] = javascriptTaint.sinksOf(node, program);
    if (!sink?.value) continue;
    const { check, value } = sink;
    const options = node.children.at(-1);
    const shell =
      check === flows.command &&
      (/exec(?:Sync)?$/.test(program.nameOf(node.children[0])) ||
        isConstant(namedIn(options, 'shell'), 'true'));
    if (shell && value.kind === 'string') {
      embedded.push({ start: node.start, end: node.end, code: value.text, language: 'shell' });
    }
    const bare = shell ? flaws.shell('js-built-command', 'high') : bareSinks.get(check);
    if (bare && !isHardCoded(value)) weaknesses.push(weaknessAt(node, bare));
  }
  return { weaknesses, embedded };
}

export function scanJavaScript(code: string): LanguageScan[] {
  return parseJavaScript(code).map(scanTree);
}
