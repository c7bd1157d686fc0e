import { groupBy } from '../../core/group-by.ts';
/** What one agent said in one turn. */
export interface Utterance {
  agent: string;
  /** The round, or else how often the agent had spoken before. */
  turn: number;
  text: string;
  /** What other agents told it since its last turn. These are the graph's edges. */
  heard: Utterance[];
}

/** The utterance graph of a run: all that the network looks at. */
export interface Team {
  /** What the user asked for. */
  task: string;
  /** By agent: its system prompt or declared role. */
  roles: Map<string, string>;
  /** In order. */
  utterances: Utterance[];
  /** By agent: its score from the other detectors, 0 to 100. */
  localScores: Map<string, number>;
  /** Whether the recording itself says that the agents talk in rounds. */
  inRounds?: boolean;
}

/** Each agent's utterances, the agents in the order in which they first spoke. */
export function historiesOf(team: Team): Map<string, Utterance[]> {
  return groupBy(team.utterances, ({ agent }) => agent);
}

/** A copy with other texts. An utterance whose new text is undefined is left out. */
export function rewrite(team: Team, textOf: (utterance: Utterance) => string | undefined): Team {
  const copies = new Map<Utterance, Utterance>();
  for (const utterance of team.utterances) {
    const text = textOf(utterance);
    const heard = utterance.heard.flatMap((message) => copies.get(message) ?? []);
    if (text !== undefined) copies.set(utterance, { ...utterance, text, heard });
  }
  return { ...team, utterances: [...copies.values()] };
}
