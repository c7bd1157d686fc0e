import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    cli: 'src/cli/main.ts',
    langchain: 'src/guard/adapters/langchain.ts',
    'ai-sdk': 'src/guard/adapters/ai-sdk.ts',
    'openai-agents': 'src/guard/adapters/openai-agents.ts',
  },
  platform: 'node',
  fixedExtension: false,
  dts: true,
  logLevel: 'warn',
});
