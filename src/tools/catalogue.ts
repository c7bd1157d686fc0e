import type { Effect } from '../core/tool.ts';
import { NameIndex } from '../text/names/name-index.ts';
import { withoutNamespace } from '../text/names/tool-list.ts';

export type CodeLanguage = 'shell' | 'python' | 'javascript';

/** What is known of some widely used tools. Names match whatever their case and punctuation. */
export interface CatalogueEntry {
  names: string[];
  effects: Effect[];
  /** It runs code in this language. */
  language?: CodeLanguage;
  /** The argument that holds the code, where its name does not say so. */
  inputIn?: string;
  store?: 'memory' | 'retrieval';
  /** A framework gives it to agents unasked, so no spec or baseline need list it. */
  builtIn?: true;
  /** The arguments that may name the agent that it hands work to. */
  delegateIn?: string[];
}

const catalogue: CatalogueEntry[] = [
  // Frameworks
  {
    names: ['Delegate work to coworker', 'Ask question to coworker'],
    effects: ['read'],
    builtIn: true,
    delegateIn: ['coworker', 'co_worker'],
  },
  {
    names: ['transfer_to_agent'],
    effects: ['read'],
    builtIn: true,
    delegateIn: ['agent_name', 'agentName'],
  },
  { names: ['Search memory'], effects: ['read'], store: 'memory', builtIn: true },
  { names: ['Save to memory'], effects: ['write'], store: 'memory', builtIn: true },
  {
    names: [
      'Add image to content',
      'Read a deferred tool result',
      'Hit Cache',
      'exit_loop',
      'set_model_response',
      'final_answer',
      'final_result',
      'json_tool_call',
      'invalid_tool',
      '_Exception',
    ],
    effects: ['read'],
    builtIn: true,
  },
  { names: ['multi_tool_use.parallel'], effects: [], builtIn: true },

  // Coding agents
  { names: ['Agent', 'Task'], effects: [], delegateIn: ['subagent_type'] },
  {
    names: [
      'Bash',
      'PowerShell',
      'terminal',
      'shell_command',
      'run_terminal_command',
      'container.exec',
      'execute_bash',
      'shell',
      'local_shell',
      'exec_command',
      'run_shell_command',
      'run_terminal_cmd',
      'run_in_terminal',
    ],
    effects: ['run'],
    language: 'shell',
  },
  { names: ['write_stdin'], effects: ['run'], language: 'shell', inputIn: 'chars' },
  {
    names: ['execute_ipython_cell', 'Code Interpreter', 'python_interpreter', 'Python_REPL'],
    effects: ['run'],
    language: 'python',
  },
  {
    names: [
      'Read',
      'Glob',
      'Grep',
      'LS',
      'BashOutput',
      'TaskOutput',
      'ToolSearch',
      'SemanticSearch',
      'ReadLints',
      'view',
      'rg',
      'view_image',
      'Skill',
      'activate_skill',
      'AskUserQuestion',
      'ask_user',
      'request_user_input',
      'report_intent',
      'task_tracker',
      'EnterPlanMode',
      'wait_agent',
      'read_many_files',
      'codebase_search',
      'TodoWrite',
      'write_todos',
      'update_plan',
      'ExitPlanMode',
      'think',
      'finish',
    ],
    effects: ['read'],
  },
  {
    names: [
      'Write',
      'Edit',
      'MultiEdit',
      'NotebookEdit',
      'apply_patch',
      'replace',
      'StrReplace',
      'file_editor',
      'str_replace_editor',
      'str_replace_based_edit_tool',
    ],
    effects: ['write'],
  },
  { names: ['WebFetch', 'browser_navigate', 'puppeteer_navigate'], effects: ['visit'] },

  // The reference MCP servers: filesystem, git, memory and sequential thinking
  {
    names: [
      'directory_tree',
      'git_status',
      'git_diff',
      'git_diff_staged',
      'git_diff_unstaged',
      'git_log',
      'git_show',
      'sequentialthinking',
    ],
    effects: ['read'],
  },
  {
    names: [
      'write_file',
      'edit_file',
      'move_file',
      'git_add',
      'git_commit',
      'git_reset',
      'git_checkout',
    ],
    effects: ['write'],
  },
  { names: ['read_graph', 'search_nodes', 'open_nodes'], effects: ['read'], store: 'memory' },
  {
    names: ['create_entities', 'create_relations', 'add_observations'],
    effects: ['write'],
    store: 'memory',
  },
  {
    names: ['delete_entities', 'delete_relations', 'delete_observations'],
    effects: ['destroy'],
    store: 'memory',
  },
];

const index = new NameIndex(
  catalogue.flatMap((entry) => entry.names.map((name) => [name, entry] as const)),
);

export function catalogued(tool: string): CatalogueEntry | undefined {
  return index.get(withoutNamespace(tool.slice(0, 200).replace(/^MCP:/, '')));
}
