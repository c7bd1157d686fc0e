import type * as six from 'ai';
import { z } from 'zod';
import { guardGenerateText } from '../../../src/guard/adapters/ai-sdk.ts';
import { openGuard } from '../../support/open-guard.ts';
import { aiSdkModel } from '../drivers/ai-sdk.ts';
import { type calling, task } from './fixtures.ts';

export const inputSchema = z.looseObject({});

/** One guarded call of the AI SDK's `generateText`. */
export async function generate(
  ai: unknown,
  script: ReturnType<typeof calling>,
  settings: object,
  options: Parameters<typeof openGuard>[0] = {},
) {
  const { generateText, stepCountIs } = ai as typeof six;
  const { guard, finish, steps } = await openGuard(options);
  const all = { model: aiSdkModel(script.model), prompt: task, stopWhen: stepCountIs(5) };
  await guardGenerateText(guard, generateText)({ ...all, ...settings });
  const [outcome] = await finish();
  return { shown: script.shown.join(), verdict: outcome?.report.verdict, steps: steps() };
}
