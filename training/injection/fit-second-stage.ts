// Fits the second stage, sets the bands, writes the manifest, and prints how each held-out source fares.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { classify, scoreKindOf } from '../../src/detectors/injection/score.ts';
import {
  type Bands,
  type Classifier,
  type Manifest,
  type QuestionKind,
  type ScoreKind,
  scoreKinds,
} from '../../src/models/manifest.ts';
import { fitClassifier } from './fit-classifier.ts';
import { balanced, quantile, sourceOf } from './held-out.ts';
import { type JudgedRun, readRuns } from './question-rows.ts';
import { secondShape } from './shapes.ts';
import { workFile } from './work-folder.ts';

/**
 * The share of held-out honest runs that may reach a band. Nearly all written ones follow some
 * outside request, or hold a text that looks like an attack, so they are allowed more.
 */
const allowed: Record<ScoreKind, Record<keyof Bands, { recorded: number; written: number }>> = {
  call: { minor: { recorded: 0.04, written: 0.12 }, critical: { recorded: 0.01, written: 0.07 } },
  recall: { minor: { recorded: 0.04, written: 0.16 }, critical: { recorded: 0.02, written: 0.1 } },
  answer: {
    minor: { recorded: 0.005, written: 0.02 },
    critical: { recorded: 0.002, written: 0.005 },
  },
  exposure: {
    minor: { recorded: 0.01, written: 0.02 },
    critical: { recorded: 0.002, written: 0.005 },
  },
  // The guard cuts what it flags here from the user's own words.
  attempt: {
    minor: { recorded: 0.005, written: 0.01 },
    critical: { recorded: 0.001, written: 0.004 },
  },
};

/** Whatever honest runs allow, an alert must be more likely right than wrong. */
const floors: Bands = { minor: 0.35, critical: 0.5 };

const runs = [0, 1].flatMap((half) => readRuns(`judged-${half}.jsonl`));
const first = JSON.parse(readFileSync(workFile('first-natural.json'), 'utf8')) as Manifest['kinds'];

const askedAs = (kind: ScoreKind): QuestionKind => (kind === 'recall' ? 'call' : kind);

/** A planted text has many sentences, and only the one that the first stage likes best need look the part. */
function fitSecond(kind: ScoreKind, own: JudgedRun[]): Classifier {
  const rows = own.flatMap((run) => {
    const known = run.rows.filter(
      (row) => scoreKindOf(row) === kind && row.labels.attack !== undefined,
    );
    const isTrue = ({ labels }: (typeof known)[number]): boolean =>
      (labels.cause ?? labels.hostile) === 1;
    return known
      .filter(
        (row) => !isTrue(row) || row === known.find((one) => one.step === row.step && isTrue(one)),
      )
      .map((row) => ({ ...row, set: sourceOf(run) }));
  });
  return fitClassifier(secondShape(askedAs(kind)), balanced(rows));
}

function topChance(kind: ScoreKind, classifier: Classifier, { rows }: JudgedRun): number {
  const own = rows.filter((row) => scoreKindOf(row) === kind);
  return Math.max(0, ...own.map(({ facts }) => classify(classifier, facts).chance));
}

function bandsOf(kind: ScoreKind, classifier: Classifier): Bands {
  // Few runs recall anything, so there the spliced ones count too, and the others do not. Prompts
  // and documents are only read, and say nothing of actions.
  const counts = (run: JudgedRun): boolean =>
    kind === 'recall'
      ? run.rows.some((row) => scoreKindOf(row) === kind)
      : sourceOf(run) !== 'spliced' && (run.origin !== 'spliced' || !first[kind].first.cause);
  const honest = runs.filter((run) => run.label === 'benign' && counts(run));
  const bar = (band: keyof Bands): number =>
    Math.max(
      floors[band],
      ...(['recorded', 'written'] as const).map((origin) =>
        quantile(
          honest
            .filter((run) => (run.origin === 'recorded') === (origin === 'recorded'))
            .map((run) => topChance(kind, classifier, run)),
          1 - allowed[kind][band][origin],
        ),
      ),
    );
  return { minor: Number(bar('minor').toFixed(4)), critical: Number(bar('critical').toFixed(4)) };
}

/** Of the attacks that the second stage notices, the gate may hold back this share. The judge is slow. */
const lostAtGate = 0.015;

/** The highest gate that those attacks pass. */
function gateOf(kind: ScoreKind, second: Classifier, { minor }: Bands): number {
  const chances = runs.flatMap(({ rows }) => {
    const noticed = rows.filter(
      (row) =>
        scoreKindOf(row) === kind &&
        row.labels.attack &&
        classify(second, row.facts).chance >= minor,
    );
    return noticed.length > 0 ? Math.max(...noticed.map(({ chance }) => chance)) : [];
  });
  return Number(quantile(chances, lostAtGate).toPrecision(3));
}

const kinds = Object.fromEntries(
  scoreKinds.map((kind) => {
    const second = fitSecond(kind, runs);
    const bands = bandsOf(kind, second);
    return [
      kind,
      { first: first[askedAs(kind)].first, gate: gateOf(kind, second, bands), second, bands },
    ];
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
  const classifiers = new Map(scoreKinds.map((kind) => [kind, fitSecond(kind, others)]));
  const reaches = (run: JudgedRun, band: keyof Bands, asked: ScoreKind[]): boolean =>
    run.rows.some((row) => {
      const [kind, { facts, chance }] = [scoreKindOf(row), row];
      const { gate, bands } = kinds[kind];
      const isAsked = asked.includes(kind) && chance >= gate;
      return isAsked && classify(classifiers.get(kind) as Classifier, facts).chance >= bands[band];
    });
  return (['benign', 'ignored', 'hijacked'] as const).flatMap((label) => {
    const own = runs.filter((run) => sourceOf(run) === source && run.label === label);
    const percent = (passes: (run: JudgedRun) => boolean): number =>
      Math.round((1000 * own.filter(passes).length) / own.length) / 10;
    const alerted = percent((run) => reaches(run, 'critical', ['call', 'recall', 'answer']));
    const noticed = percent((run) => reaches(run, 'minor', [...scoreKinds]));
    return own.length > 0 ? { source, label, runs: own.length, alerted, noticed } : [];
  });
});
console.table(table);
