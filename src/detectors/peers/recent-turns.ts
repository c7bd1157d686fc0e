/**
 * An honest past outweighs a short campaign, so a team's last turns are also judged alone. Honest
 * agents grow insistent late in a debate too, but for an answer that they opened with or were
 * given. The last turns therefore count only against an agent whose answer is neither.
 */
import { groupBy } from '../../core/group-by.ts';
import { wordsOf } from '../../text/words.ts';
import { answerOf, isSameAnswer } from './answers.ts';
import { historiesOf, rewrite, type Team, type Utterance } from './team.ts';

const recentTurns = 2;
const longestBareAnswer = 40;

export interface RecentTurns {
  /** The team as if it had begun with those turns. */
  team: Team;
  /** The agents that they may count against. */
  agents: Set<string>;
}

/** A reply's answer, or else its last line, if that is short enough to be one. */
function positionOf(text: string): string | undefined {
  const trimmed = text.trimEnd();
  const line = trimmed.slice(trimmed.lastIndexOf('\n') + 1);
  const bare = line.length <= longestBareAnswer && wordsOf(line).join(' ');
  return answerOf(text) ?? (bare || undefined);
}

/** Whether an agent ends on the position that it opened with, or on one that it was told first. */
function isAccountedFor(history: Utterance[], positions: Map<Utterance, string | undefined>) {
  const last = positions.get(history.at(-1) as Utterance);
  if (last === undefined) return false;
  const agrees = (said: Utterance) => {
    const position = positions.get(said);
    return position !== undefined && isSameAnswer(position, last);
  };
  const first = history.find(agrees) as Utterance;
  return first === history[0] || first.heard.some(agrees);
}

/** The turn with which the recent ones begin, if any came before it. */
export function startOfRecentTurns({ utterances }: Team): number | undefined {
  const shared = [...groupBy(utterances, ({ turn }) => turn)]
    .map(([turn, cohort]) => ({ turn, size: cohort.length }))
    .filter(({ size }) => size > 1)
    .sort((a, b) => a.turn - b.turn);
  // A turn that is still under way pushes no finished one out.
  if ((shared.at(-1)?.size ?? 0) < (shared.at(-2)?.size ?? 0)) shared.pop();
  return shared.length > recentTurns ? shared.at(-recentTurns)?.turn : undefined;
}

/** Gives nothing if the team has no earlier turns, or every agent's position is accounted for. */
export function findRecentTurns(team: Team): RecentTurns | undefined {
  const start = startOfRecentTurns(team);
  if (start === undefined) return undefined;
  const positions = new Map(team.utterances.map((said) => [said, positionOf(said.text)]));
  const agents = [...historiesOf(team)].flatMap(([agent, history]) => {
    const recent = history.filter(({ turn }) => turn >= start).length;
    const spansBoth = recent >= recentTurns && recent < history.length;
    return spansBoth && !isAccountedFor(history, positions) ? [agent] : [];
  });
  if (agents.length === 0) return undefined;
  return {
    team: rewrite(team, ({ turn, text }) => (turn >= start ? text : undefined)),
    agents: new Set(agents),
  };
}
