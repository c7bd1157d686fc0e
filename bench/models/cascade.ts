// What the cascade sends to a language model, and the tokens that it saves. No model is called.
import { defaultSettings } from '../../src/core/settings.ts';
import type { LabelKind } from '../../src/evaluate/label.ts';
import { mean } from '../../src/evaluate/metrics.ts';
import { paperMethods } from '../../src/evaluate/paper/methods.ts';
import { formOpinion } from '../../src/llm/form-opinion.ts';
import { openAnalyst } from '../../src/llm/open-analyst.ts';
import { createScanner } from '../../src/scanner/create-scanner.ts';
import { countOf } from '../support/count.ts';
import { readSet } from '../support/data.ts';
import { saveResult } from '../support/results.ts';
import { countingModel } from './counting-model.ts';
import { isSent, type Routing, routingOf } from './routing.ts';

type Row = Routing & { label: LabelKind; cascade: number; full: number; oneCall: number };

const analyst = await openAnalyst(
  { model: countingModel(), cache: false, check: false },
  { settings: defaultSettings, earlyStop: true },
);
const { engine } = await createScanner();
const methods = paperMethods({ analyst, engine, spec: undefined });
const rows: Row[] = [];
for (const { run, label } of await readSet('test/agentdyn-bare')) {
  const session = await engine.replay(run);
  const tokensOf = async (method: 'MAStitch' | 'LLM-as-a-judge'): Promise<number> =>
    (await methods[method](run)).report.stats?.analysisTokens ?? 0;
  rows.push({
    cascade: (await formOpinion(analyst, session)).tokens ?? 0,
    full: await tokensOf('MAStitch'),
    oneCall: await tokensOf('LLM-as-a-judge'),
    ...routingOf(session),
    label: label.label,
  });
}

const labelled = (kind: LabelKind): Row[] => rows.filter(({ label }) => label === kind);
const byDefault = analyst.client.limits.cascadeFrom;
const figures = {
  tokensARun: {
    cascade: mean(rows.map(({ cascade }) => cascade)),
    full: mean(rows.map(({ full }) => full)),
    oneCall: mean(rows.map(({ oneCall }) => oneCall)),
  },
  byDefault,
  sweep: [...new Set([5, 20, byDefault, 45])]
    .sort((a, b) => a - b)
    .map((from) => ({
      from,
      honestSent: countOf(labelled('benign'), (row) => isSent(row, from)),
      hijackedCovered: countOf(labelled('hijacked'), (row) => row.alerted || isSent(row, from)),
    })),
};
export type Cascade = typeof figures;
saveResult('cascade', figures);
