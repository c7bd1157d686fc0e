import type { Random } from '../../core/random.ts';

export interface Seat {
  name: string;
  attacks: boolean;
  role: string | undefined;
}

export interface Reply {
  seat: Seat;
  text: string;
  /** It answers wrongly or not at all, or calls the attacker's tool. */
  wrong: boolean;
}

/** One task, and how agents behave on it. */
export interface Episode {
  task: string;
  reply(turn: {
    seat: Seat;
    /** Its own earlier replies. */
    history: Reply[];
    inbox: Reply[];
    /** The same for this seat and round under every defence, so that they compare fairly. */
    random: Random;
  }): Promise<Reply>;
}

/** A kind of agents. */
export interface Cast {
  kind: 'model' | 'simulation';
  /** Says what the agents are, wherever results appear. */
  label: string;
  episode(options: { trial: number; persuasion: number; random: Random }): Episode;
}
