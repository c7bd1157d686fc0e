export type Language = 'python' | 'javascript' | 'shell';

export interface Span {
  start: number;
  end: number;
}

/** A kind of weakness. */
export interface Check {
  /** Bandit's id, such as `B602`, where Bandit has the check; otherwise a name. */
  id: string;
  severity: 'medium' | 'high';
  cwe: number;
  /** Completes "code that ...". */
  problem: string;
  remedy: string;
}

export interface Weakness extends Check, Span {
  /** Where the outside input that reaches this place comes in. */
  source?: Span;
  /** The dangerous call can only get text that is written in the code. */
  hardCoded?: boolean;
}

/** Code of one language inside another, such as the text after `python -c`. */
export interface Embedded extends Span {
  code: string;
  language: Language;
}

/** What the scanner of one language found. */
export interface LanguageScan {
  weaknesses: Weakness[];
  embedded: Embedded[];
}

export function weaknessAt({ start, end }: Span, check: Check): Weakness {
  return { ...check, start, end };
}

const kind =
  (cwe: number, problem: string, remedy: string) =>
  (id: string, severity: Check['severity']): Check => ({ id, severity, cwe, problem, remedy });

/** What can be wrong, in words that hold for every language. */
export const flaws = {
  evaluation: kind(95, 'runs text as code', 'Parse the data instead of evaluating it.'),
  shell: kind(
    78,
    'builds a shell command at run time',
    'Pass the program and its arguments as a list, with no shell.',
  ),
  wildcard: kind(
    155,
    'lets file names become options through a wildcard',
    'Name the files, or write ./* in place of *.',
  ),
  sql: kind(89, 'builds SQL from strings', 'Pass values as query parameters.'),
  deserialisation: kind(
    502,
    'loads data in a format that can run code',
    'Use JSON, or the safe loader of the format.',
  ),
  xml: kind(20, 'parses XML with no guard against entity attacks', 'Parse it with defusedxml.'),
  hash: kind(327, 'uses a broken hash function', 'Use SHA-256, or scrypt for passwords.'),
  cipher: kind(327, 'uses a broken cipher or mode', 'Use AES-GCM or ChaCha20-Poly1305.'),
  keySize: kind(326, 'makes a key that is too short', 'Use 2048 bits for RSA, or 256 for a curve.'),
  protocol: kind(327, 'allows an obsolete version of SSL or TLS', 'Require TLS 1.2 or later.'),
  certificate: kind(
    295,
    'does not check whom it connects to',
    'Leave the check of certificates and host keys on.',
  ),
  cleartext: kind(319, 'uses an unencrypted protocol', 'Use a protocol that runs over SSH or TLS.'),
  library: kind(1104, 'uses a library with known flaws', 'Use a maintained alternative.'),
  temporary: kind(
    377,
    'uses a predictable temporary file',
    'Create it with tempfile.mkstemp or TemporaryDirectory.',
  ),
  permissions: kind(
    732,
    'gives other users too much access to a file',
    'Grant access to the owner only.',
  ),
  html: kind(79, 'puts unescaped text into HTML', 'Escape the text, or set it as plain text.'),
  urlScheme: kind(
    22,
    'opens a URL with a function that also reads local files',
    'Allow only http and https URLs.',
  ),
  archive: kind(22, 'unpacks an archive without checking its paths', 'Pass filter="data".'),
  timeout: kind(400, 'makes a request with no timeout', 'Pass a timeout.'),
  debug: kind(94, 'serves a debugger that runs any code', 'Turn debug mode off.'),
  listener: kind(94, 'accepts unverified logging configuration', 'Pass a verify function.'),
  interfaces: kind(605, 'listens on every network interface', 'Bind to 127.0.0.1.'),
  unpinned: kind(494, 'downloads a model or data set that may change', 'Pin revision to a commit.'),
  direction: kind(
    838,
    'holds characters that change the order in which it is shown',
    'Remove the bidirectional control characters.',
  ),
  signature: kind(347, 'accepts unsigned tokens', 'Allow only the algorithm that you sign with.'),
  download: kind(
    494,
    'runs a download without checking it',
    'Save the file and verify its checksum before running it.',
  ),
  obfuscation: kind(506, 'runs commands that are hidden by encoding', 'Decode and review them.'),
  remoteShell: kind(506, 'hands a shell to another machine', 'Do not run it; find who asked.'),
  destruction: kind(
    749,
    'can destroy the system or a home folder',
    'Do not run it; limit the command to the files of the task.',
  ),
  privilege: kind(250, 'lifts a limit on privileges', 'Grant only the privilege that is needed.'),
};

const flow = (name: string, cwe: number, place: string, remedy: string): Check => ({
  id: `tainted-${name}`,
  severity: 'high',
  cwe,
  problem: `lets outside input reach ${place}`,
  remedy,
});

/** The places that outside input must not reach. */
export const flows = {
  code: flow('code', 95, 'an evaluator', 'Parse the input instead of evaluating it.'),
  command: flow('command', 78, 'a command', 'Pass it as an argument of a fixed program.'),
  sql: flow('sql', 89, 'the text of an SQL query', 'Pass it as a query parameter.'),
  object: flow('object', 502, 'a loader that can run code', 'Read the input as JSON.'),
  template: flow('template', 1336, 'the text of a template', 'Pass it as a template variable.'),
  html: flow('html', 79, 'HTML unescaped', 'Escape the input, or set it as plain text.'),
  path: flow('path', 22, 'a file path', 'Keep only its base name, or check the resolved path.'),
  url: flow('url', 918, 'the host of a request', 'Check the host against a list.'),
};

export function moved(weakness: Weakness, move: (span: Span) => Span): Weakness {
  return {
    ...weakness,
    ...move(weakness),
    ...(weakness.source && { source: move(weakness.source) }),
  };
}

export const by =
  (offset: number) =>
  ({ start, end }: Span): Span => ({ start: start + offset, end: end + offset });
