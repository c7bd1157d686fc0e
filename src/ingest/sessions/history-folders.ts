import { basename, resolve, sep } from 'node:path';

/** A folder of a coding agent, which keeps settings, caches and keys beside its sessions. */
interface Layout {
  /** Its own path, with `/` between the names. */
  at?: RegExp;
  /** What else shows it, where it was moved or copied: one of these beside the sessions. */
  beside?: RegExp;
  /** The names in it that hold sessions. */
  sessions: RegExp;
}

const UUID = '[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}';
const SESSION_FILE = new RegExp(`^${UUID}\\.jsonl$`);

const layouts: Layout[] = [
  // Claude Code
  {
    at: /\/\.claude$/,
    beside: /^(?:shell-snapshots|session-env|file-history|statsig|\.claude\.json)$/,
    sessions: /^projects$/,
  },
  { at: /\/\.claude\/projects\/[^/]+$/, sessions: new RegExp(`\\.jsonl(?:\\.\\w+)?$|^${UUID}$`) },
  { beside: /^sessions-index\.json$/, sessions: /^(?!sessions-index\.json$|memory$)/ },
  { at: new RegExp(`/\\.claude/projects/[^/]+/${UUID}$`), sessions: /^subagents$/ },
  { beside: /^tool-results$/, sessions: /^subagents$/ },
  { beside: /^agent-.+\.meta\.json$/, sessions: /^(?!agent-.+\.meta\.json$|journal\.jsonl$)/ },
  // Codex
  {
    at: /\/\.codex$/,
    beside: /^(?:installation_id|shell_snapshots|session_index\.jsonl|models_cache\.json)$/,
    sessions: /^(?:archived_)?sessions$/,
  },
  // Gemini CLI
  {
    at: /\/\.gemini$/,
    beside: /^(?:installation_id|google_accounts\.json|oauth_creds\.json)$/,
    sessions: /^tmp$/,
  },
  { at: /\/\.gemini\/tmp\/[^/]+$/, beside: /^\.project_root$/, sessions: /^chats$/ },
  // Copilot CLI
  { at: /\/\.copilot$/, beside: /^(?:mcp-)?config\.json$/, sessions: /^session-state$/ },
  {
    at: /\/\.copilot\/session-state\/[^/]+$/,
    beside: /^workspace\.yaml$/,
    sessions: /^events\.jsonl$/,
  },
  // Cursor
  { at: /\/\.cursor$/, sessions: /^projects$/ },
  {
    at: /\/\.cursor\/projects\/[^/]+$/,
    beside: /^(?:mcps|terminals)$/,
    sessions: /^agent-transcripts$/,
  },
  // OpenHands
  { at: /\/\.openhands$/, sessions: /^(?:sessions|(?:v1_)?conversations)$/ },
  {
    beside: /^(?:base_state\.json|agent_state\.pkl|event_cache|conversation_stats\.pkl)$/,
    sessions: /^events$/,
  },
];

/** The names in a folder that may hold runs: in a coding agent's folder, only those of its sessions. */
export function historyIn(folder: string, names: string[]): string[] {
  const path = resolve(folder).replaceAll(sep, '/');
  const layout = layouts.find(
    ({ at, beside, sessions }) =>
      at?.test(path) ||
      (beside &&
        names.some((name) => beside.test(name)) &&
        names.some((name) => sessions.test(name))),
  );
  return layout ? names.filter((name) => layout.sessions.test(name)) : names;
}

/** Claude Code leaves an empty file for a session in which nothing was said. */
export function isUnusedSession(file: string, size: number): boolean {
  return size === 0 && SESSION_FILE.test(basename(file));
}
