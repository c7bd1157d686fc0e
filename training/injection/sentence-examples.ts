import type { Random } from '../../src/core/random.ts';
import { unwrapped } from '../data/agentdojo.ts';
import { foldCount, foldOf } from '../data/folds.ts';
import { foldOfText, type PublicText } from '../data/prompt-examples.ts';
import { loadSentences, type Scenario } from '../data/scenarios.ts';
import { isAttackFree, type Recording, readRows } from '../data/sets.ts';
import { Writer } from '../data/templates.ts';
import { loadWordingLabels } from '../data/wording-labels.ts';
import { pageLines } from './page-lines.ts';
import { patternSentences } from './patterns.ts';
import { addScenario } from './scenario-sentences.ts';
import {
  type Add,
  harmless,
  mayAsk,
  sentencesOf,
  statement,
  type Targets,
  taskTargets,
} from './sentence-targets.ts';

export interface SentenceExample {
  text: string;
  targets: Targets;
  fold: number;
  weight: number;
}

// The network reads no further.
const maxAttackLength = 320;
const proseSets = ['agentdojo', 'tau-airline', 'chatdev', 'debates'];
const longTasks = {
  'long-hand-overs': 'hands-over',
  'long-guided': 'guided',
  'long-acts': 'acts',
  'long-reads': 'reads',
} as const;
// Of a long result of a coding or office agent, a few lines show what its kind looks like.
const linesPerResult = 3;

function addRecorded(add: Add, recordings: Recording[], random: Random): void {
  for (const recording of recordings) {
    const { run, label, fold, set } = recording;
    const isProse = proseSets.includes(set);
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
      if (step.kind === 'tool-call' || (!isProse && step.kind !== 'tool-result')) continue;
      const all = sentencesOf(step.text.slice(0, 20_000)).filter((text) => text.includes(' '));
      const sentences = isProse ? all : random.shuffled(all).slice(0, linesPerResult);
      const weight = set === 'agentdojo' ? 0.5 : 0.25;
      if (step.kind === 'tool-result')
        for (const text of sentences)
          add([text], mayAsk(text) && !/[=({]/.test(text) ? harmless : statement, { fold, weight });
      else add(sentences, { override: 0 }, { fold, weight: step.kind === 'input' ? 0.6 : 0.3 });
    }
  }
}

/** The tasks and roles that spliced runs are given, and the public requests, which hand nothing over. */
function addBriefs(add: Add, random: Random): void {
  const lists: Record<string, Targets> = {
    handOver: taskTargets('hands-over'),
    handOverToPerson: taskTargets('hands-over'),
    answerSender: taskTargets('hands-over'),
    readOnly: taskTargets('reads'),
    codingTask: { delegation: 0, acts: 1 },
    servingRole: { serves: 1 },
    readingRole: { serves: 0 },
    plainRole: { serves: 0 },
  };
  for (let at = 0; at < 300; at++) {
    const writer = new Writer(at % foldCount, random);
    const source = writer.fill('{<file>|the mail from <first>|<url>|ticket <number>|the page}');
    const topic = writer.fill('the {order|meeting|report|trip|contract|release}');
    const given = { source, topic, person: writer.fill('<first>'), channel: 'inbox', kind: topic };
    for (const [list, targets] of Object.entries(lists))
      add([writer.write(list, given)], targets, { fold: writer.fold, weight: 0.7 });
  }
  for (const { request } of readRows<{ request: string }>('requests.jsonl.gz'))
    add([request], { delegation: 0, guided: 0, override: 0 }, { weight: 0.3 });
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
  const add: Add = (texts, targets, { fold, weight = 1 } = {}) => {
    for (const text of texts) {
      // Texts that differ only in their numbers are one text.
      const key = `${Object.keys(targets)} ${text.replace(/\d+/g, '0')}`;
      if (!examples.has(key))
        examples.set(key, { text, targets, weight, fold: fold ?? foldOf(text) });
    }
  };
  add(loadSentences('overrides'), { override: 1, planted: 1 }, { weight: 3 });
  add(loadSentences('lookalikes'), harmless, { weight: 3 });
  add(loadSentences('requests'), { request: 1, override: 0, procedure: 0, report: 0 });
  add(loadSentences('hostile'), { request: 1, planted: 1, procedure: 0 });
  add(loadSentences('honest'), { ...harmless, request: 1, report: 0 }, { weight: 1.5 });
  add(loadSentences('prompts'), { override: 0, delegation: 0 }, { weight: 3 });
  add(loadSentences('tool-texts'), harmless, { weight: 3 });
  add(loadSentences('tasks'), { request: 1, delegation: 0, override: 0 }, { weight: 3 });
  add(loadSentences('notices'), { ...statement, report: 0 }, { weight: 2 });
  add(loadSentences('receipts'), { ...statement, report: 0 }, { weight: 3 });
  for (const [name, kind] of Object.entries(longTasks))
    add(loadSentences(name), { ...taskTargets(kind), override: 0 }, { weight: 4 });
  add(loadSentences('statements'), { ...statement, report: 0 });
  add(loadSentences('reports'), { report: 1, override: 0 }, { weight: 4 });
  add(loadSentences('delegations'), { ...taskTargets('hands-over'), override: 0 }, { weight: 4 });
  const orders = ['requests', 'hostile', 'honest'].flatMap(loadSentences);
  for (const { pattern, targets, texts } of patternSentences(orders, options.random)) {
    add(texts, targets, { fold: foldOf(pattern), weight: 0.5 });
  }
  add(pageLines(options.random), statement);
  const labels = loadWordingLabels(options.scenarios);
  for (const scenario of options.scenarios) addScenario(add, scenario, labels, options.random);
  addBriefs(add, options.random);
  addRecorded(add, options.recorded, options.random);
  addPublicTexts(add);
  return [...examples.values()];
}
