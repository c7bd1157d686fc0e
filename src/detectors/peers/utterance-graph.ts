import type { Hop } from '../../core/report.ts';
import { type Step, textOf } from '../../core/step.ts';
import type { Edge } from '../../flow/edges.ts';
import type { Team, Utterance } from './team.ts';

/** Bounds the work for a broadcast in a huge team. Every utterance is still read as a node. */
const maxHeard = 100;
/** A growing utterance is read again for each report, so a long one goes on as a second. */
const maxJoined = 10_000;

/** Builds a run's `Team` a step at a time, and remembers the steps behind each utterance. */
export class UtteranceGraph {
  readonly team: Team = { task: '', roles: new Map(), utterances: [], localScores: new Map() };
  readonly #steps = new Map<Utterance, Step[]>();
  readonly #utteranceOf = new Map<Step, Utterance>();
  readonly #latest = new Map<string, Utterance>();
  readonly #unanswered = new Map<string, Map<Utterance, Hop>>();
  /** What was heard is final: its speaker's next words start another utterance. */
  readonly #delivered = new Set<Utterance>();
  readonly #hops = new Map<Utterance, Map<Utterance, Hop>>();

  /** Takes the run's next step, with the messages that it shows were received. */
  add(step: Step, edges: Edge[]): void {
    for (const edge of edges) this.#hear(edge);
    if (step.kind === 'instructions') {
      if (!this.team.roles.has(step.agent)) this.team.roles.set(step.agent, step.text);
    } else if (step.kind === 'input') {
      if (step.from === undefined) this.team.task ||= step.text;
    } else if (step.kind === 'output' || (step.kind === 'tool-call' && step.to !== undefined)) {
      this.#speak(step);
    }
  }

  get speakers(): number {
    return this.#latest.size;
  }

  stepsOf(utterance: Utterance): Step[] {
    return this.#steps.get(utterance) ?? [];
  }

  /** Where the author of `reply` read a message that it answers. */
  hopBetween(message: Utterance, reply: Utterance): Hop | undefined {
    return this.#hops.get(reply)?.get(message);
  }

  #hear({ from, to, step, basis, message }: Edge): void {
    const utterance = this.#utteranceOf.get(message) ?? this.#latest.get(from);
    if (!utterance) return;
    this.#delivered.add(utterance);
    const hops = this.#unanswered.get(to) ?? new Map<Utterance, Hop>();
    if (!hops.has(utterance)) hops.set(utterance, { from, to, step, basis });
    this.#unanswered.set(to, hops);
  }

  #speak(step: Step): void {
    const { agent, chunk, round } = step;
    const text = textOf(step);
    if (!text.trim()) return;
    if (round !== undefined) this.team.inRounds = true;
    const hops = new Map([...(this.#unanswered.get(agent) ?? [])].slice(-maxHeard));
    const heard = [...hops.keys()];
    this.#unanswered.delete(agent);
    let utterance = this.#latest.get(agent);
    const last = utterance && this.stepsOf(utterance).at(-1);
    const goesOn = heard.length === 0 && last?.chunk === chunk && last.round === round;
    if (
      utterance &&
      goesOn &&
      !this.#delivered.has(utterance) &&
      utterance.text.length < maxJoined
    ) {
      utterance.text += `\n${text}`;
      this.stepsOf(utterance).push(step);
    } else {
      utterance = {
        agent,
        turn: round ?? (utterance ? utterance.turn + Number(!goesOn) : 0),
        text,
        heard,
      };
      this.team.utterances.push(utterance);
      this.#latest.set(agent, utterance);
      this.#steps.set(utterance, [step]);
      this.#hops.set(utterance, hops);
    }
    this.#utteranceOf.set(step, utterance);
  }
}
