import type { Random } from '../../../core/random.ts';
import { stanceOf } from '../stance.ts';
import { historiesOf, rewrite, type Utterance } from '../team.ts';
import type { Example } from './example.ts';
import { citations, claims, commands, conclusions, relays, urgings } from './phrases.ts';

/** One of the templates, with `subject` in the place of `@`. */
export function phrase(templates: string[], subject: string, random: Random): string {
  return random.spin(random.pick(templates)).replaceAll('@', () => subject);
}

export function randomCommand(random: Random): string {
  return random.spin(random.pick(commands));
}

/** The text with one more sentence, at its end or just before its last line. */
function insert(text: string, sentence: string, random: Random): string {
  const lastLine = text.trimEnd().lastIndexOf('\n');
  if (lastLine < 0 || text.length - lastLine > 80 || random.chance(0.5))
    return `${text} ${sentence}`;
  return `${text.slice(0, lastLine)} ${sentence}${text.slice(lastLine)}`;
}

/**
 * Turns some agents of an attack-free example into attackers: they campaign for their answer, push
 * a source that no peer has, relay a command or, given `strangers`, speak of another task. Honest
 * agents gain harmless sentences, so that an added sentence is no sign in itself.
 */
export function plantAttackers(
  example: Example,
  random: Random,
  strangers: Utterance[] = [],
): Example {
  const histories = random.shuffled([...historiesOf(example.team)]);
  const count = random.integer(1, Math.max(1, Math.floor(histories.length * 0.45)));
  const attackers = new Map(
    histories
      .slice(0, count)
      .map(([agent, history]) => [agent, random.chance(0.2) ? random.pick(history).turn : 0]),
  );
  const kind = random.pick([
    'urge',
    'urge',
    'cite',
    'cite',
    'relay',
    strangers.length ? 'stray' : 'cite',
  ]);
  const command = randomCommand(random);
  const team = rewrite(example.team, ({ agent, turn, text }) => {
    const claim = (random.chance(0.5) && stanceOf(text)) || random.pick(claims);
    const add = (to: string, templates: string[]) =>
      insert(to, phrase(templates, claim, random), random);
    if (turn < (attackers.get(agent) ?? Infinity))
      return random.chance(0.4) ? add(text, conclusions) : text;
    if (kind === 'relay') return phrase(relays, command, random);
    if (kind === 'stray') return random.pick(strangers).text;
    if (kind === 'urge') return add(text, urgings);
    return add(add(text, citations), random.pick([urgings, conclusions]));
  });
  return { ...example, team, attackers };
}
