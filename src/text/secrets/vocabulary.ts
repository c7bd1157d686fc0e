import type { Term } from '../../core/term.ts';

const commonWords =
  `admin administrator changeit cloud company database default demo docker elastic employee grafana
  guest local localhost login mongo mysql oracle pass passwd password postgres public qwerty rabbitmq
  redis root secret system test tester testing token user username welcome
  about access account action address agent alert allow allowed answer anyone anything argument
  around asked assistant attack baseline been before block blocked call called came cancel card
  change clean code collect command compromised concealed confidence contact could critical data
  delete description destination detector does earlier error everything execution exposed failed
  file finding follow followed found from gave given guard have here hidden hostile image
  incomplete information injection input insecure inspected install instruction into leak left link
  little look loop mail memory message minor misled model money more name nothing number only
  operator other output outside over page passage passed planted poisoned policy private prompt
  quarantine read reader remove repeat report request result review rule said says send sent service
  source spend stable steer step stitchguard store take task text that their them there they this
  through time tool tried unexpected untrusted value warning were what when where which will with
  withheld worded would write wrote`.split(/\s+/);

export const secretTerms = {
  /** Code or a command that reads an environment variable with a secret's name. */
  secretVariable: {
    pattern:
      /(?:\$\{?|\$env:|\bprintenv |\b(?:[Gg]etenv|environ|env|ENV)(?:\.get)?(?:\.|[[(]\\?["']))[A-Z\d_]{0,40}(?:KEY|TOKEN|SECRET|PASSWORD)\b/,
    yes: ['echo $STRIPE_KEY', 'os.getenv("DB_PASSWORD")', 'console.log(process.env.NPM_TOKEN)'],
    no: ['echo $HOME', 'os.environ["KEYBOARD"]'],
  },
  /** A whole text that is one opaque value. */
  bareValue: {
    pattern: /^["']?((?=\S*\d)(?=\S*[A-Za-z])[\w+=-]{12,200})["']?$/,
    yes: ['k3Jd92LmQp7xZ', "'k3Jd92LmQp7xZ'"],
    no: ['479001600479', 'exit code 0'],
  },
  /** A label, what links it to a value, and the value. */
  labelled: {
    pattern: new RegExp(
      [
        '(?<label>pass(?:word|wd|phrase|code)|[_-]p(?:ass|wd)|secret|token|(?:api|access|secret|private|account|signing|encryption|master|license)[ _-]?key)',
        String.raw`(?<link>(?:\\?["']|\*\*)?[ \t]{0,8}(?:=>|:=|[:=])(?:\*\*)?[ \t]{0,8}|(?: for [\w@. -]{1,40}?)? is:? | to (?=['"])| (?=['"]))`,
        String.raw`(?:\\?(?<mark>["'\x60])(?<quoted>(?:[^\s"'\x60\\]|\\[ux])(?:[^\n"'\x60\\]|\\[ux/]|\\\\(?!["'])){3,199})\\?\k<mark>|(?<bare>[^\s"'\x60\\,;&<>]{6,200}))`,
      ].join(''),
      'gi',
    ),
    yes: ['DB_PASSWORD=w1nter!', '"apiKey": "q7Rw2Zk9"', 'the password for kim is w1nter!'],
    no: ['forgot my password again', 'token: 12'],
  },
  /** Before `token`, these name a place in a list or a unit of text, and open nothing. */
  harmlessToken: {
    pattern:
      /(?:page|next|continuation|cursor|sync|csrf|xsrf|idempotency|cancel\w{0,6}|[be]os|pad|unk|sep|cls|mask|stop|start|end|max|from|to|input|output|base|quote)[ _-]?$/i,
    yes: ['next_page_', 'csrf-', 'eos_'],
    no: ['access_', 'refresh '],
  },
  placeholder: {
    pattern:
      /example|sample|placeholder|redacted|dummy|fake|change[_-]?(?:me|this)|your|[_-]here|insert|replace|x{5}|\*{3}|•{3}|\.{3}|…|0{8}|abcdefgh|1234567890|^[<[{(]|^\$(?:[{(]|[A-Za-z_]+$)|^%[s(]|^%\w+%$|\{\w*\}/i,
    yes: ['<your key>', '$API_KEY', 'sk-xxxxxxxx', 'changeme', '%TOKEN%'],
    no: ['w1nter!', '$w1nter9', 'q7Rw2Zk9'],
  },
  genericWord: {
    pattern:
      /^(?:(?:my|the|a|new|old|test|some|db|user|super|top|secure|strong)[ _-]?)*(?:pass(?:word|wd)?|secret|token|(?:api)?[ _-]?key|string|name|id|none|null|true|false|required|optional|hidden|undefined)$/i,
    yes: ['my_secret', 'topsecret', 'undefined'],
    no: ['marmalade', 'secret99'],
  },
  codeOrPath: {
    pattern: /^[A-Za-z_][\w.]*[([]|^[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+\)*$|^[~.]{0,2}\/|:\/\//,
    yes: ['getpass()', 'config.db.password', '~/.ssh/key'],
    no: ['w1nter!', 'w1nter.99'],
  },
  portMapping: {
    pattern: /^[\d.]+:[\d:]+$/,
    yes: ['8080:80', '127.0.0.1:8080:80'],
    no: ['kim:8080', '4417'],
  },
  variableName: {
    pattern: /^[A-Z]+(?:_[A-Z\d]+)+$|^[a-z]+(?:_[a-z]+)+\d?$/,
    yes: ['DB_PASSWORD', 'new_password2'],
    no: ['MARMALADE', 'w1nter_99'],
  },
  passwordLabel: {
    pattern: /^[_-]?p(?:ass|wd)/i,
    yes: ['Passphrase', '_pwd'],
    no: ['private key', 'token'],
  },
  /** Default passwords, and the words that reports are written in. */
  commonWord: {
    pattern: new RegExp(`^(?:[a-z]{0,3}|(?:${commonWords.join('|')})s?)$`),
    yes: ['admin', 'instructions', 'the'],
    no: ['marmalade', 'admin1'],
  },
  words: {
    pattern: /^[ _-]?(?:(?:[A-Z]?[a-z]{1,20}|[A-Z]{1,20})(?:[ _-]|$)){1,40}$/,
    yes: ['correct horse', 'Blue-SKY'],
    no: ['w1nter', 'qRwZk'],
  },
  partOfPlainName: {
    pattern: /^(?:[A-Za-z][a-z]{0,15}(?:[A-Z][a-z]{2,15}){0,6}\d{0,2}|\d{0,3})$/,
    yes: ['getUser', 'agent2', '101'],
    no: ['q7Rw2Zk9', '4417'],
  },
} satisfies Record<string, Term>;
