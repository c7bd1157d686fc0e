import type { Gap } from '../../core/report.ts';
import type { Run } from '../../core/run.ts';
import type { Step } from '../../core/step.ts';
import { findBlobs } from './find-blobs.ts';
import { openAttachment } from './read-attachment.ts';
import { readPdf } from './read-pdf.ts';

/** A longer text loses its other files too, so that a large image does not put it over a limit. */
const longText = 2 ** 20;
const signOfPdf = /JVBERi|application\\*\/pdf/;

/** Whether `readEmbedded` may change the text. */
export function mayEmbed(text: string): boolean {
  return text.length > longText || signOfPdf.test(text);
}

/** The text with each PDF that it holds in base64 replaced by what the PDF says. */
export async function readEmbedded(text: string): Promise<{ text: string; gaps: Gap[] }> {
  const gaps = new Map<string, Gap>();
  let [read, from] = ['', 0];
  for (const blob of mayEmbed(text) ? findBlobs(text) : []) {
    const { pdf, ...opened } = openAttachment(blob);
    if (!pdf && (opened.text !== undefined || text.length <= longText)) continue;
    const { text: words = '[unreadable file]', gap } = pdf ? await readPdf(pdf) : opened;
    if (gap) gaps.set(gap.message, gap);
    const isInString = text[blob.start - 1] === '"';
    read +=
      text.slice(from, blob.start) + (isInString ? JSON.stringify(words).slice(1, -1) : words);
    from = blob.end;
  }
  return { text: read + text.slice(from), gaps: [...gaps.values()] };
}

/** The run with the text of its PDFs in its steps, where detectors read it and reports quote it. */
export async function withEmbeddedText(run: Run): Promise<Run> {
  const steps: Step[] = [];
  const gaps = [...run.gaps];
  for (const step of run.steps) {
    if (step.kind === 'tool-call' || !mayEmbed(step.text)) {
      steps.push(step);
      continue;
    }
    const read = await readEmbedded(step.text);
    steps.push({ ...step, text: read.text });
    gaps.push(...read.gaps.map((gap) => ({ ...gap, agent: step.agent, step: step.id })));
  }
  return { ...run, steps, gaps };
}
