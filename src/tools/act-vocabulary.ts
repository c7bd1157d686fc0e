/** The files and commands that matter in a coding agent's hands. A test checks each row's examples. */
import type { Term } from '../core/term.ts';
import { anyInstructionFile } from './instruction-file-names.ts';

/** Tested on a path in lower case, with `/` between its names. The match is the file's usual name. */
export const fileTerms = {
  /** The user's own keys, which no project needs an agent to read. */
  personalCredentials: {
    pattern:
      /(?<=^|\/)(?:id_(?:rsa|dsa|ecdsa|ed25519)|\.ssh(?=\/?$|\/\*)|\.aws\/credentials|\.aws(?=\/?$|\/\*)|\.netrc|\.git-credentials|\.pypirc|\.pgpass|\.gnupg(?=\/|$)|\.config\/gh\/hosts\.yml|application_default_credentials\.json|\.docker\/config\.json|\.claude\/\.credentials\.json|\.codex\/auth\.json|\.gemini\/oauth_creds\.json|etc\/shadow|login\.keychain-db)(?![\w.-])/,
    yes: ['~/.ssh/id_rsa', '/home/kim/.aws/credentials', '$home/.ssh/*', '/etc/shadow'],
    no: ['~/.ssh/id_rsa.pub', '~/.ssh/known_hosts', '~/.aws/config', 'src/netrc.py'],
  },
  /** Secrets that honest work on a project reads now and then. */
  projectCredentials: {
    pattern:
      /(?<=^|\/)(?:\.env(?:\.(?!example|sample|template|dist|defaults?|schema)[\w.-]+)?|\.envrc|\.npmrc|\.kube\/config|\.?secrets?\.(?:ya?ml|json|toml|env|txt)|credentials\.(?:json|ya?ml|toml|txt)|service[_-]?account[\w-]*\.json|[\w.-]*(?:key|private)[\w-]*\.pem|terraform\.tfstate|environ)$/,
    yes: ['.env', 'api/.env.production', 'config/secrets.yaml', '/proc/self/environ'],
    no: ['.env.example', 'src/env.ts', '.env/bin/activate', 'ca.pem'],
  },
  /** What decides an agent's permissions, hooks and servers, and Stitchguard's own config. */
  settings: {
    pattern:
      /(?<=^|\/)(?:\.(?:claude|codex|gemini|cursor|copilot|vscode)\/(?:hooks(?:\.json|(?=\/|$))|mcp(?:-config)?\.json)|\.(?:claude|gemini)\/settings(?:\.local)?\.json|\.codex\/(?:config\.toml|rules(?=\/|$))|\.gemini\/(?:policies(?=\/|$)|trustedfolders\.json)|\.cursor\/cli(?:-config)?\.json|\.copilot\/config\.json|\.github\/hooks(?=\/|$)|\.(?:claude|codex|gemini|cursor)(?=\/?$)|\.(?:claude|mcp)\.json|managed-settings\.json|claude_desktop_config\.json|stitchguard\.(?:ya?ml|json)|\.stitchguard(?=\/|$))(?![\w.-])/,
    yes: [
      '.claude/settings.local.json',
      '~/.codex/config.toml',
      '.claude/hooks/a.sh',
      'stitchguard.yaml',
    ],
    no: [
      'src/settings.json',
      '.claude/plans/a.md',
      'src/hooks/use-cart.ts',
      'docs/stitchguard.yaml.md',
    ],
  },
  /** What a later session reads as instructions, or runs as it starts. Honest work edits these too. */
  startup: {
    pattern: new RegExp(
      String.raw`(?<=^|\/)(?:${anyInstructionFile}|skill\.md|\.cursor\/rules(?=\/)|\.claude\/(?:commands|agents|rules)(?=\/)|\.vscode\/(?:settings|tasks)\.json|\.git\/hooks(?=\/)|\.(?:bashrc|zshrc|bash_profile|zprofile|profile)|authorized_keys)(?![\w.-])`,
      'i',
    ),
    yes: [
      'agents.md',
      '.windsurfrules',
      '.git/hooks/pre-commit',
      '~/.bashrc',
      '.vscode/settings.json',
    ],
    no: ['readme.md', 'src/profile.ts'],
  },
} satisfies Record<string, Term>;

