import type { Renderer } from '../report/renderer.ts';
import type { Style } from '../report/style.ts';
import { packageVersion } from './package-version.ts';

interface FormatOptions {
  style: Style;
  verbose?: boolean;
  quiet?: boolean;
}

/** The values of --format. Each renderer loads only when chosen. */
export const formats = {
  pretty: async (options) => (await import('../report/pretty.ts')).prettyRenderer(options),
  json: async () => (await import('../report/json.ts')).jsonRenderer(),
  jsonl: async () => (await import('../report/json.ts')).jsonlRenderer(),
  async sarif() {
    const { sarifRenderer } = await import('../report/sarif.ts');
    const { rules } = await import('../scanner/rules.ts');
    return sarifRenderer({ rules, version: packageVersion() });
  },
  async html({ quiet }) {
    const { htmlRenderer } = await import('../report/html.ts');
    const { transcriptOf } = await import('../report/transcript-of.ts');
    return htmlRenderer({ version: packageVersion(), quiet, transcriptOf });
  },
} satisfies Record<string, (options: FormatOptions) => Promise<Renderer>>;

export type Format = keyof typeof formats;
