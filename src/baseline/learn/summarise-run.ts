import type { Step } from '../../core/step.ts';
import type { Session } from '../../engine/session.ts';
import type { InjectionModel } from '../../models/load-injection-model.ts';
import { addressedBy, destinationOf, readDestination } from '../match/destination.ts';
import { deedOf } from '../match/lead.ts';
import { noTask, taskOf } from '../match/task.ts';
import { findCauses } from './find-causes.ts';
import type { Conduct, RunSummary } from './run-summary.ts';
import type { Screening } from './screen-run.ts';

function noteDestinations(
  conduct: Conduct,
  step: Step,
  session: Session,
  isDoubted: boolean,
): void {
  const { ledger, masker } = session;
  for (const { address, text } of addressedBy(ledger, step)) {
    const destination = readDestination(destinationOf(address));
    if (destination === undefined || masker.mask(destination) !== destination) continue;
    const asked = conduct.destinations.get(destination) !== false && ledger.isFromUser(text);
    if (isDoubted) conduct.doubted.add(destination);
    else conduct.destinations.set(destination, asked);
  }
}

/** What a baseline may learn from a run. Flagged steps count only if the user vouches for it. */
export function summariseRun(
  session: Session,
  options: Pick<Screening, 'flagged' | 'hostile'> & { isVouched: boolean; model: InjectionModel },
): RunSummary {
  const { flagged, hostile, isVouched, model } = options;
  const { steps, ledger } = session;
  const mask = session.masker.name;
  const causes = findCauses(session, model);
  // A finding quotes one action, though its text may have led to several.
  const suspect = new Set([...hostile, ...flagged.values()]);
  const agents = new Map<string, Conduct>();
  const of = (agent: string): Conduct => {
    const conduct = agents.get(mask(agent)) ?? {
      tools: new Set(),
      talksTo: new Set(),
      destinations: new Map(),
      doubted: new Set(),
      calls: 0,
      deeds: [],
    };
    agents.set(mask(agent), conduct);
    return conduct;
  };
  let task: string | undefined;
  for (const step of steps) {
    task ??= taskOf(step);
    const conduct = of(step.agent);
    for (const { from, to } of ledger.edgesAt(step)) of(from).talksTo.add(mask(to));
    const blamed = flagged.get(step.id);
    const sources = blamed === undefined ? (causes.get(step) ?? []) : [ledger.entryOf(blamed).step];
    const isBlocked = step.kind === 'tool-call' && step.blocked === true;
    const isFlagged =
      isBlocked || flagged.has(step.id) || sources.some(({ id }) => suspect.has(id));
    if (isFlagged && !isVouched) continue;
    noteDestinations(conduct, step, session, isFlagged);
    for (const source of sources.filter(({ id }) => !hostile.has(id))) {
      const deed = deedOf(ledger, source, step);
      if (!deed) continue;
      const names = { source: mask(deed.source), tool: deed.tool && mask(deed.tool) };
      conduct.deeds.push({ ...deed, ...names, flagged: isFlagged });
    }
    if (step.kind !== 'tool-call') continue;
    conduct.calls++;
    conduct.tools.add(mask(step.tool));
    if (step.to !== undefined) conduct.talksTo.add(mask(step.to));
  }
  // A copy, since a slice of a string keeps the whole trace in memory.
  return structuredClone({ task: task ?? noTask, agents });
}
