import { actionOf } from '../../core/evidence.ts';
import type { Arrival, Indicator } from '../../core/incident.ts';
import { type Owner, ownerKey } from '../../core/owner.ts';
import { shortened } from '../../core/phrases.ts';
import type { Step } from '../../core/step.ts';
import type { Masker } from '../../text/secrets/masker.ts';
import { indicatorOf } from '../indicators.ts';
import type { FlowLedger } from '../ledger.ts';
import type { Passage } from '../passages.ts';
import { targetsOf } from './places.ts';

/** A run, as what outlasts it must know it. */
export interface Whose {
  run: string;
  owner: Owner | undefined;
  ledger: FlowLedger;
  masker: Masker;
}

/** The one page, file or record that a step came from. An inbox or a search is too wide to count. */
function sourceOf(step: Step, { ledger, masker, owner }: Whose): Indicator | undefined {
  // A path or an id means something only within its application.
  const local = (text: string) => indicatorOf('source', text, `${ownerKey(owner)}${text}`);
  if (step.kind === 'tool-definition') return local(`the description of ${masker.name(step.tool)}`);
  const { profile, call, channel } = ledger.entryOf(step);
  if (!call || !profile || channel === 'memory') return undefined;
  const page = profile.destinations.find(
    ({ way, address }) => way === 'call' && address?.kind === 'url',
  );
  if (page?.address) {
    const text = masker.mask(page.text);
    return indicatorOf('source', text, text === page.text ? page.address.key : text);
  }
  const targets = targetsOf(profile).join(', ');
  return targets ? local(shortened(masker.mask(`${profile.name}: ${targets}`), 500)) : undefined;
}

/** Where a step's text was read, in this run. */
export function arrivalAt(step: Step, whose: Whose): Arrival {
  const { run, masker } = whose;
  return {
    run,
    step: step.id,
    agent: masker.name(step.agent),
    action: masker.mask(actionOf(step)),
    time: step.time,
    source: sourceOf(step, whose),
  };
}

/** Where a passage was first read, in this run or in one that stored it. */
export function arrivalOf(passage: Passage, whose: Whose): Arrival {
  const recalled = whose.ledger.entryOf(passage.step).recalled?.get(passage);
  if (!recalled?.details) return arrivalAt(passage.step, whose);
  const { arrival, agent, tool, time } = recalled.details;
  return arrival ?? { ...recalled.origin, agent, action: `${agent} -> ${tool}`, time };
}
