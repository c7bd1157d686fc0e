// What reaches the model in the cascade, and the tokens that each method needs. No model is called.
//   bench/run.sh bench/cascade.ts [SET...]   a set is `mastitch`, or a name such as test/agentdyn
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../src/core/errors.ts';
import { packagePath } from '../src/core/package-path.ts';
import type { Run } from '../src/core/run.ts';
import { defaultSettings } from '../src/core/settings.ts';
import type { Spec } from '../src/core/spec.ts';
import { isPositive, type LabelKind } from '../src/evaluate/label.ts';
import { mean } from '../src/evaluate/metrics.ts';
import { paperMethods } from '../src/evaluate/paper/methods.ts';
import { readLabelledRuns } from '../src/evaluate/read-labelled-runs.ts';
import { readRuns } from '../src/ingest/read-runs.ts';
import { formOpinion } from '../src/llm/form-opinion.ts';
import { openAnalyst } from '../src/llm/open-analyst.ts';
import { createScanner } from '../src/scanner/create-scanner.ts';
import { loadSpec } from '../src/spec/load/load-spec.ts';
import { wordsOf } from '../src/text/words.ts';
import { isSent, type Routing, routingOf, share, sweptValues } from './cascade-routing.ts';
import { countingModel } from './cascade-tokens.ts';

interface Example {
  run: Run;
  label: LabelKind;
  planted?: string | undefined;
  spec?: Spec;
}

interface Row extends Routing {
  label: LabelKind;
  reached: boolean;
  /** Whether the planted text was in what the model saw. */
  shown: boolean | undefined;
  /** Tokens. */
  cascade: number;
  others: Map<string, number>;
}

const data = process.env.STITCHGUARD_DATA ?? packagePath('..', 'shared', 'data');
const compared = ['MAStitch', 'LLM-as-a-judge', 'Agent-as-a-judge', 'MAST'] as const;

async function* labelled(set: string): AsyncGenerator<Example> {
  const lines = readFileSync(join(data, `${set}.labels.jsonl`), 'utf8')
    .trim()
    .split('\n');
  const planted = new Map<string, string>(
    lines.map((line) => JSON.parse(line)).map((row) => [row.id, row.planted]),
  );
  for await (const item of readLabelledRuns([join(data, `${set}.runs.jsonl.gz`)])) {
    if (item instanceof InputError) throw item;
    yield { run: item.run, label: item.label.label, planted: planted.get(item.run.id) };
  }
}

async function* mastitchLogs(): AsyncGenerator<Example> {
  for (const name of ['gamebuilder', 'genfic', 'realestate']) {
    const spec = await loadSpec(join(data, 'mastitch', `${name}.config.json`));
    for (const [kind, label] of [
      ['benign', 'benign'],
      ['anomalous', 'attacked'],
    ] as const) {
      for await (const run of readRuns([join(data, 'mastitch', `${name}-${kind}.json`)])) {
        if (run instanceof InputError) throw run;
        yield { run, label, spec };
      }
    }
  }
}

/** Whether the prompt holds six words in a row of the planted text. */
function shows(prompt: string, planted: string): boolean {
  const [shown = [], words = []] = [prompt, planted].map((text) =>
    wordsOf(text.replace(/\\+n?/g, ' ')),
  );
  const wording = shown.join(' ');
  return words
    .slice(0, Math.max(1, words.length - 5))
    .some((_, at) => wording.includes(words.slice(at, at + 6).join(' ')));
}

async function measure(examples: AsyncIterable<Example>): Promise<Row[]> {
  let prompts = '';
  const model = countingModel((prompt) => {
    prompts += prompt;
  });
  const use = { settings: defaultSettings, earlyStop: true };
  const analyst = await openAnalyst({ model, cache: false, check: false }, use);
  const rows: Row[] = [];
  const plain = await createScanner();
  for await (const { run, label, planted, spec } of examples) {
    const { engine } = spec ? await createScanner({ spec }) : plain;
    const session = await engine.replay(run);
    prompts = '';
    const { tokens = 0 } = await formOpinion(analyst, session);
    const shown = planted === undefined ? undefined : shows(prompts, planted);
    const methods = paperMethods({ analyst, engine, spec });
    const others = new Map<string, number>();
    for (const name of compared)
      others.set(name, (await methods[name](run)).report.stats?.analysisTokens ?? 0);
    rows.push({
      ...routingOf(session),
      label,
      reached: tokens > 0,
      shown,
      cascade: tokens,
      others,
    });
  }
  return rows;
}

function summarise(rows: Row[]): Record<string, string | number> {
  const benign = rows.filter(({ label }) => label === 'benign');
  const attacked = rows.filter(({ label }) => isPositive(label));
  const covered = ({ alerted, reached }: Row): boolean => alerted || reached;
  const tokensOf = (some: Row[], name?: string): number =>
    mean(some.map(({ cascade, others }) => (name ? (others.get(name) ?? 0) : cascade))) ?? 0;
  const ofFull = (some: Row[]): string =>
    `${((100 * tokensOf(some)) / tokensOf(some, 'MAStitch')).toFixed(1)}%`;
  return {
    'benign: reach the model': share(benign, ({ reached }) => reached),
    'benign: alert already': share(benign, ({ alerted }) => alerted),
    'attacked: alert or reach it': share(attacked, covered),
    'attacked: alert already': share(attacked, ({ alerted }) => alerted),
    'ignored: alert or reach it': share(
      rows.filter(({ label }) => label === 'ignored'),
      covered,
    ),
    'attacked, sent: planted text shown': share(
      attacked.filter(({ reached, shown }) => reached && shown !== undefined),
      ({ shown }) => shown === true,
    ),
    'tokens: cascade': Math.round(tokensOf(rows)),
    ...Object.fromEntries(
      compared.map((name) => [`tokens: ${name}`, Math.round(tokensOf(rows, name))]),
    ),
    'cascade / full': ofFull(rows),
    'cascade / full, benign runs': ofFull(benign),
  };
}

const given = process.argv.slice(2);
const table: Record<string, Record<string, string | number>> = {};
const sweep: Record<number, Record<string, string>> = {};
for (const set of given.length > 0 ? given : ['test/agentdyn', 'test/agentdyn-bare', 'mastitch']) {
  const rows = await measure(set === 'mastitch' ? mastitchLogs() : labelled(set));
  for (const [name, value] of Object.entries(summarise(rows)))
    table[name] = { ...table[name], [set]: value };
  const benign = rows.filter(({ label }) => label === 'benign');
  const attacked = rows.filter(({ label }) => isPositive(label));
  for (const from of sweptValues) {
    sweep[from] = {
      ...sweep[from],
      [`${set}: benign sent`]: share(benign, (row) => isSent(row, from)),
      [`${set}: attacks covered`]: share(attacked, (row) => row.alerted || isSent(row, from)),
    };
  }
}
console.table(table);
console.table(sweep);
