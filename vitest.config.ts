import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,test,training}/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});
