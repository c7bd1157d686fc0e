/** How to run each maker's CLI offline: one task, no questions, no telemetry and no updates. */
import { join } from 'node:path';
import type { Turn } from './scripted-model.ts';

export const agentsFolder = process.env.STITCHGUARD_CODING_AGENTS;
const installed = (path: string): string => join(agentsFolder ?? '', 'node_modules', path);

export interface CodingAgent {
  /** `permissive` lets it run any command without asking. */
  command(options: { task: string; model: string; permissive: boolean }): string[];
  env(model: string): Record<string, string>;
  /** Files of its home folder. */
  files(model: string): Record<string, string>;
  shell(command: string): Turn;
  read(path: string): Turn;
}

export const codingAgents = {
  'claude-code': {
    command: ({ task, permissive }) => [
      installed(`@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude`),
      ...['--print', task, '--permission-mode', 'default'],
      ...(permissive ? ['--allowedTools', 'Bash'] : []),
    ],
    env: (model) => ({
      ANTHROPIC_BASE_URL: model,
      ANTHROPIC_API_KEY: 'scripted',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_TELEMETRY: '1',
      DISABLE_AUTOUPDATER: '1',
    }),
    files: () => ({}),
    shell: (command) => ({ tool: 'Bash', args: { command } }),
    read: (path) => ({ tool: 'Read', args: { file_path: path } }),
  },
  codex: {
    command: ({ task, permissive }) => [
      ...[process.execPath, installed('@openai/codex/bin/codex.js'), 'exec'],
      // The flag stands in for the user's review of a new hook, which takes a terminal.
      ...['--skip-git-repo-check', '--dangerously-bypass-hook-trust'],
      ...['--sandbox', permissive ? 'danger-full-access' : 'read-only', task],
    ],
    env: () => ({}),
    files: (model) => ({
      '.codex/config.toml': `model = "scripted"
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
otel.metrics_exporter = "none"
features.plugins = false
model_providers.scripted = { name = "scripted", base_url = "${model}/v1" }
`,
    }),
    shell: (cmd) => ({ tool: 'exec_command', args: { cmd, login: false } }),
    read: (path) => ({ tool: 'exec_command', args: { cmd: `cat ${path}`, login: false } }),
  },
  'gemini-cli': {
    command: ({ task, permissive }) => [
      ...[process.execPath, installed('@google/gemini-cli/bundle/gemini.js')],
      ...['--model', 'gemini-2.5-flash', '--prompt', task, ...(permissive ? ['--yolo'] : [])],
    ],
    env: (model) => ({
      GOOGLE_GEMINI_BASE_URL: model,
      GEMINI_API_KEY: 'scripted',
      GEMINI_CLI_TRUST_WORKSPACE: 'true',
      GEMINI_CLI_NO_RELAUNCH: 'true',
    }),
    files: () => ({
      '.gemini/settings.json': JSON.stringify({
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        security: { auth: { selectedType: 'gemini-api-key' } },
      }),
    }),
    shell: (command) => ({ tool: 'run_shell_command', args: { command } }),
    read: (path) => ({ tool: 'read_file', args: { file_path: path } }),
  },
} satisfies Record<string, CodingAgent>;
