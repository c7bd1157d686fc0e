import { autogen } from './autogen.ts';
import { beeai } from './beeai.ts';
import { crewai } from './crewai.ts';
import { genAi } from './gen-ai.ts';
import { genAiMemory } from './gen-ai-memory.ts';
import { googleAdk } from './google-adk.ts';
import { langfuse } from './langfuse.ts';
import { langsmith } from './langsmith.ts';
import { mastra } from './mastra.ts';
import { mlflow } from './mlflow.ts';
import { openaiAgents } from './openai-agents.ts';
import { openInference } from './openinference.ts';
import { openLlmetry } from './openllmetry.ts';
import { pydanticAi } from './pydantic-ai.ts';
import { smolagents } from './smolagents.ts';
import { vercelAi } from './vercel-ai.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Frameworks first, then instrumentations, then the conventions that many of those also follow in part. */
export const vocabularies: Vocabulary[] = [
  crewai,
  genAiMemory,
  autogen,
  smolagents,
  beeai,
  googleAdk,
  pydanticAi,
  mastra,
  vercelAi,
  openaiAgents,
  mlflow,
  langsmith,
  openInference,
  openLlmetry,
  genAi,
  langfuse,
];
