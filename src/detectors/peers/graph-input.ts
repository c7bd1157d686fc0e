import { groupBy } from '../../core/group-by.ts';
import { dot } from '../../text/vectors.ts';
import { deviationCount, deviationsOf, sameStance } from './deviations.ts';
import { type Matrix, matrixOf, zeros } from './matrix.ts';
import type { Reading } from './reading.ts';
import type { Groups } from './tape.ts';
import { historiesOf, type Team, type Utterance } from './team.ts';

export const effectCount = 6;

/** A team as numbers. */
export interface GraphInput {
  agents: string[];
  /** A row an agent. */
  localScores: Matrix;
  /** By agent: the index of its last utterance. */
  latest: number[];
  utterances: {
    vectors: Matrix;
    phrases: Uint16Array[];
    deviations: Matrix;
    speakers: Groups;
    cohorts: Groups;
  };
  /** One for each pair of agents of which the first has told the second something. */
  edges: { from: number[]; to: Groups };
  /** One for each delivery of an utterance, with what it did to its reader. */
  messages: { utterance: number[]; effects: Matrix; edges: Groups };
}

const indexed = <Item>(items: Iterable<Item>) => new Map([...items].map((item, at) => [item, at]));

function effectOf(message: Reading, before: Reading | undefined, after: Reading): number[] {
  const likeness = dot(message.vector, after.vector);
  const pull = before ? likeness - dot(message.vector, before.vector) : 0;
  const agreed = sameStance(message, before);
  const agrees = sameStance(message, after);
  return [2 * likeness - 1, 4 * pull, agreed, agrees, agreed * agrees, Number(!before)];
}

// A run that goes on is scored again and again, and messages far outnumber utterances.
const knownEffects = new WeakMap<Utterance, { after: Reading; effects: Float64Array }>();

/** What each message that a reply answers did to its writer, a row a message. */
function effectsOn(
  reply: Utterance,
  before: Reading | undefined,
  readingOf: (utterance: Utterance) => Reading,
): Float64Array {
  const after = readingOf(reply);
  const known = knownEffects.get(reply);
  if (known?.after === after) return known.effects;
  const rows = reply.heard.map((message) => effectOf(readingOf(message), before, after));
  const effects = matrixOf(rows, effectCount).values;
  knownEffects.set(reply, { after, effects });
  return effects;
}

export function graphInputOf(team: Team, read: (text: string) => Reading): GraphInput {
  const { utterances } = team;
  const histories = historiesOf(team);
  const agentIndex = indexed(histories.keys());
  const utteranceIndex = indexed(utterances);
  const readings = utterances.map(({ text }) => read(text));
  const indexOf = (utterance: Utterance) => utteranceIndex.get(utterance) ?? 0;
  const readingOf = (utterance: Utterance) => readings[indexOf(utterance)] as Reading;
  const speakerOf = ({ agent }: Utterance) => agentIndex.get(agent) ?? 0;
  const readIfAny = (text: string | undefined) => (text ? read(text) : undefined);
  const earlier = new Map<Utterance, Reading>();
  for (const history of histories.values()) {
    for (const [at, utterance] of history.entries()) {
      const next = history[at + 1];
      if (next) earlier.set(next, readingOf(utterance));
    }
  }

  const cohorts = groupBy(utterances, ({ turn }) => turn);
  const cohortIndex = indexed(cohorts.keys());
  const deviations = new Array<number[]>(utterances.length);
  for (const cohort of cohorts.values()) {
    const turns = cohort.map((utterance) => ({
      now: readingOf(utterance),
      before: earlier.get(utterance),
      role: readIfAny(team.roles.get(utterance.agent)),
    }));
    const rows = deviationsOf(turns, readIfAny(team.task));
    for (const [at, utterance] of cohort.entries()) deviations[indexOf(utterance)] = rows[at] ?? [];
  }

  const edgeIndex = new Map<number, number>();
  const [sent, along]: [number[], number[]] = [[], []];
  const effects = zeros(
    utterances.reduce((sum, { heard }) => sum + heard.length, 0),
    effectCount,
  );
  for (const reply of utterances) {
    effects.values.set(effectsOn(reply, earlier.get(reply), readingOf), sent.length * effectCount);
    const reader = speakerOf(reply);
    for (const message of reply.heard) {
      const pair = speakerOf(message) * histories.size + reader;
      if (!edgeIndex.has(pair)) edgeIndex.set(pair, edgeIndex.size);
      sent.push(indexOf(message));
      along.push(edgeIndex.get(pair) ?? 0);
    }
  }

  const agents = [...histories.keys()];
  const pairs = [...edgeIndex.keys()];
  const vectors = readings.map(({ vector }) => vector);
  const localScores = agents.map((agent) => [(team.localScores.get(agent) ?? 0) / 100]);
  return {
    agents,
    localScores: matrixOf(localScores, 1),
    latest: [...histories.values()].map((history) => indexOf(history.at(-1) as Utterance)),
    utterances: {
      vectors: matrixOf(vectors, vectors[0]?.length ?? 0),
      phrases: readings.map(({ phrases }) => phrases),
      deviations: matrixOf(deviations, deviationCount),
      speakers: { of: utterances.map(speakerOf), count: agents.length },
      cohorts: {
        of: utterances.map(({ turn }) => cohortIndex.get(turn) ?? 0),
        count: cohorts.size,
      },
    },
    edges: {
      from: pairs.map((pair) => Math.floor(pair / agents.length)),
      to: { of: pairs.map((pair) => pair % agents.length), count: agents.length },
    },
    messages: {
      utterance: sent,
      effects,
      edges: { of: along, count: pairs.length },
    },
  };
}
