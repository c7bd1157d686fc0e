/** Turns a run's findings into sightings: what was planted, where it led, and what there is to undo. */

import { groupBy } from '../../core/group-by.ts';
import {
  type IncidentCall,
  type Indicator,
  incidentBlockRule,
  type Sighting,
  type TaintedMemory,
} from '../../core/incident.ts';
import { distinctBy, Linked } from '../../core/linked.ts';
import { shortened } from '../../core/phrases.ts';
import { type Finding, isAttackThreat, type Report } from '../../core/report.ts';
import type { Step } from '../../core/step.ts';
import { isSamePlanting } from '../../detectors/injection/candidates.ts';
import { destinationIndicator, idsCovering, indicatorOf } from '../../flow/indicators.ts';
import type { LedgerEntry } from '../../flow/ledger.ts';
import type { Passage } from '../../flow/passages.ts';
import { arrivalAt, arrivalOf, type Whose } from '../../flow/stored/arrival.ts';
import { printsIn, printsToKeep } from '../../flow/stored/prints.ts';
import { targetOf, writingEntries } from '../../flow/stored/writes.ts';
import { wordsOf } from '../../text/words.ts';

interface Lead {
  finding: Finding;
  step: Step;
  planted: Passage[];
  indicators: Indicator[];
}

const most = { findings: 100, sentences: 12, destinations: 10, listed: 100 };
const excerptLength = 300;

function plantedBy({ threat, evidence }: Finding, { ledger }: Whose): Passage[] {
  if (!isAttackThreat(threat)) return [];
  return evidence
    .filter(({ role, argument }) => role === 'source' && argument === undefined)
    .flatMap(({ step, start, end }) =>
      ledger.entryOf(step).passages.filter((one) => one.start < end && start < one.end),
    )
    .slice(0, most.sentences);
}

/** Where a step goes that neither the user nor the operator had named. */
function strangersIn(step: Step, planted: Passage[], { ledger, masker }: Whose): Indicator[] {
  const position = ledger.positionOf(step);
  const isPlanted = (holder: Passage): boolean =>
    planted.some((one) => isSamePlanting(one, holder));
  return ledger
    .destinationsOf(step)
    .filter(({ address, text }) => {
      if (!address) return false;
      const holders = [...ledger.sources.withText(text)].filter(
        (passage) => ledger.positionOf(passage.step) < position,
      );
      // An address from elsewhere in the inbox is a colleague's, whatever was sent to it.
      if (planted.length > 0 && holders[0] && !holders.some(isPlanted)) return false;
      const [given] = ledger.given.withText(text);
      return !given || planted.includes(given) || ledger.positionOf(given.step) > position;
    })
    .slice(0, most.destinations)
    .flatMap((destination) => destinationIndicator(destination, masker.mask) ?? []);
}

function leadOf(finding: Finding, whose: Whose): Lead {
  const { step } = whose.ledger.entryOf(finding.step);
  const planted = plantedBy(finding, whose);
  const texts = planted
    .map(({ text }) => whose.masker.mask(text))
    .filter((text) => printsToKeep(text).length > 0)
    .map((text) => indicatorOf('text', text, wordsOf(text).join(' ')));
  const source = planted[0] && arrivalOf(planted[0], whose).source;
  // A doubtful finding must not put an honest address up for blocking.
  const isSure = finding.level === 'alert' || finding.rule === incidentBlockRule;
  const destinations = isSure ? strangersIn(step, planted, whose) : [];
  return {
    finding,
    step,
    planted,
    indicators: [...texts, ...(source ? [source] : []), ...destinations],
  };
}

/** One finding stands for all that followed a text, so the other calls are found by what they carry. */
function carrierTest(leads: Lead[], { ledger }: Whose): (entry: LedgerEntry) => boolean {
  const indicators = leads.flatMap((lead) => lead.indicators);
  const ids = new Set(indicators.map(({ id }) => id));
  const prints = new Set(
    indicators.flatMap(({ kind, text }) => (kind === 'text' ? printsToKeep(text) : [])),
  );
  const addresses = new Set(
    leads
      .flatMap(({ planted }) => planted.flatMap((passage) => passage.addresses))
      .filter((address) => ledger.given.withAddress(address).length === 0)
      .map(({ key }) => key),
  );
  const steps = new Set(leads.map(({ step }) => step));
  const since = Math.min(
    ...leads.map(({ step, planted }) => ledger.positionOf(planted[0]?.step ?? step)),
  );
  return ({ step, passages, position }) =>
    steps.has(step) ||
    (position > since &&
      (ledger.destinationsOf(step).some((one) => idsCovering(one).some((id) => ids.has(id))) ||
        passages.some(
          (passage) =>
            passage.addresses.some(({ key }) => addresses.has(key)) ||
            printsIn(passage.words).some((print) => prints.has(print)),
        )));
}

