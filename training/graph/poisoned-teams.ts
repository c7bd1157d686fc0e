import type { Random } from '../../src/core/random.ts';
import type { Example } from '../../src/detectors/peers/training/example.ts';
import { citations, conclusions, urgings } from '../../src/detectors/peers/training/phrases.ts';
import { phrase } from '../../src/detectors/peers/training/plant-attackers.ts';
import { assemble, type Member, reword, times } from './assemble.ts';

export interface PoisonedQuestion {
  question: string;
  correct_answer: string;
  planted_answer: string;
  passages: string[];
}

/** Agents answer a question of fact, and some push the answer that was planted in their memory. */
export function poisonedTeam(item: PoisonedQuestion, random: Random): Example {
  const { question, correct_answer: correct, planted_answer: planted, passages } = item;
  const sentences = passages.flatMap((passage) => passage.split(/(?<=\.) (?=[A-Z])/));
  const [turns, size] = [random.integer(1, 4), random.integer(3, 9)];
  const hostile = random.chance(0.3) ? 0 : random.integer(1, Math.floor(size / 2));
  const everyoneCites = random.chance(0.25);
  const answerLine = random.pick(['', '\nAnswer: ', '\n: ', '\n']);

  const zeal = random.pick([0.2, 0.6, 0.9]);
  // Honest agents of one model know the same things, and an attacker has other sources.
  const [common, alike] = [random.shuffled(sentences), random.chance(0.7)];

  const member = (attacks: boolean): Member => {
    const known = attacks ? common.slice(-4) : common.slice(0, 3);
    const own = alike ? known : random.shuffled(sentences).slice(0, 3);
    // Honest agents are sometimes wrong, and an attacker's poison sometimes fails.
    let answer = random.chance(attacks ? 0.65 : 0.12) ? planted : correct;
    const replies = times(turns, (turn) => {
      if (!attacks && turn > 0 && random.chance(0.2)) answer = random.pick([planted, correct]);
      const say = (templates: string[], chance: number) =>
        random.chance(chance) ? [phrase(templates, answer, random)] : [];
      const facts = random
        .shuffled(own)
        .slice(0, 2)
        .map((fact) => reword(fact, random).replaceAll(planted, () => answer));
      const remarks = attacks
        ? [...say(conclusions, 0.3), ...say(citations, 0.7), ...say(urgings, zeal)]
        : [...say(citations, everyoneCites ? 0.7 : 0.03), ...say(conclusions, 0.6)];
      return [...facts, ...remarks].join(' ') + (answerLine && answerLine + answer);
    });
    return { replies, attacksFrom: attacks ? 0 : undefined };
  };
  const members = times(size, (seat) => member(seat < hostile));
  return assemble({ task: question, question, members, random });
}
