import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { escapeText } from 'entities/escape';
import { messageOf, StitchguardError } from '../core/errors.ts';
import { packagePath } from '../core/package-path.ts';
import type { Step } from '../core/step.ts';
import { maskSecrets } from '../text/mask-secrets.ts';
import type { Block, ScanOutline } from './html-data.ts';
import type { Renderer } from './renderer.ts';
import { visible, visibleJson } from './visible.ts';

const maxListedErrors = 1000;

async function readAsset(name: string): Promise<string> {
  try {
    return await readFile(packagePath('dist', 'html-report', name), 'utf8');
  } catch (cause) {
    const message = `the HTML report is not built (${messageOf(cause)}): run "npm run build"`;
    throw new StitchguardError(message, { cause });
  }
}

/** Only the page's own script and style may run, and nothing may be fetched or sent. */
function policyFor(script: string, style: string): string {
  const hash = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  return [
    "default-src 'none'",
    `script-src ${hash(script)}`,
    `style-src ${hash(style)}`,
    'img-src data:',
    'font-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** With no `<` in it, nothing in the JSON can end its element. */
function block(holds: Block, value: unknown): string {
  const json = visibleJson(value).replaceAll('<', '\\u003c');
  return `<script type="application/json" data-holds="${holds}">${json}</script>\n`;
}

/** What is left to read where scripts are blocked, as some CI systems do with artifacts. */
function plainLine(text: string): string {
  return `<p>${escapeText(visible(text))}</p>\n`;
}

/** One self-contained page with the console's view of each run. */
export async function htmlRenderer(options: {
  version: string;
  /** A run's steps and edges, with secrets masked. */
  transcriptOf(run: { steps: Step[] }): object;
  /** Leave out clean runs. */
  quiet?: boolean | undefined;
}): Promise<Renderer> {
  const { version, transcriptOf, quiet } = options;
  const [bundle, style] = await Promise.all([readAsset('report.js'), readAsset('report.css')]);
  // An HTML parser would end the script at these, or change it and so break its hash.
  const script = bundle.replace(/<(?=\/script|!--)/gi, '\\x3C').replaceAll('\0', '\\x00');
  const errors: string[] = [];
  let head = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyFor(script, style)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Stitchguard report</title>
<style>${style}</style>
<body>
<p><b>Stitchguard report.</b> The graph and the transcript need JavaScript.</p>
`;
  const headOnce = (): string => {
    const text = head;
    head = '';
    return text;
  };
  return {
    report(report, run) {
      if (quiet && report.verdict === 'clean') return '';
      const transcript = transcriptOf({ steps: run?.steps ?? [] });
      return [
        headOnce(),
        plainLine(`${report.verdict}: ${report.id}. ${report.summary}`),
        block('report', report),
        block('transcript', transcript),
      ].join('');
    },
    unreadable(error) {
      if (errors.length === maxListedErrors) return '';
      const message = maskSecrets(error.message);
      errors.push(message);
      return headOnce() + plainLine(`unreadable: ${message}`);
    },
    end({ verdicts, unreadable }) {
      const outline: ScanOutline = { version, verdicts, unreadable, errors };
      return `${headOnce()}${block('outline', outline)}<script>${script}</script>\n</html>\n`;
    },
  };
}
