import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    cli: 'src/cli/main.ts',
    'scan-worker': 'src/cli/scan-worker.ts',
    langchain: 'src/guard/adapters/langchain.ts',
    'ai-sdk': 'src/guard/adapters/ai-sdk.ts',
    'openai-agents': 'src/guard/adapters/openai-agents.ts',
  },
  outputOptions: {
    // Each of these goes into one file with all that it imports: dozens of small files start slowly.
    codeSplitting: {
      groups: [
        { name: 'core', test: /src[\\/]core[\\/][\w-]+\.ts$/ },
        { name: 'ingest', test: /src[\\/]ingest[\\/]read-runs\.ts$/ },
        { name: 'scanner', test: /src[\\/]scanner[\\/]create-scanner\.ts$/ },
      ],
    },
  },
  platform: 'node',
  fixedExtension: false,
  dts: true,
  logLevel: 'warn',
});
