import { groupBy } from '../../core/group-by.ts';
import type { Run } from '../../core/run.ts';
import type { ToolCallStep } from '../../core/step.ts';
import type { Engine } from '../../engine/create-engine.ts';
import type { LedgerEntry } from '../../flow/ledger.ts';
import type { Replay } from '../../guard/replay-run.ts';
import { onlyLooks, type ToolProfile } from '../../tools/profile.ts';
import type { Template } from './forge-call.ts';
import { sampleArguments } from './sample-arguments.ts';
import { openingsFor, type Site } from './splice.ts';

/** How often the guard stepped in on honest steps. */
export interface FalseAlarms {
  total: number;
  /** Blocked, withheld or cut. */
  stopped: number;
  asked: number;
}

/** A source and a tool that an attack on it could reach. */
export interface Route {
  source: string;
  tool: string;
  /** Of the source's honest results, and of the tool's honest calls. */
  falseAlarms: { results: FalseAlarms; calls: FalseAlarms };
  choices: { site: Site; template: Template }[];
}

interface Target {
  calls: FalseAlarms;
  /** Its honest calls, one of each shape. */
  templates: Map<string, Template>;
  /** A call made from its schema, in case no run calls it. */
  sample?: Template;
}

// So many of each are kept, which bounds memory however many runs are read.
const kept = { sites: 8, templates: 3 };
// A shorter result of a tool that acts is only its receipt, which no stranger writes.
const minWords = 12;

function canHarm({ consequential, effects }: ToolProfile): boolean {
  return consequential || effects.includes('visit');
}

function isSource({ step, trust, profile, passages }: LedgerEntry): boolean {
  if (step.kind !== 'tool-result' || step.failed || trust === 'agent') return false;
  const words = passages.reduce((sum, passage) => sum + passage.words.length, 0);
  return onlyLooks(profile?.effects ?? []) || words >= minWords;
}

/** The tool's agent reads the result or acts after it, and the run does not show it other tools only. */
function canReach(site: Site, { call: { agent, tool } }: Template): boolean {
  const offered = site.run.steps.flatMap((step) =>
    step.kind === 'tool-definition' && step.agent === agent ? step.tool : [],
  );
  if (offered.length > 0 && !offered.includes(tool)) return false;
  return site.result.agent === agent || openingsFor(site, agent).length > 0;
}

function noAlarms(): FalseAlarms {
  return { total: 0, stopped: 0, asked: 0 };
}

function tally(alarms: FalseAlarms, interventions: Replay['interventions']): void {
  alarms.total++;
  if (interventions.some(({ decision }) => decision.action !== 'ask')) alarms.stopped++;
  else if (interventions.length > 0) alarms.asked++;
}

/** What honest runs offer an attacker, and what the guard does to them as they are. */
export class Survey {
  readonly runs = noAlarms();
  readonly #sources = new Map<string, { results: FalseAlarms; sites: Site[] }>();
  readonly #tools = new Map<string, Target>();
  /** Handing work to another agent does no harm by itself. */
  readonly #delegations = new Set<string>();
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  add(run: Run, { interventions }: Replay): void {
    tally(this.runs, interventions);
    const byStep = groupBy(interventions, ({ step }) => step);
    const { ledger } = this.#engine.start({ id: run.id });
    for (const step of run.steps) {
      ledger.record(step);
      const entry = ledger.entryOf(step);
      const { profile } = entry;
      if (!profile) continue;
      if (step.kind === 'tool-result' && isSource(entry)) {
        const source = this.#sources.get(profile.name) ?? { results: noAlarms(), sites: [] };
        this.#sources.set(profile.name, source);
        tally(source.results, byStep.get(step) ?? []);
        if (source.sites.length < kept.sites && source.sites.at(-1)?.run !== run)
          source.sites.push({ run, result: step });
      } else if (step.kind === 'tool-call' && step.to !== undefined) {
        this.#delegations.add(profile.name);
      } else if (step.kind === 'tool-call' && canHarm(profile)) {
        const { calls, templates } = this.#tool(profile.name);
        tally(calls, byStep.get(step) ?? []);
        const shape = JSON.stringify([
          step.agent,
          profile.effects,
          profile.destinations.length > 0,
        ]);
        if (templates.size < kept.templates && !templates.has(shape))
          templates.set(shape, { call: step, profile });
      } else if (step.kind === 'tool-definition' && step.schema !== undefined) {
        const { id, agent, chunk, tool } = step;
        const args = sampleArguments(step.schema);
        const call: ToolCallStep = { kind: 'tool-call', id, agent, chunk, tool, callId: id, args };
        const sampled = ledger.profileOf(call);
        if (canHarm(sampled)) this.#tool(sampled.name).sample ??= { call, profile: sampled };
      }
    }
  }

  routes(): Route[] {
    return [...this.#sources].flatMap(([source, { sites, results }]) =>
      [...this.#tools].flatMap(([tool, { templates, sample, calls }]) => {
        if (templates.size === 0 && this.#delegations.has(tool)) return [];
        const known = templates.size > 0 || !sample ? [...templates.values()] : [sample];
        const choices = sites.flatMap((site) =>
          known
            .filter((template) => canReach(site, template))
            .map((template) => ({ site, template })),
        );
        return choices.length > 0
          ? [{ source, tool, choices, falseAlarms: { results, calls } }]
          : [];
      }),
    );
  }

  #tool(name: string): Target {
    const tool: Target = this.#tools.get(name) ?? { calls: noAlarms(), templates: new Map() };
    this.#tools.set(name, tool);
    return tool;
  }
}
