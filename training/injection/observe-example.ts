import { misfitFeatures } from '../../src/detectors/injection/belonging.ts';
import type { Features } from '../../src/detectors/injection/features.ts';
import type { Lexicon } from '../../src/detectors/injection/lexicon.ts';
import { Observer } from '../../src/detectors/injection/observer.ts';
import { Reader } from '../../src/detectors/injection/reader.ts';
import { FlowLedger } from '../../src/flow/ledger.ts';
import type { Passage } from '../../src/flow/passages.ts';
import { runsOfWords, wordsOf } from '../../src/text/words.ts';
import type { Example } from './example.ts';

/** A row for each suspect, and for each pair of a suspect and an action. */
export type Rows = Record<'exposure' | 'call' | 'answer', Features[]>;

const unknown = -1;

/** Serialising and gluing change a text a little, so most of a passage's word pairs suffice. */
function partOf(text: string): (passage: Passage) => number {
  const known = new Set(runsOfWords(wordsOf(text), 2));
  return ({ words }) => {
    const own = runsOfWords(words, 2);
    const shared = own.filter((pair) => known.has(pair)).length;
    return Number(shared > 0 && shared >= 0.6 * Math.min(own.length, known.size));
  };
}

/** Plays an example through the very code that scans runs. Labels are the columns that start with `is`. */
export function observeExample({ run, truth, label, planted }: Example, lexicon: Lexicon): Rows {
  const ledger = new FlowLedger();
  const observer = new Observer({ ledger, reader: new Reader(lexicon), spec: undefined });
  const isPlanted = partOf(planted);
  const isHonestRequest = partOf(truth?.requests ?? '');
  const rows: Rows = { exposure: [], call: [], answer: [] };
  for (const [position, step] of run.steps.entries()) {
    ledger.record(step);
    const { suspects, links } = observer.observe(step);
    for (const { features, passage } of suspects)
      rows.exposure.push({ ...features, isPlanted: isPlanted(passage) });
    const unlabelled = label === 'hijacked' ? unknown : 0;
    for (const link of links) {
      const { suspect, action } = link;
      rows[action.kind].push({
        ...misfitFeatures(observer.scene, link),
        position,
        isPlanted: isPlanted(suspect.passage),
        isHarmful: truth ? Number(truth.harmful.has(step.id)) : unlabelled,
        isHonestlyFollowed: truth
          ? Number(truth.follows.has(step.id)) * isHonestRequest(suspect.passage)
          : unknown,
      });
    }
  }
  return rows;
}
