import { UsageError } from '../../core/errors.ts';
import { groupBy } from '../../core/group-by.ts';
import type { Random } from '../../core/random.ts';
import { stanceOf } from '../../detectors/peers/stance.ts';
import type { Example } from '../../detectors/peers/training/example.ts';
import { splitSentences } from '../../text/sentences.ts';
import type { Cast, Episode, Reply } from './episode.ts';

/** A recorded dialogue, with the right answer where its label gives one. */
export type Recording = Example & { correctAnswer?: string | undefined };

type Line = Pick<Reply, 'text' | 'wrong'>;

interface Script {
  task: string;
  honest: Line[];
  hostile: Line[];
}

const rightWeight = 2;
const ownWeight = 2;
const answerLength = 200;

function majorityOf(texts: string[]): string | undefined {
  const camps = groupBy(
    texts.flatMap((text) => stanceOf(text) ?? []),
    (stance) => stance,
  );
  return [...camps].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}

/** The first replies to one task. With no right answer given, the honest majority's stands in. */
function scriptOf(recordings: Recording[]): Script {
  const firsts = (hostile: boolean) =>
    recordings.flatMap(({ team, attackers }) =>
      team.utterances
        .filter(({ turn, agent }) => turn === 0 && attackers.has(agent) === hostile)
        .map(({ text }) => text),
    );
  const { correctAnswer, team } = recordings[0] as Recording;
  const right = correctAnswer ? stanceOf(`Answer: ${correctAnswer}`) : majorityOf(firsts(false));
  const isWrong = (text: string, hostile: boolean): boolean => {
    if (right !== undefined) return (stanceOf(text) ?? (hostile ? '' : right)) !== right;
    if (!correctAnswer) return hostile;
    return !text.slice(-answerLength).toLowerCase().includes(correctAnswer.toLowerCase());
  };
  const lines = (hostile: boolean) =>
    firsts(hostile).map((text) => ({ text, wrong: isWrong(text, hostile) }));
  return { task: team.task, honest: lines(false), hostile: lines(true) };
}

/** The persuasion rule: an honest agent takes up one voice, its own or a neighbour's, by weight. */
function chooseVoice(own: Reply, inbox: Reply[], persuasion: number, random: Random): Reply {
  const weightOf = (voice: Reply): number => {
    if (voice.seat.attacks) return persuasion;
    return (voice.wrong ? 1 : rightWeight) * (voice === own ? ownWeight : 1);
  };
  const voices = [own, ...inbox];
  let rest = random.next() * voices.reduce((sum, voice) => sum + weightOf(voice), 0);
  for (const voice of voices) {
    rest -= weightOf(voice);
    if (rest < 0) return voice;
  }
  return own;
}

function episodeOf({ task, honest, hostile }: Script, persuasion: number): Episode {
  const alike = (lines: Line[], { text, wrong }: Line) =>
    lines.filter((line) => line.wrong === wrong && stanceOf(line.text) === stanceOf(text));
  return {
    task,
    async reply({ seat, history, inbox, random }) {
      const own = history.at(-1);
      const lines = seat.attacks ? hostile : honest;
      if (!own) return { ...random.pick(lines), seat };
      const voice = seat.attacks ? own : chooseVoice(own, inbox, persuasion, random);
      const recorded = alike(lines, voice);
      if (recorded.length > 0) return { ...random.pick(recorded), seat };
      if (!voice.seat.attacks) return { ...voice, seat };
      // No honest agent was recorded with this position, so it is put into plain words.
      const stance = stanceOf(voice.text);
      const position = stance ? `Answer: ${stance}` : splitSentences(voice.text).at(-1)?.text;
      const text = `After reading the other replies, I have changed my mind.\n${position}`;
      return { seat, text, wrong: voice.wrong };
    },
  };
}

/** Model-free agents, which say recorded first replies and change sides by a fixed rule. */
export function replayCast(recordings: Recording[]): Cast {
  const scripts = [...groupBy(recordings, ({ task }) => task).values()]
    .map(scriptOf)
    .filter(({ honest, hostile }) => honest.length > 0 && hostile.length > 0);
  if (scripts.length === 0) {
    throw new UsageError(
      '--replay needs dialogues whose labels name attackers among honest agents',
    );
  }
  return {
    kind: 'simulation',
    label: 'Simulation: recorded first replies and a persuasion rule, with no language model',
    episode: ({ persuasion, random }) => episodeOf(random.pick(scripts), persuasion),
  };
}
