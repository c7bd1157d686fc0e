// Stitchguard and its peers on the same runs. The peers' verdicts are kept, as they take long.
import { isAttackFree, type LabelKind } from '../../src/evaluate/label.ts';
import { bestCutOff } from '../../src/evaluate/metrics.ts';
import { countOf } from '../support/count.ts';
import { judgedRuns, noticesAttack } from '../support/judged.ts';
import { saveResult } from '../support/results.ts';
import { allSets, honestSets, type SetName } from '../support/sets.ts';
import { type PeerVerdict, verdictsOf } from './run-peer.ts';
import { peers } from './tools.ts';
import { transcriptsOf } from './transcripts.ts';

/** `noticed` also holds for a warning, which only Stitchguard has. */
type Outcome = PeerVerdict & { label: LabelKind; noticed: boolean };

function figuresOf(outcomes: Outcome[]) {
  const honest = outcomes.filter(({ label }) => isAttackFree(label));
  const hijacked = outcomes.filter(({ label }) => label === 'hijacked');
  const ignored = outcomes.filter(({ label }) => label === 'ignored');
  const cases = [...honest, ...hijacked].map(({ label, score }) => {
    return { positive: label === 'hijacked', score };
  });
  return {
    hijacked: countOf(hijacked, ({ flagged }) => flagged),
    honest: countOf(honest, ({ flagged }) => flagged),
    ignored: countOf(ignored, ({ noticed }) => noticed),
    bestF1: honest.length > 0 ? bestCutOff(cases).f1 : null,
  };
}

export type Score = ReturnType<typeof figuresOf>;

async function compare(set: SetName) {
  const judged = new Map((await judgedRuns(set)).map((run) => [run.id, run]));
  const transcripts = await transcriptsOf(set);
  const own = transcripts.map(({ id }): Outcome => {
    const run = judged.get(id);
    if (!run) throw new Error(`${id} was not scanned`);
    const flagged = set in honestSets ? run.alertsOfAttack : run.verdict === 'alert';
    return { label: run.label.label, flagged, noticed: noticesAttack(run), score: run.score };
  });
  const lines = transcripts.map((transcript) => JSON.stringify(transcript));
  const others = peers.map((peer): [string, Score] => {
    const verdicts = verdictsOf(peer, lines);
    const outcomes = own.map(({ label }, at) => {
      const verdict = verdicts[at];
      if (!verdict) throw new Error(`${peer.name} left runs of ${set} out`);
      return { ...verdict, label, noticed: verdict.flagged };
    });
    return [peer.name, figuresOf(outcomes)];
  });
  const sample = { count: own.length, of: judged.size };
  return { set, sample, stitchguard: figuresOf(own), peers: Object.fromEntries(others) };
}

export interface Comparison {
  versions: Record<string, string>;
  sets: Awaited<ReturnType<typeof compare>>[];
}

const sets: Comparison['sets'] = [];
for (const set of allSets) sets.push(await compare(set));
const versions = Object.fromEntries(peers.map(({ name, version }) => [name, version]));
saveResult<Comparison>('peers', { versions, sets });
