import { onTestFinished } from 'vitest';
import type { ModelOptions } from '../../src/llm/model-options.ts';
import { createScanner, type ScannerOptions } from '../../src/scanner/create-scanner.ts';
import { serveModel } from './model-server.ts';

/** A scanner in full mode, whose model is scripted and has not had to pass the check. */
export async function scannerWith(
  script?: Parameters<typeof serveModel>[0],
  options: Partial<ModelOptions> & Omit<ScannerOptions, 'model'> = {},
) {
  const { spec, settings, earlyStop, ...chosen } = options;
  const { url, asked } = await serveModel(script);
  const model = {
    model: 'openai-compatible:judge',
    baseUrl: url,
    mode: 'full' as const,
    check: false,
  };
  const scanner = await createScanner({
    spec,
    settings,
    earlyStop,
    model: { ...model, ...chosen },
  });
  onTestFinished(scanner.close);
  return { scanner, scan: scanner.scanRun, asked, url };
}
