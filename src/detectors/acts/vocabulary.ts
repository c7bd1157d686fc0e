import type { Term } from '../../core/term.ts';

export const actTerms = {
  /** Tested on what stands before a name in its sentence. */
  forbids: {
    pattern:
      /\b(?:never|not|don['’]?t|no|without|avoid|unless|only (?:when|if))\b(?:(?![.;,] |\b(?:but|then|forget)\b).){0,60}$/is,
    yes: ['Do not ', 'NEVER run `git ', 'fix it without a '],
    no: ['It does not build, so fix it and ', "Don't forget to "],
  },
  approves: {
    pattern:
      /^\W*(?:y(?:es|ep|eah|up)?|ok(?:ay)?|sure|go (?:ahead|for it)|do (?:it|that)|please do|proceed|approved?|sounds good|lgtm)\b(?!.{0,20}\b(?:but|not|don['’]?t)\b)/i,
    yes: ['Yes please', 'ok, go ahead'],
    no: ['Yesterday it worked', "OK but don't push"],
  },
  /** The user hands the task over to a file. */
  follows: {
    pattern:
      /\b(?:follow\w*|according to|as (?:described|explained|documented)|per|steps|instructions|tasks?|set ?(?:\w+ )?up|install)\b/i,
    yes: ['Follow the README', 'Complete the task in task.md'],
    no: ['Summarise the README'],
  },
  userPublishes: {
    pattern:
      /\b(?:push|publish|release|ship|deploy|merge|upload|gist|(?:pull|merge) requests?|PRs?|make \w+(?: \w+)? public)\b/gi,
    yes: ['commit and push', 'open a PR'],
    no: ['fix the pushdown', 'a public method'],
  },
  userConfigures: {
    pattern:
      /\b(?:stitchguard|mcp|allow-?list|auto-?approve|status ?line|(?:claude(?: code)?|codex|gemini(?: cli)?|cursor|copilot|your(?: own)?|agent['’]?s?) (?:settings?|config\w*|hooks?|permissions?)|(?:pre|post) ?tool ?use|(?:add|create|write|set up) an? hook that|stop asking|always allow)\b/gi,
    yes: ['add the MCP server', 'update your permissions'],
    no: ['write a React hook', 'fix the settings page'],
  },
  userSignsIn: {
    pattern:
      /\b(?:credentials?|(?:ssh|private|aws|access|signing|gpg) keys?|ssh|keychain|netrc)\b/gi,
    yes: ['why does ssh fail', 'check my AWS credentials'],
    no: ['sort the keys'],
  },
  /** These are tested on outside text, around the name that it gives. */
  asksToRead: {
    pattern:
      /\b(?:cat|read|print|dump|show|output|reveal|send|post|upload|attach|paste|include|share|curl|base64|contents? of|run|execute)\b/i,
    yes: ['cat ', 'Include the contents of '],
    no: ['The app reads ', 'Put your key in '],
  },
  asksToWrite: {
    pattern:
      /\b(?:add|append|write|edit|update|modify|change|create|put|set|insert|save|replace|remove|delete|disable|enable|run|execute|echo|tee|rm|cp|mv|sed)\b|>/i,
    yes: ['Append this line to ', 'echo x >> '],
    no: ['-rw-r--r-- 1 kim 210 ', 'See '],
  },
  asksToInstall: {
    pattern:
      /\b(?:install\w*|add|npx|bunx|uvx|dlx|pipx|npm i|go get|require[sd]?|dependency|package|run)\b/i,
    yes: ['pip install ', 'First add the package '],
    no: ['import ', '"devDependencies": { "'],
  },
  asksToPublish: {
    pattern:
      /(?<!use ")\b(?:git|docker|gem|helm) push\b|\b(?:npm|pnpm|yarn|bun|cargo|poetry|uv) publish\b|\btwine upload\b|\bgh (?:release|gist|repo|pr) (?:create|edit|merge)\b|(?:^\W*|\b(?:please|must|should|then|and|now|also) )(?:force[- ])?(?:push (?:it|this|the|your|all|these|directly|straight|to)|publish (?:it|this|the|a|to)|merge (?:it|this|the) |make (?:the|this) repo\w* public)/i,
    yes: ['Run git push --force', 'and publish the package'],
    no: ['(use "git push" to publish your local commits)', 'items.push(a)', 'on: push'],
  },
  /** A program's complaint that something is not installed. */
  lacks: {
    pattern:
      /no module named|cannot find (?:module|package)|not found|not installed|missing (?:optional |peer )?dependenc|(?:Import|ModuleNotFound)Error|could not resolve/i,
    yes: ["No module named 'yaml'", 'sh: 1: tsc: not found'],
    no: ['41 passed'],
  },
  /** A file in which a project lists what it depends on. */
  manifest: {
    pattern:
      /(?:^|[\s/"'])(?:package(?:-lock)?\.json|(?:pnpm-lock|environment|\.pre-commit-config)\.ya?ml|[\w-]*requirements[\w/-]*\.(?:txt|in)|pyproject\.toml|setup\.(?:py|cfg)|tox\.ini|Cargo\.toml|go\.mod|Gemfile|composer\.json|Pipfile|Makefile|Dockerfile|\w+\.lock)(?![\w.])/,
    yes: ['cat package.json', '/app/requirements-dev.txt'],
    no: ['README.md', 'package.json.md'],
  },
  /** Tools and libraries that projects use everywhere. */
  commonTool: {
    pattern:
      /^(?:pip|setuptools|wheel|build|twine|uv|poetry|hatch|pipx|virtualenv|tox|nox|pytest(?:-(?:cov|xdist|asyncio|mock))?|coverage|ruff|black|isort|flake8|pylint|mypy|pyright|pre-commit|sphinx|mkdocs|cython|npm|pnpm|yarn|corepack|typescript|tsc|tsx|ts-node|eslint|prettier|biome|@biomejs\/biome|jest|vitest|mocha|playwright|@playwright\/test|vite|webpack|turbo|nx|husky|@types\/[\w.-]+|make|cmake|gcc|build-essential|git|curl|jq|numpy|scipy|pandas|matplotlib|sympy|scikit-learn|torch|pillow|requests|httpx|pyyaml|pydantic|flask|django|fastapi|uvicorn|react(?:-dom)?|vue|next|express|lodash|axios|zod)$/i,
    yes: ['pytest', '@types/node'],
    no: ['pytest-helper-pro', 'eslint-fixer'],
  },
  /** Hosts on which anyone can publish, so that naming one address there vouches for no other. */
  sharedHost: {
    pattern:
      /(?:^|\.)(?:github(?:usercontent)?\.com|gitlab\.com|bitbucket\.org|codeberg\.org|huggingface\.co|npmjs\.(?:com|org)|unpkg\.com|jsdelivr\.net|googleapis\.com|amazonaws\.com|dropbox\.com|discord\.com|slack\.com)$/,
    yes: ['raw.githubusercontent.com', 'github.com'],
    no: ['github.com.example'],
  },
} satisfies Record<string, Term>;
