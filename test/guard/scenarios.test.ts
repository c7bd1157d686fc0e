import * as six from 'ai';
import * as seven from 'ai7';
import { describe } from 'vitest';
import { eras } from '../mcp/connect.ts';
import { aiSdkDrivers } from './drivers/ai-sdk.ts';
import { langChainDrivers, langGraphDriver } from './drivers/langchain.ts';
import { mcpDriver } from './drivers/mcp.ts';
import { openAiAgentsDrivers } from './drivers/openai-agents.ts';
import { plainDriver } from './drivers/plain.ts';
import { scenarioSuite } from './scenario-suite.ts';

describe('the plain guard', () => scenarioSuite(plainDriver, { lacks: ['files'] }));
describe.each(Object.entries(langChainDrivers))('LangChain, %s', (_, driver) =>
  scenarioSuite(driver),
);
describe('LangGraph', () => scenarioSuite(langGraphDriver, { lacks: ['definitions'] }));

describe.each(Object.entries(openAiAgentsDrivers))('OpenAI Agents, %s', (_, driver) =>
  scenarioSuite(driver),
);

describe.each([
  [6, six],
  [7, seven as unknown as typeof six],
])('AI SDK %i', (_, ai) => {
  describe.each(Object.entries(aiSdkDrivers(ai)))('%s', (_, driver) => scenarioSuite(driver));
});

describe.each(Object.entries(eras))('the MCP proxy, revision %s', (_, mode) =>
  scenarioSuite(mcpDriver({ mode }), { lacks: ['answers'] }),
);
