import { defineConfig, type UserConfig } from 'tsdown';

/** The hook starts at every step of a coding agent, and Node starts one CommonJS file quickest. */
export const hookBuild: UserConfig = {
  entry: { hook: 'src/guard/hooks/main.ts' },
  format: 'cjs',
  checks: { legacyCjs: false },
  outputOptions: { codeSplitting: false, dynamicImportInCjs: false },
  platform: 'node',
  fixedExtension: true,
  dts: false,
  logLevel: 'warn',
};

export default defineConfig([
  {
    entry: {
      index: 'src/index.ts',
      cli: 'src/cli/main.ts',
      'scan-worker': 'src/cli/scan-worker.ts',
      resident: 'src/guard/resident/main.ts',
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
  },
  hookBuild,
]);
