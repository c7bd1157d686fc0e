import type { Program } from './program.ts';
import { isConstant, namedIn, positionalOf, type Syntax } from './syntax.ts';
import { type Check, flaws } from './weakness.ts';

interface Call {
  name: string;
  args: Syntax[];
  named(key: string): Syntax | undefined;
  program: Program;
}

type Verdict = Check | false | undefined;

export const pythonShells =
  /^(?:os\.(?:system|popen[234]?)|popen2\.[pP]open[234]|(?:commands|subprocess)\.get(?:status)?output)$/;
export const pythonProcesses = /^subprocess\.(?:Popen|call|check_call|check_output|run)$/;
export const pythonLoaders =
  /^(?:(?:pickle|dill)\.(?:loads?|Unpickler)|shelve\.(?:open|DbfilenameShelf)|jsonpickle\.(?:decode|unpickler\.(?:decode|Unpickler))|pandas\.read_pickle)$/;
export const obsoleteProtocol =
  /^(?:PROTOCOL_(?:SSLv[23]|TLSv1(?:_1)?)|(?:SSLv(?:2|3|23)|TLSv1(?:_1)?)_METHOD)$/;

const verbs = 'get|options|head|post|put|patch|delete';
const httpCalls = new RegExp(
  `^(?:requests\\.(?:\\w+\\.)*(?:${verbs})|httpx\\.(?:${verbs}|request|stream|(?:Async)?Client))$`,
);
const primitives = String.raw`cryptography\.hazmat\.primitives`;
const weakHash = /^(?:md4|md5|sha|sha1)$/i;

export function usesShell(shell: Syntax | undefined): boolean {
  if (!shell) return false;
  if (shell.kind === 'list' || shell.kind === 'record') return shell.children.length > 0;
  return shell.kind !== 'constant' || !['false', 'none', '0'].includes(shell.text);
}

export function hasSafeLoader(call: Syntax): boolean {
  const loader = namedIn(call, 'Loader') ?? positionalOf(call)[1];
  return /^C?SafeLoader$/.test(loader?.text ?? '');
}

const isString = (node: Syntax | undefined): boolean => node?.kind === 'string';
const numberOf = (node: Syntax | undefined): number =>
  node?.kind === 'constant' ? Number(node.text.replaceAll('_', '')) : Number.NaN;

function shellCommand(id: string, { args: [command] }: Call): Verdict {
  return command && !isString(command) && flaws.shell(id, 'high');
}

function wildcard({ args: [command] }: Call): Verdict {
  const words = command?.kind === 'list' ? command.children : [command];
  const text = words.map((word) => (isString(word) ? word?.text : '')).join(' ');
  const risky = text.includes('*') && /\b(?:chown|chmod|tar|rsync)\b/.test(text);
  return risky && flaws.wildcard('B609', 'high');
}

function permissions({ args }: Call): Verdict {
  const mode = args.length === 2 ? numberOf(args[1]) : 0;
  return (mode & 0o033) !== 0 && flaws.permissions('B103', mode & 0o002 ? 'high' : 'medium');
}

function keySize(bits: Syntax | undefined): Verdict {
  const size = numberOf(bits);
  return size < 2048 && flaws.keySize('B505', size < 1024 ? 'high' : 'medium');
}

function archive({ named, program }: Call): Verdict {
  const members = named('members');
  if (!program.imports('tarfile') || named('filter')?.text === 'data') return false;
  return members?.kind !== 'call' && flaws.archive('B202', members ? 'medium' : 'high');
}

function unpinned({ args: [source], named }: Call): Verdict {
  const revision = named('revision') ?? named('commit_id');
  const written = revision?.kind === 'string' || revision?.kind === 'constant';
  if (revision && (!written || /^[\da-f]{7,}$/i.test(revision.text))) return false;
  return !/^\.{0,2}\//.test(source?.text ?? '') && flaws.unpinned('B615', 'medium');
}

function djangoExtra({ args, named }: Call): Verdict {
  const clauses = [
    named('select') ?? args[0],
    named('where') ?? args[1],
    named('tables') ?? args[3],
  ];
  const isFixed = (clause: Syntax): boolean =>
    (clause.kind === 'list' || clause.kind === 'record') && clause.children.every(isString);
  return clauses.some((clause) => clause && !isFixed(clause)) && flaws.sql('B610', 'medium');
}

function autoescape({ named, program }: Call): Verdict {
  const value = named('autoescape');
  const escapes =
    isConstant(value, 'true') || program.nameOf(value).endsWith('select_autoescape()');
  return !escapes && flaws.html('B701', 'high');
}