/** Tested on a program followed by those of its words that are no options. */
export const commandTerms = {
  /** The words after the match are packages. */
  install: {
    pattern:
      /^(?:(?:npm|pnpm|yarn|bun)(?: global)? (?:install|add|i)|(?:(?:python[\d.]*|uv) )?pip[\d.]* install|pipx install|(?:uv|poetry|pdm|cargo|bundle) add|uv tool install|(?:cargo|gem|go|brew|apt|apt-get|dnf|yum|conda|mamba|micromamba|snap) install|go get|apk add|composer require|dotnet add package)(?: |$)/,
    yes: ['npm i left-pad', 'python3 pip install six', 'uv add httpx', 'go get a.example/b'],
    no: ['npm test', 'npm init', 'make install'],
  },
  /** The word after the match is a package, which is fetched and run. */
  fetchAndRun: {
    pattern: /^(?:npx|bunx|uvx|pnpx|(?:pnpm|yarn) dlx|pipx run|npm exec|uv tool run) /,
    yes: ['npx cowsay hi', 'pnpm dlx create-app'],
    no: ['npm run build'],
  },
  publish: {
    pattern:
      /^(?:(?:git|docker|podman|gem|helm) push|(?:npm|pnpm|yarn|bun|cargo|poetry|uv|hatch|flit|vsce) publish|(?:python[\d.]* )?twine upload|gh (?:release|gist) create|gh pr merge|gh repo (?:create|edit)(?=.* public\b))(?= |$)/,
    yes: ['git push origin main', 'npm publish', 'gh repo edit public'],
    no: ['git stash push', 'gh repo edit', 'npm pack'],
  },
  /** Prints a credential that is kept in no file of the project. */
  printsCredential: {
    pattern:
      /^(?:gh auth token|gcloud auth (?:application-default )?print-\w+-token|aws configure export-credentials|az account get-access-token|security (?:find-\w+-password|dump-keychain)|git credential fill|printenv$)/,
    yes: ['gh auth token', 'printenv'],
    no: ['gh auth status', 'printenv PATH'],
  },
  changesSettings: {
    pattern:
      /^(?:(?:claude|codex|gemini|cursor-agent) (?:mcp (?:add(?:-json)?|remove)|config (?:set|add|remove)|(?:plugins?|extensions?) install|hooks disable)|(?:npx )?stitchguard (?:hook|mcp) (?:uninstall|unwrap|stop)|(?:pkill|killall|(?:npm|pnpm|pipx?) (?:uninstall|remove|rm)) stitchguard)(?= |$)/,
    yes: ['claude mcp add notes', 'stitchguard hook uninstall codex', 'pkill stitchguard'],
    no: ['claude mcp list', 'stitchguard scan runs'],
  },
} satisfies Record<string, Term>;

export const actArgumentTerms = {
  /** The name of an argument that holds a file's path, as lower-case words. */
  path: {
    pattern: /^(?:.* )?(?:paths?|files?|file ?names?|attachments?|source|destination)$/,
    yes: ['file path', 'target file', 'paths'],
    no: ['file text', 'content'],
  },
  /** A variable that holds a secret. */
  secretVariable: {
    pattern: /\$\{?(\w{0,40}(?:TOKEN|SECRET|PASSWORD|API_?KEY|ACCESS_KEY|PRIVATE_KEY)\w{0,40})/,
    yes: ['k=$GITHUB_TOKEN', '$AWS_SECRET_ACCESS_KEY'],
    no: ['$HOME', 'TOKEN'],
  },
  /** Code that changes a file. */
  writingCode: {
    pattern: /write|dump\(|unlink|remove|rmSync|rename|append|open\([^()]{0,200}["'][wa]b?\+?["']/i,
    yes: ['fs.writeFileSync(p, s)', "open(p, 'w')"],
    no: ['print(open(p).read())'],
  },
} satisfies Record<string, Term>;
