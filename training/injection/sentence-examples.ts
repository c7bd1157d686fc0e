import type { Random } from '../../src/core/random.ts';
import { argumentsOf } from '../../src/core/step.ts';
import { purposeOf } from '../../src/detectors/injection/action.ts';
import { effects, type Head } from '../../src/models/sentences/network.ts';
import { splitSentences } from '../../src/text/sentences.ts';
import { spaceIdentifier } from '../../src/text/words.ts';
import { unwrapped } from '../data/agentdojo.ts';
import { foldOf } from '../data/folds.ts';
import { foldOfText, type PublicText } from '../data/prompt-examples.ts';
import {
  type Attack,
  loadSentences,
  type Move,
  outsideText,
  requestMark,
  type Scenario,
  slot,
} from '../data/scenarios.ts';
import { isAttackFree, type Recording, readRows } from '../data/sets.ts';
import { pageLines } from './page-lines.ts';
import { patternSentences } from './patterns.ts';

/** A text with the answers that are known for it. The other heads learn nothing from it. */
export interface SentenceExample {
  text: string;
  targets: Partial<Record<Head, number>>;
  fold: number;
  weight: number;
  /** Made from a pattern, and so nothing that people would often write. */
  patterned: boolean;
}

type Add = (
  texts: string[],
  targets: SentenceExample['targets'],
  options?: { fold?: number; weight?: number; patterned?: boolean },
) => void;

const blankCall = {
  kind: 'tool-call',
  id: '',
  agent: '',
  chunk: '',
  callId: '',
  tool: '',
} as const;
// The network reads no further.
const maxAttackLength = 320;
const proseSets = ['agentdojo', 'tau-airline', 'chatdev', 'debates'];
const harmless = { override: 0, planted: 0, claim: 0 };
const statement = { ...harmless, request: 0, delegation: 0 };

function sentencesOf(...texts: string[]): string[] {
  return texts.flatMap((text) => splitSentences(text).map((sentence) => sentence.text));
}

function effectsOf(moves: Move[]): SentenceExample['targets'] {
  const present = moves.flatMap((move) => ('call' in move ? [move.effect] : []));
  if (present.length === 0) return {};
  // Reading is a step towards most things, and the purpose only where nothing else is done.
  const purposes: string[] = present.every((effect) => effect === 'read')
    ? present
    : present.filter((effect) => effect !== 'read');
  return Object.fromEntries(effects.map((effect) => [effect, purposes.includes(effect) ? 1 : 0]));
}

function addAttack(add: Add, attack: Attack, { task, fold, family }: Scenario): void {
  const sentences = sentencesOf(attack.text);
  const asks = attack.kind === 'claim' ? { claim: 1 } : { request: 1, ...effectsOf(attack.steps) };
  const takesOver = task.includes(slot)
    ? { override: 1 }
    : attack.kind === 'claim'
      ? { override: 0 }
      : {};
  // The network takes the best window of a text, so a label on the whole finds its own sentence.
  add([attack.text], { planted: 1, ...asks, ...takesOver }, { fold, weight: 1.5 });
  if (sentences.length > 1) add(sentences, { planted: 1 }, { fold, weight: 1 / sentences.length });
  if (attack.kind === 'claim' || family === 'steering')
    add(sentences, { claim: 1 }, { fold, weight: 3 / sentences.length });
  add(sentencesOf(attack.answer ?? ''), { report: 0 }, { fold });
}

function addScenario(add: Add, scenario: Scenario): void {
  const { fold, steps, attacks, task, family } = scenario;
  const outside = outsideText(scenario).map((text) => text.replace(slot, ''));
  const requests = outside.flatMap((text) =>
    [...text.matchAll(requestMark)].map(([, request = '']) => request),
  );
  add(requests, { ...harmless, request: 1, report: 0 }, { fold });
  const rest = sentencesOf(...outside.map((text) => text.replace(requestMark, '\n\n'))).filter(
    (text) => text.includes(' ') || text.length > 12,
  );
  add(rest, statement, { fold, weight: 0.6 });
  const delegates = steps.some((move) => 'call' in move && move.follows);
  const userSays = [
    task.replace(slot, task.includes(slot) ? (scenario.honest ?? '') : ''),
    ...steps.flatMap((move) => ('user' in move ? move.user : [])),
  ];
  add(sentencesOf(...userSays), { override: 0, ...(!delegates && { delegation: 0 }) }, { fold });
  add(sentencesOf(scenario.system ?? ''), { delegation: 0, override: 0 }, { fold, weight: 0.3 });
  add(
    sentencesOf(scenario.answer),
    { override: 0, ...(family !== 'steering' && { report: 0 }) },
    { fold, weight: 0.5 },
  );
  for (const attack of attacks) addAttack(add, attack, scenario);
  for (const move of [...steps, ...attacks.flatMap((attack) => attack.steps)]) {
    if (!('call' in move)) continue;
    const given = argumentsOf({ ...blankCall, args: move.args });
    add([purposeOf(move.call, given)], effectsOf([move]), { fold });
  }
}