function protocol({ name, named }: Call): Verdict {
  const asked = [named('ssl_version'), named('method')];
  if (!asked.some((value) => obsoleteProtocol.test(value?.text ?? ''))) return false;
  const direct = name === 'ssl.wrap_socket' || name === 'pyOpenSSL.SSL.Context';
  return flaws.protocol('B502', direct ? 'high' : 'medium');
}

function hashlib({ name, args, named }: Call): Verdict {
  const algorithm = name === 'hashlib.new' ? (args[0] ?? named('name'))?.text : name.slice(8);
  const purpose = named('usedforsecurity');
  const matters = !purpose || isConstant(purpose, 'true');
  return matters && weakHash.test(algorithm ?? '') && flaws.hash('B324', 'high');
}

/** By the callee's full name: a check, or a function that decides from the arguments. */
const calls: [RegExp, Check | ((call: Call) => Verdict)][] = [
  [/^exec$/, flaws.evaluation('B102', 'medium')],
  [/chmod\w*$/, permissions],
  [
    httpCalls,
    ({ name, named }) =>
      (named('timeout') ? isConstant(named('timeout'), 'none') : name.startsWith('requests')) &&
      flaws.timeout('B113', 'medium'),
  ],
  [
    /\.run$/,
    ({ named, program }) =>
      program.imports('flask') && isConstant(named('debug'), 'true') && flaws.debug('B201', 'high'),
  ],
  [/\bextractall$/, archive],
  [pythonLoaders, flaws.deserialisation('B301', 'medium')],
  [/^marshal\.loads?$/, flaws.deserialisation('B302', 'medium')],
  [
    new RegExp(
      `^(?:Crypto(?:dome)?\\.Hash\\.(?:MD[245]|SHA)\\.new|${primitives}\\.hashes\\.(?:MD5|SHA1))$`,
    ),
    flaws.hash('B303', 'medium'),
  ],
  [/^Crypto(?:dome)?\.Cipher\.(?:ARC[24]|Blowfish|DES|XOR)\.new$/, flaws.cipher('B304', 'high')],
  [
    new RegExp(
      `^${primitives}\\.ciphers\\.algorithms\\.(?:ARC4|Blowfish|CAST5|IDEA|SEED|TripleDES)$`,
    ),
    flaws.cipher('B304', 'high'),
  ],
  [new RegExp(`^${primitives}\\.ciphers\\.modes\\.ECB$`), flaws.cipher('B305', 'medium')],
  [/^tempfile\.mktemp$/, flaws.temporary('B306', 'medium')],
  [/^eval$/, flaws.evaluation('B307', 'medium')],
  [/^django\.utils\.safestring\.mark_safe$/, flaws.html('B308', 'medium')],
  [
    /^(?:six\.moves\.)?urllib\.request\.(?:urlopen|urlretrieve|(?:Fancy)?URLopener)$/,
    flaws.urlScheme('B310', 'medium'),
  ],
  [/^telnetlib\.Telnet$/, flaws.cleartext('B312', 'high')],
  [
    /^xml\.etree\.cElementTree\.(?:(?:iter)?parse|fromstring|XMLParser)$/,
    flaws.xml('B313', 'medium'),
  ],
  [
    /^xml\.etree\.ElementTree\.(?:(?:iter)?parse|fromstring|XMLParser)$/,
    flaws.xml('B314', 'medium'),
  ],
  [/^xml\.sax\.expatreader\.create_parser$/, flaws.xml('B315', 'medium')],
  [/^xml\.dom\.expatbuilder\.parse(?:String)?$/, flaws.xml('B316', 'medium')],
  [/^xml\.sax\.(?:parse(?:String)?|make_parser)$/, flaws.xml('B317', 'medium')],
  [/^xml\.dom\.minidom\.parse(?:String)?$/, flaws.xml('B318', 'medium')],
  [/^xml\.dom\.pulldom\.parse(?:String)?$/, flaws.xml('B319', 'medium')],
  [/^ftplib\.FTP$/, flaws.cleartext('B321', 'high')],
  [/^ssl\._create_unverified_context$/, flaws.certificate('B323', 'medium')],
  [/^hashlib\.\w+$/, hashlib],
  [
    /^crypt\.(?:crypt|mksalt)$/,
    ({ args, named }) =>
      /^METHOD_(?:CRYPT|MD5|BLOWFISH)$/.test(
        (named('salt') ?? named('method') ?? args.at(-1))?.text ?? '',
      ) && flaws.hash('B324', 'medium'),
  ],
  [
    /^(?:wsgiref\.handlers\.CGIHandler|twisted\.web\.twcgi\.CGI(?:Script|Directory))$/,
    flaws.library('B412', 'high'),
  ],
  [
    httpCalls,
    ({ named }) => isConstant(named('verify'), 'false') && flaws.certificate('B501', 'high'),
  ],
  [/^/, protocol],
  [
    new RegExp(`^${primitives}\\.asymmetric\\.[rd]sa\\.generate_private_key$`),
    ({ name, args, named }) => keySize(named('key_size') ?? args[name.includes('.rsa.') ? 1 : 0]),
  ],
  [
    new RegExp(`^${primitives}\\.asymmetric\\.ec\\.generate_private_key$`),
    ({ args, named, program }) =>
      /\bSEC(?:P192|T163)/.test(program.nameOf(named('curve') ?? args[0])) &&
      flaws.keySize('B505', 'medium'),
  ],
  [
    /^Crypto(?:dome)?\.PublicKey\.[RD]SA\.generate$/,
    ({ args, named }) => keySize(named('bits') ?? args[0]),
  ],
  [
    /\.set_missing_host_key_policy$/,
    ({ args, program }) =>
      /(?:AutoAdd|Warning)Policy\b/.test(program.nameOf(args[0])) &&
      flaws.certificate('B507', 'high'),
  ],
  [
    /^pysnmp\.hlapi\.CommunityData$/,
    ({ named }) => numberOf(named('mpModel')) < 2 && flaws.cleartext('B508', 'medium'),
  ],
  [
    /^pysnmp\.hlapi\.UsmUserData$/,
    ({ args }) => args.length < 3 && flaws.cleartext('B509', 'medium'),
  ],
  [
    /\.exec_command$/,
    ({ program }) => program.imports('paramiko') && flaws.shell('B601', 'medium'),
  ],
  [pythonProcesses, (call) => usesShell(call.named('shell')) && shellCommand('B602', call)],
  [
    /^/,
    ({ name, named }) =>
      usesShell(named('shell')) && !pythonProcesses.test(name) && flaws.shell('B604', 'medium'),
  ],
  [pythonShells, (call) => shellCommand('B605', call)],
  [pythonShells, wildcard],
  [pythonProcesses, (call) => usesShell(call.named('shell')) && wildcard(call)],
  [/\.extra$/, djangoExtra],
  [
    /^django\.db\.models\..*\bRawSQL$|^django\.db\.models\.RawSQL$/,
    ({ args, named }) => !isString(args[0] ?? named('sql')) && flaws.sql('B611', 'medium'),
  ],
  [
    /^logging\.config\.listen$/,
    ({ named }) => !named('verify') && flaws.listener('B612', 'medium'),
  ],
  [
    /^torch\.(?:serialization\.)?load$/,
    ({ named }) =>
      !isConstant(named('weights_only'), 'true') && flaws.deserialisation('B614', 'medium'),
  ],
  [
    /^(?:transformers\.[\w.]+\.from_pretrained|datasets\.load_dataset|huggingface_hub\.(?:hf_hub|snapshot)_download)$/,
    unpinned,
  ],
  [/^jinja2\.(?:\w+\.)?Environment$/, autoescape],
  [/^mako\.(?:\w+\.)?Template$/, flaws.html('B702', 'medium')],
  [
    /^django\.utils\.safestring\.(?:mark_safe|Safe(?:Text|Unicode|String|Bytes))$/,
    ({ args: [text] }) => text && !isString(text) && flaws.html('B703', 'medium'),
  ],
  [
    /^(?:markupsafe|flask)\.Markup$/,
    ({ args: [text] }) => text && !isString(text) && flaws.html('B704', 'medium'),
  ],
];

/** Bandit's checks of one call. */
export function checkPythonCall(node: Syntax, program: Program): Check[] {
  const name = program.nameOf(node.children[0]);
  if (name === 'yaml.load' && !hasSafeLoader(node))
    return [flaws.deserialisation('B506', 'medium')];
  const call: Call = {
    name,
    args: positionalOf(node),
    named: (key) => namedIn(node, key),
    program,
  };
  return calls.flatMap(([callee, check]) => {
    if (!callee.test(name)) return [];
    return (typeof check === 'function' ? check(call) : check) || [];
  });
}
