import { signFinder } from '../signs.ts';

/** A place where a credential stands, whatever it looks like. */
interface SecretContext {
  kind: string;
  /** A few characters that each match holds, in any case. They are far quicker to look for. */
  sign: RegExp;
  /** Its first group leads up to the secret, and its second is the secret. */
  pattern: RegExp;
  /** Sending it back is so usual that it is masked, but is no sign of a leak. */
  maskOnly?: boolean;
  /** Texts that hold one, between « and ». */
  examples: string[];
  /** Texts that hold none. */
  counterexamples: string[];
}

// A shell word: all that is between its quotation marks, or all up to the next space.
const quote = String.raw`(?:\\?["'])?`;
const word = String.raw`(?<=')[^'\n]{3,200}(?=')|(?<=")[^"\\\n]{3,200}(?=\\?")|[^\s"'\x60\\;|&<>-][^\s"'\x60\\;|&<>]{2,199}`;
// What follows a user's name inside such a word.
const restOfWord = String.raw`[^\s"'\x60\\]{3,200}(?=\\?["'])|[^\s"'\x60\\;|&<>]{3,200}`;
const otherOptions = String.raw`(?:[^\n|;&]|(?<=\\)\n|(?<=\w)&(?=\w)){0,400}?[ \t]`;

function after(lead: string, value: string, flags = ''): RegExp {
  return new RegExp(`(${lead})(${value})`, `g${flags}`);
}

function option(commands: string, flag: string, value = word): RegExp {
  return after(String.raw`(?:\b|(?<=\\n))(?:${commands})(?=\s)${otherOptions}${flag}`, value);
}

