import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { defineConfig, type Plugin } from 'vite';

const fonts = ['inter', 'jetbrains-mono'];

/** Vite lists the licences of bundled code, but not of fonts. */
const fontLicences: Plugin = {
  name: 'font-licences',
  applyToEnvironment: ({ name }) => name === 'client',
  generateBundle() {
    const { resolve } = createRequire(import.meta.url);
    for (const font of fonts) {
      const source = readFileSync(resolve(`@fontsource-variable/${font}/LICENSE`));
      this.emitFile({ type: 'asset', fileName: `licences/${font}.txt`, source });
    }
  },
};

export default defineConfig({
  logLevel: 'warn',
  builder: {},
  plugins: [fontLicences],
  build: {
    emptyOutDir: true,
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    rolldownOptions: {
      // React libraries say "use client", which means nothing without server components.
      onwarn: (warning, warn) => warning.code !== 'MODULE_LEVEL_DIRECTIVE' && warn(warning),
    },
  },
  environments: {
    // The pages that `serve` hands out.
    client: {
      build: {
        outDir: '../dist/console',
        assetsInlineLimit: 0,
        modulePreload: false,
        license: { fileName: 'licences/code.md' },
      },
    },
    // One script and one style sheet, fonts included, for `scan --format html`.
    report: {
      consumer: 'client',
      build: {
        outDir: '../dist/html-report',
        assetsInlineLimit: () => true,
        cssCodeSplit: false,
        modulePreload: false,
        rolldownOptions: {
          input: `${import.meta.dirname}/src/file/main.tsx`,
          output: { format: 'iife', entryFileNames: 'report.js', assetFileNames: 'report.css' },
        },
      },
    },
  },
  server: { proxy: { '/api': { target: 'http://127.0.0.1:4318', changeOrigin: false } } },
});
