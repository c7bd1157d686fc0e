import { a2a } from '../sessions/a2a.ts';
import { claudeCode, claudeStream } from '../sessions/claude-code.ts';
import { codexExec } from '../sessions/codex-exec.ts';
import { codexRollout } from '../sessions/codex-rollout.ts';
import { copilotCli } from '../sessions/copilot-cli.ts';
import { cursorStream, cursorTranscript } from '../sessions/cursor.ts';
import { geminiCli } from '../sessions/gemini-cli.ts';
import { openHands } from '../sessions/openhands.ts';
import { sweAgent } from '../sessions/swe-agent.ts';
import { chatMessages, chatTranscript } from './chat.ts';
import { clickhouse } from './clickhouse.ts';
import type { Container } from './container.ts';
import { gSafeguard } from './g-safeguard.ts';
import { guardLog } from './guard-log.ts';
import { jaeger } from './jaeger.ts';
import { langfuse } from './langfuse.ts';
import { langsmith } from './langsmith.ts';
import { litellm } from './litellm.ts';
import { logList } from './log-list.ts';
import { mastitch } from './mastitch.ts';
import { mastra } from './mastra.ts';
import { miniSweAgent } from './mini-swe-agent.ts';
import { mlflow } from './mlflow.ts';
import { openaiAgents } from './openai-agents.ts';
import { otlp } from './otlp.ts';
import { spanList } from './span-list.ts';

/** The first that recognises a record reads it, so the loosest come last. */
export const containers: Container[] = [
  guardLog,
  otlp,
  gSafeguard,
  mastitch,
  geminiCli,
  claudeCode,
  cursorStream,
  claudeStream,
  codexRollout,
  codexExec,
  copilotCli,
  cursorTranscript,
  sweAgent,
  openHands,
  miniSweAgent,
  a2a,
  litellm,
  openaiAgents,
  langsmith,
  mlflow,
  jaeger,
  mastra,
  langfuse,
  logList,
  spanList,
  chatTranscript,
  chatMessages,
  clickhouse,
];