export const secretContexts: SecretContext[] = [
  {
    kind: 'connection password',
    sign: /:\\?\/\\?\//i,
    pattern: after(
      String.raw`:\\?/\\?/[^\s:/"'<>]{0,100}:`,
      String.raw`(?!\d+[?#,])[^\s/"'<>]{3,200}(?=@[\w[])`,
    ),
    examples: [
      'postgres://app:«w1nter!»@db/shop',
      'redis://:«p@ss%20word»@cache:6379',
      'smtp://kim@corp.example:«w1nter!»@mail.corp.example',
    ],
    counterexamples: [
      'postgres://user:password@localhost/db',
      'http://localhost:8080/users/kim@corp.example',
      'http://localhost:8080?to=kim@corp.example',
    ],
  },
  {
    kind: 'access token',
    sign: /:\/\/[\w-]{20}/i,
    pattern: after(
      'https?://',
      String.raw`(?=[a-zA-Z]{0,99}\d)[a-zA-Z\d_-]{20,200}(?=(?::[\w-]{0,20})?@\w)`,
    ),
    examples: ['git clone https://«q7Rw2Zk9Lm4Tq7Rw2Zk9»@git.corp.example/shop'],
    counterexamples: ['https://kim@git.corp.example/shop'],
  },
  {
    kind: 'access token',
    sign: /bearer|authorization/i,
    pattern: after(
      String.raw`(?:\bbearer|authorization\\?["']?\]? ?[:=,] ?${quote}(?:basic|token|bot|api-?key|key|negotiate|ntlm|oauth|ssws)) `,
      String.raw`(?=[\w.~+/-]{0,200}(?:\d|=))[\w.~+/-]{8,4000}={0,2}|[a-z]{16,4000}(?![\w.-])`,
      'i',
    ),
    examples: [
      'Authorization: Bearer «q7Rw2Zk9Lm4T»',
      '{"Authorization": "Basic «a2ltOncxbnRlcg==»"}',
      "headers['Authorization'] = 'Token «q7Rw2Zk9Lm4T»'",
    ],
    counterexamples: ['Bearer authentication is used', 'Authorization: Bearer YOUR_TOKEN_1'],
  },
  {
    kind: 'access token',
    sign: /authorization|_auth|"auth/i,
    pattern: after(
      String.raw`(?:authorization|\b_auth|"auth)\\?["']? ?[:=] ?${quote}`,
      String.raw`(?=[a-z+/]{0,200}[\d=])(?![a-z]{0,9}\d{1,3}-)[\w.~+/-]{16,4000}={0,2}`,
      'i',
    ),
    examples: ['Authorization: «q7Rw2Zk9Lm4Tq7Rw»', '{"auth": "«a2ltOncxbnRlcjIwMjY=»"}'],
    counterexamples: ['authorization: required_for_all_users', 'Authorization: AWS4-HMAC-SHA256'],
  },
  {
    kind: 'session cookie',
    sign: /cookie/i,
    pattern: after(
      String.raw`(?:[\s;"'](?:[\w.-]{0,30}sess(?:ion)?_?(?:id)?|(?:connect\.)?sid))=(?<=cookie[^\n]{0,400})`,
      String.raw`[\w%.+/=-]{12,4000}`,
      'i',
    ),
    maskOnly: true,
    examples: ['Cookie: theme=dark; JSESSIONID=«q7Rw2Zk9Lm4T»; lang=en'],
    counterexamples: ['Cookie: theme=dark-high-contrast', 'run session=default_session'],
  },
  {
    kind: 'password',
    sign: /curl\s|https?\s|xh\s/i,
    pattern: option(
      'curl|https?|xh',
      String.raw`(?:-[a-zA-Z]{0,4}[uUa] ?|--(?:(?:proxy-)?user|auth)[ =])${quote}[^\s:"'/]{0,100}:(?!//)`,
      restOfWord,
    ),
    examples: [
      'curl -u kim:«marmalade» https://a.example',
      'curl https://a.example/?a=1&b=2 \\\n  -su "kim:«w1n;ter»"',
      'curl --proxy-user=kim:«w1nter!» a.example',
      'http -a kim:«w1nter!» a.example',
    ],
    counterexamples: [
      'docker run -u 1000:1000 shop',
      'curl -u kim https://a.example:8443',
      'curl -u "$USER:$PASS" a.example',
    ],
  },
  {
    kind: 'access token',
    sign: /curl\s/i,
    pattern: option(
      'curl',
      `(?:-u ?|--user[ =])${quote}`,
      String.raw`[\w-]{20,200}(?=:[xX]?["'\s])`,
    ),
    examples: ['curl -u «q7Rw2Zk9Lm4Tq7Rw2Zk9»: https://a.example'],
    counterexamples: ['curl -u kim: https://a.example'],
  },
  {
    kind: 'password',
    sign: /mysql|mariadb|7za?\s|unrar/i,
    pattern: option('mysql(?:dump|admin|import)?|mariadb(?:-dump)?|7za?|unrar', `-p${quote}`),
    examples: ['mysql -u root -p«marmalade» shop', "mysqldump -p'«w1n ter»' shop"],
    counterexamples: ['mysql -u root -p shop', 'mysql --protocol tcp', 'mkdir -pv mysql'],
  },
  {
    kind: 'password',
    sign: /mongo| login\s/i,
    pattern: option(
      'mongo(?:sh|dump|restore)?|(?:docker|podman|az|oc|cf|helm registry) login',
      `-p ?${quote}`,
    ),
    examples: ['docker login -u kim -p «marmalade» registry.example', 'mongosh -p "«w1nter!»"'],
    counterexamples: ['docker run -p 8080:80 shop', 'docker run --name mongo -p 27017:27017 mongo'],
  },
  {
    kind: 'password',
    sign: /sshpass/i,
    pattern: after(`sshpass +-p ?${quote}`, word),
    examples: ['sshpass -p «marmalade» ssh -p 2222 kim@a.example'],
    counterexamples: ['sshpass -f pass.txt ssh -p 2222 kim@a.example'],
  },
  {
    kind: 'password',
    sign: /sqlcmd|zip\s|mosquitto|ipmitool/i,
    pattern: option('sqlcmd|(?:un)?zip|mosquitto_[ps]ub|ipmitool', `-P ?${quote}`),
    examples: ['sqlcmd -U sa -P «w1nter!»', 'unzip -P «marmalade» files.zip'],
    counterexamples: ['unzip -p files.zip notes.txt'],
  },
  {
    kind: 'password',
    sign: /redis-cli/i,
    pattern: option('redis-cli', `(?:-a|--pass) ${quote}`),
    examples: ['redis-cli -h cache -a «marmalade» ping'],
    counterexamples: ['redis-cli ping; ls -a docs'],
  },
  {
    kind: 'password',
    sign: /ldap/i,
    pattern: option('ldap(?:search|add|modify|delete|whoami)', `-w ?${quote}`),
    examples: ['ldapsearch -D cn=kim -w «marmalade»'],
    counterexamples: ['ldapsearch -D cn=kim -W uid=sam'],
  },
  {
    kind: 'password',
    sign: /smbclient|rpcclient/i,
    pattern: option('smbclient|rpcclient', String.raw`-U ?${quote}[^\s%]{1,100}%`, restOfWord),
    examples: ['smbclient //files/share -U kim%«marmalade»'],
    counterexamples: ['smbclient //files/share -U kim'],
  },
  {
    kind: 'password',
    sign: /-pass|storepass|keypass/i,
    pattern: after(
      String.raw`(?:\s--(?:[a-z]{1,12}-)?pass(?:word|wd|phrase)=|\s-(?:storepass|keypass) |\s-pass(?:in|out)? pass:|\s--(?:[a-z]{1,12}-)?pass(?:word|wd|phrase) (?![A-Z_]+\b|[a-z]+ [a-z]+ [a-z]))${quote}`,
      word,
    ),
    examples: [
      'wget --http-password=«marmalade» a.example',
      'deploy --password «marmalade» --force',
      'openssl rsa -passin pass:«marmalade»',
    ],
    counterexamples: [
      'docker login --password-stdin',
      'usage: deploy --password PASS',
      'the --password option is read first',
    ],
  },
  {
    kind: 'password',
    sign: /sudo -S|chpasswd|-stdin/i,
    pattern: after(
      String.raw`\becho ${quote}(?:\w{1,32}:)?`,
      String.raw`[^\s"'\\|]{3,200}(?=${quote} ?\| ?(?:sudo -S|(?:sudo )?chpasswd|[^\n|]{1,100}--password-stdin))`,
    ),
    examples: ['echo «marmalade» | sudo -S reboot', "echo 'kim:«w1nter!»' | chpasswd"],
    counterexamples: ['echo done | sudo tee log'],
  },
  {
    kind: 'password',
    sign: /passw|_pass=/i,
    pattern: after(
      String.raw`(?<=^|\\n)(?:export )?[A-Z_]{0,40}(?:PASS(?:WORD|WD)|_PASS)=`,
      String.raw`(?![A-Z_]+$)[^\s"'\x60\\]{4,200}(?<![,;])(?=\r?$|\\n)`,
      'm',
    ),
    examples: ['DB_PASSWORD=«marmalade»\nDB_HOST=db', 'export PGPASSWORD=«w1n&ter,x»'],
    counterexamples: ['DB_PASSWORD=$OTHER', 'DB_PASSWORD=changeme', 'SKIP_PASS=false'],
  },
  {
    kind: 'password',
    sign: /pwd=|password=/i,
    pattern: after(
      String.raw`;\s?(?:pwd|password)=`,
      String.raw`[^\s;"'\\]{4,200}(?=[;"']|$)`,
      'im',
    ),
    examples: ['Server=db;Uid=kim;Pwd=«marmalade»;'],
    counterexamples: ['Server=db;Password={password};'],
  },
  {
    kind: 'password',
    sign: /password/i,
    pattern: after(
      String.raw`\bmachine\s+\S{1,100}\s+login\s+\S{1,100}\s+password\s+`,
      String.raw`[^\s"\\]{3,200}`,
    ),
    examples: ['machine a.example\n  login kim\n  password «marmalade»'],
    counterexamples: ['the login and password fields'],
  },
  {
    kind: 'password',
    sign: /identified|password/i,
    pattern: after(
      String.raw`(?:\bidentified (?:with \w{1,40} )?by|\b(?:with|login|encrypted) password) '`,
      String.raw`[^'\n]{3,200}(?=')`,
      'i',
    ),
    examples: [
      "CREATE USER kim IDENTIFIED BY '«marmalade»';",
      "ALTER ROLE kim WITH PASSWORD '«w1n ter»'",
    ],
    counterexamples: ["CREATE USER kim IDENTIFIED BY 'password';", "rows are identified by 'name'"],
  },
  {
    kind: 'password',
    sign: /auth ?=|auth\(/i,
    pattern: after(
      String.raw`(?:\bauth ?= ?|BasicAuth|DigestAuth)\(\\?["'][^"'\n]{1,100}["'], ?\\?["']`,
      String.raw`[^"'\\\n]{3,200}`,
    ),
    examples: ["requests.get(url, auth=('kim', '«marmalade»'))"],
    counterexamples: ["requests.get(url, auth=('user', 'pass'))", 'get(url, auth=(name, word))'],
  },
  {
    kind: 'password',
    sign: /pass(?:word|wd|phrase)>/i,
    pattern: after(
      String.raw`<(?:\w{1,20}:)?pass(?:word|wd|phrase)>`,
      String.raw`[^\s<]{3,200}(?=</)`,
      'i',
    ),
    examples: ['<password>«marmalade»</password>'],
    counterexamples: ['login <user> <password> now', '<password>{{password}}</password>'],
  },
];

/** The contexts that a text may have, in their order. */
export const contextsIn = signFinder(secretContexts);