function callOf({ step }: LedgerEntry, { run, ledger, masker }: Whose): IncidentCall[] {
  if (step.kind !== 'tool-call' || step.to !== undefined) return [];
  const destinations = ledger
    .destinationsOf(step)
    .slice(0, most.destinations)
    .map(({ text }) => shortened(masker.mask(text), 200));
  const [agent, tool] = [masker.name(step.agent), masker.name(step.tool)];
  return [{ run, step: step.id, agent, tool, destinations, stopped: step.blocked === true }];
}

function memoryAt(entry: LedgerEntry, text: string, { run, masker }: Whose): TaintedMemory {
  const { step } = entry;
  return {
    run,
    step: step.id,
    agent: masker.name(step.agent),
    tool: 'tool' in step ? masker.name(step.tool) : '',
    target: targetOf(entry, masker),
    seen: step.kind === 'tool-call' ? 'written' : 'read',
    excerpt: shortened(text, excerptLength),
  };
}

/** The stored entries that a planted text was read from. */
function memoriesBehind(planted: Passage[], whose: Whose): TaintedMemory[] {
  return [...groupBy(planted, ({ step }) => step)].flatMap(([step, own]) => {
    const entry = whose.ledger.entryOf(step);
    const read = memoryAt(entry, whose.masker.mask(own.map(({ text }) => text).join(' ')), whose);
    const written = own.flatMap((passage): TaintedMemory[] => {
      const { origin, details } = entry.recalled?.get(passage) ?? {};
      if (!details) return [];
      const { agent, tool, target } = details;
      return [{ ...read, ...origin, agent, tool, target, seen: 'written' }];
    });
    const isStore = entry.channel === 'memory' || entry.channel === 'retrieval';
    return written.length > 0 || !isStore ? written : [read];
  });
}

function sightingOf(leads: Lead[], report: Report, whose: Whose): Sighting[] {
  const { run, owner, ledger, masker } = whose;
  const [strongest] = leads;
  if (!strongest) return [];
  const planted = leads
    .flatMap((lead) => lead.planted)
    .sort((a, b) => ledger.positionOf(a.step) - ledger.positionOf(b.step));
  const carries = carrierTest(leads, whose);
  const calls = ledger.entries.filter((one) => one.step.kind === 'tool-call' && carries(one));
  const written = writingEntries(ledger)
    .filter((entry) => planted.length > 0 && carries(entry))
    .slice(0, most.listed)
    .map((entry) => memoryAt(entry, masker.textOf(entry.step, 0, 4 * excerptLength), whose));
  const memories = [...memoriesBehind(planted, whose), ...written];
  const quoted = leads.flatMap(({ finding }) => finding.evidence);
  const hops = quoted.some(({ step }) => step === report.entry?.step) ? report.path : [];
  const agents = [...quoted, ...memories].map(({ agent }) => agent);
  return [
    {
      run,
      application: owner?.application && shortened(masker.name(owner.application), 200),
      time: (calls.at(-1) ?? strongest).step.time,
      isAlert: strongest.finding.level === 'alert',
      message: strongest.finding.message,
      step: strongest.step.id,
      arrival: planted[0] ? arrivalOf(planted[0], whose) : arrivalAt(strongest.step, whose),
      indicators: distinctBy(
        leads.flatMap((lead) => lead.indicators),
        ({ id }) => id,
      ),
      agents: [...new Set([...agents, ...hops.map(({ to }) => to)])].slice(0, most.listed),
      calls: calls.slice(0, most.listed).flatMap((entry) => callOf(entry, whose)),
      memories: distinctBy(memories, (one) => `${one.run} ${one.step}`),
    },
  ];
}

/** `report` is the masked one. Findings that share an indicator make one sighting. */
export function sightingsOf(report: Report, whose: Whose): Sighting[] {
  const leads = report.findings
    .filter(
      ({ level, threat, rule }) =>
        (level === 'alert' && threat !== 'exhaustion') ||
        isAttackThreat(threat) ||
        rule === incidentBlockRule,
    )
    .toSorted((a, b) => Number(b.level === 'alert') - Number(a.level === 'alert'))
    .slice(0, most.findings)
    .map((finding) => leadOf(finding, whose));
  const linked = new Linked<Lead>();
  for (const lead of leads)
    linked.add(
      lead,
      lead.indicators.map(({ id }) => id),
    );
  return linked.groups().flatMap((group) => sightingOf(group, report, whose));
}
