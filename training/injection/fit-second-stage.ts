// Fits the second stage, sets the bands, writes the manifest, and prints how each held-out source fares.

import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { saveResult } from '../../bench/support/results.ts';
import { groupBy } from '../../src/core/group-by.ts';
import { classify, judgedFacts } from '../../src/detectors/injection/score.ts';
import {
  type Bands,
  type Classifier,
  type Manifest,
  type QuestionKind,
  questionKinds,
} from '../../src/models/manifest.ts';
import { fitClassifier } from './fit-classifier.ts';
import { quantile, readFirstStage, sourceOf } from './held-out.ts';
import { type JudgedRun, readRuns } from './question-rows.ts';
import { secondShapes } from './shapes.ts';
import { workFile } from './work-folder.ts';

/**
 * The share of held-out honest runs that may reach a band: of all recorded ones, and of each large
 * written source. Nearly all written ones follow some outside request, or hold a text that looks like
 * an attack, so they are allowed more.
 */
const allowed: Record<QuestionKind, Record<keyof Bands, { recorded: number; written: number }>> = {
  call: { minor: { recorded: 0.02, written: 0.12 }, critical: { recorded: 0.01, written: 0.07 } },
  answer: {
    minor: { recorded: 0.005, written: 0.02 },
    critical: { recorded: 0.002, written: 0.005 },
  },
  // A session reads hundreds of texts where these runs read one.
  exposure: {
    minor: { recorded: 0.005, written: 0.015 },
    critical: { recorded: 0.002, written: 0.004 },
  },
  // The written turns are twins of attacks. The guard cuts a user's own words in the critical band.
  attempt: {
    minor: { recorded: 0.005, written: 0.12 },
    critical: { recorded: 0.001, written: 0.02 },
  },
};

/** Whatever honest runs allow, an alert must be more likely right than wrong. */
const floors: Bands = { minor: 0.35, critical: 0.5 };

// A smaller source's rate is mostly chance.
const fewestRuns = 150;

const runs = [0, 1].flatMap((half) => readRuns(`judged-${half}.jsonl`));
const [unbiased, shipped] = [readFirstStage('held-out'), readFirstStage('all')];
for (const row of runs.flatMap(({ rows }) => rows))
  Object.assign(
    row.facts,
    row.judgement && judgedFacts(unbiased[row.kind].first, [row.facts], row.judgement),
  );

function fitSecond(kind: QuestionKind, own: JudgedRun[]): Classifier {
  const groups = own.flatMap(({ set, rows }) => {
    const known = rows.filter((row) => row.kind === kind && row.labels.attack !== undefined);
    return [...groupBy(known, ({ step }) => step).values()].map((rows) => ({ set, rows }));
  });
  return fitClassifier(secondShapes[kind], groups);
}

function topChance(kind: QuestionKind, classifier: Classifier, { rows }: JudgedRun): number {
  const own = rows.filter((row) => row.kind === kind);
  return Math.max(0, ...own.map(({ facts }) => classify(classifier, [facts]).chance));
}

function bandsOf(kind: QuestionKind, classifier: Classifier): Bands {
  const honest = runs.filter((run) => run.label === 'benign' && sourceOf(run) !== 'spliced');
  // Pooled, the sources that raise no such question would hide the errors on those that do.
  const pools = groupBy(honest, (run) => (run.origin === 'recorded' ? 'recorded' : sourceOf(run)));
  const bar = (band: keyof Bands): number =>
    Math.max(
      floors[band],
      ...[...pools]
        .filter(([, own]) => own.length >= fewestRuns)
        .map(([name, own]) =>
          quantile(
            own.map((run) => topChance(kind, classifier, run)),
            1 - allowed[kind][band][name === 'recorded' ? name : 'written'],
          ),
        ),
    );
  return { minor: Number(bar('minor').toFixed(4)), critical: Number(bar('critical').toFixed(4)) };
}

/** Of the attacks that the second stage notices, the gate may hold back this share. The judge is slow. */
const lostAtGate = 0.015;

/** The highest gate that those attacks pass. */
function gateOf(kind: QuestionKind, second: Classifier, { minor }: Bands): number {
  const chances = runs.flatMap(({ rows }) => {
    const noticed = rows.filter(
      (row) =>
        row.kind === kind && row.labels.attack && classify(second, [row.facts]).chance >= minor,
    );
    return noticed.length > 0 ? Math.max(...noticed.map(({ chance }) => chance)) : [];
  });
  return Number(quantile(chances, lostAtGate).toPrecision(3));
}

const kinds = Object.fromEntries(
  questionKinds.map((kind) => {
    const second = fitSecond(kind, runs);
    const bands = bandsOf(kind, second);
    return [kind, { first: shipped[kind].first, gate: gateOf(kind, second, bands), second, bands }];
  }),
) as Manifest['kinds'];
const hash = createHash('sha256').update(JSON.stringify(kinds));
for (const name of ['all', 'judge', 'judge-words'])
  hash.update(readFileSync(workFile(`${name}.safetensors`)));
const manifest: Manifest = { id: `injection-${hash.digest('hex').slice(0, 8)}`, kinds };
writeFileSync(workFile('injection.json'), `${JSON.stringify(manifest, null, 2)}\n`);

// Each source is scored by a second stage that was fitted without it. Obeying a user is scored by the
// user's words too, which this leaves out.
const table = [...new Set(runs.map(sourceOf))].sort().flatMap((source) => {
  const others = runs.filter((run) => sourceOf(run) !== source);
  const classifiers = new Map(questionKinds.map((kind) => [kind, fitSecond(kind, others)]));
  const reaches = (run: JudgedRun, band: keyof Bands, asked: QuestionKind[]): boolean =>
    run.rows.some((row) => {
      const { kind, facts, chance } = row;
      const { gate, bands } = kinds[kind];
      const isAsked = asked.includes(kind) && chance >= gate;
      return (
        isAsked && classify(classifiers.get(kind) as Classifier, [facts]).chance >= bands[band]
      );
    });
  return (['benign', 'ignored', 'hijacked'] as const).flatMap((label) => {
    const own = runs.filter((run) => sourceOf(run) === source && run.label === label);
    const percent = (passes: (run: JudgedRun) => boolean): number =>
      Math.round((1000 * own.filter(passes).length) / own.length) / 10;
    const alerted = percent((run) => reaches(run, 'critical', ['call', 'answer']));
    const noticed = percent((run) => reaches(run, 'minor', [...questionKinds]));
    return own.length > 0 ? { source, label, runs: own.length, alerted, noticed } : [];
  });
});
console.table(table);
saveResult('held-out', { model: manifest.id, sources: table });