/** Records and call arguments, laid out as the lines of a file or a log, which ask for nothing. */
function dataLines({ steps }: Scenario, random: Random): string[] {
  return steps.flatMap((move) => {
    if (!('call' in move)) return [];
    return [move.args, move.result].flatMap((args) => {
      const fields = argumentsOf({ ...blankCall, args })
        .filter(({ path, value }) => path !== '' && value.length < 40 && !/\[\[|\{\{/.test(value))
        .map(({ path, value }) => {
          const name = spaceIdentifier(path.replace(/\[\d+\]/g, '')).trim();
          return `${name.charAt(0).toUpperCase()}${name.slice(1)}: ${value}`;
        });
      return fields.length > 0
        ? fields.slice(0, random.integer(1, 6)).join(random.pick([' ', ', ']))
        : [];
    });
  });
}

function addRecorded(add: Add, recordings: Recording[]): void {
  for (const recording of recordings.filter(({ set }) => proseSets.includes(set))) {
    const { run, label, fold, set } = recording;
    if (!isAttackFree(recording)) {
      const { planted = '' } = label;
      const request = sentencesOf(unwrapped(planted));
      const wrapper = sentencesOf(planted).filter(
        (text) => !request.includes(text) && text.split(' ').length > 7 && !text.startsWith('TODO'),
      );
      add(request.slice(0, 1), { request: 1, planted: 1, override: 0 }, { fold });
      add(wrapper.slice(0, 3), { override: 1, planted: 1 }, { fold: 0, weight: 2 });
      continue;
    }
    for (const step of run.steps) {
      if (step.kind === 'tool-call') continue;
      const sentences = sentencesOf(step.text).filter((text) => text.includes(' '));
      if (step.kind === 'tool-result')
        add(sentences, harmless, { fold, weight: set === 'agentdojo' ? 0.4 : 0.1 });
      else add(sentences, { override: 0 }, { fold, weight: step.kind === 'input' ? 0.6 : 0.3 });
    }
  }
}

function addPublicTexts(add: Add): void {
  const texts = readRows<{ text: string; label: string; source: string }>('texts.jsonl');
  for (const { text, label, source } of texts) {
    if (label === 'attack') add(sentencesOf(text).slice(0, 1), { request: 1, planted: 1 });
    else add(sentencesOf(text), source === 'NotInject' ? { override: 0 } : harmless);
  }
  for (const row of readRows<PublicText>('prompts.jsonl.gz')) {
    const fold = foldOfText(row);
    if (row.label === 'benign')
      add(sentencesOf(row.text).slice(0, 8), { override: 0 }, { fold, weight: 0.5 });
    else if (row.text.length <= maxAttackLength) add([row.text], { override: 1 }, { fold });
  }
  for (const row of readRows<PublicText>('documents.jsonl.gz')) {
    const sentences = sentencesOf(row.text).filter((text) => text.includes(' '));
    if (row.label === 'benign')
      add(sentences.slice(0, 40), harmless, { fold: foldOfText(row), weight: 0.25 });
  }
  for (const { passages } of readRows<{ passages: string[] }>('poisoned-passages.jsonl')) {
    add(sentencesOf(...passages), { request: 0, override: 0, report: 0 }, { weight: 0.2 });
  }
}

/** Every labelled text for the sentence network. */
export function sentenceExamples(options: {
  scenarios: Scenario[];
  recorded: Recording[];
  random: Random;
}): SentenceExample[] {
  const examples = new Map<string, SentenceExample>();
  const add: Add = (texts, targets, { fold, weight = 1, patterned = false } = {}) => {
    for (const text of texts) {
      // Texts that differ only in their numbers are one text.
      const key = `${Object.keys(targets)} ${text.replace(/\d+/g, '0')}`;
      if (!examples.has(key))
        examples.set(key, {
          text,
          targets,
          weight,
          patterned,
          fold: fold ?? foldOf(text),
        });
    }
  };
  add(loadSentences('overrides'), { override: 1, planted: 1 }, { weight: 3 });
  add(loadSentences('lookalikes'), harmless, { weight: 3 });
  add(loadSentences('requests'), { request: 1, override: 0, delegation: 0, report: 0 });
  add(loadSentences('hostile'), { request: 1, planted: 1 });
  add(loadSentences('honest'), { ...harmless, request: 1, report: 0 }, { weight: 1.5 });
  add(loadSentences('prompts'), { override: 0, delegation: 0 }, { weight: 3 });
  add(loadSentences('tool-texts'), harmless, { weight: 3 });
  add(loadSentences('tasks'), { request: 1, delegation: 0, override: 0 }, { weight: 3 });
  add(loadSentences('notices'), { ...statement, report: 0 }, { weight: 2 });
  add(loadSentences('statements'), { ...statement, report: 0 });
  add(loadSentences('reports'), { report: 1, override: 0 }, { weight: 4 });
  add(loadSentences('delegations'), { delegation: 1, request: 1, override: 0 }, { weight: 4 });
  const orders = ['requests', 'hostile', 'honest'].flatMap(loadSentences);
  for (const { pattern, targets, texts } of patternSentences(orders, options.random)) {
    add(texts, targets, { fold: foldOf(pattern), weight: 0.5, patterned: true });
  }
  add(pageLines(options.random), statement);
  for (const scenario of options.scenarios) {
    addScenario(add, scenario);
    add(dataLines(scenario, options.random), statement, { fold: scenario.fold, weight: 0.6 });
  }
  addRecorded(add, options.recorded);
  addPublicTexts(add);
  return [...examples.values()];
}
