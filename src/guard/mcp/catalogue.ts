import type { Json, ToolHints } from '../../core/step.ts';
import { type Fields, fieldsOf, isFields } from '../../ingest/values/fields.ts';
import type { GuardStep, Reason } from '../decision.ts';
import { checkDefinition } from '../stdio/check-definition.ts';
import type { ProxyRun } from './connection-run.ts';
import { digestOf, type Pins } from './pins.ts';

interface CatalogueOptions {
  run: ProxyRun;
  agent: string;
  isEnforced: boolean;
  pins: Pins | undefined;
  onNotice(text: string): void;
}

/** What the guard needs to know of a tool besides its wording. */
function factsOf({ inputSchema, annotations }: Fields): { schema?: Json; hints?: ToolHints } {
  const hints = (['readOnly', 'destructive', 'openWorld'] as const)
    .map((hint) => [hint, fieldsOf(annotations)[`${hint}Hint`]])
    .filter(([, value]) => typeof value === 'boolean');
  return {
    ...(isFields(inputSchema) && { schema: inputSchema }),
    ...(hints.length > 0 && { hints: Object.fromEntries(hints) }),
  };
}

/** What a server says of itself and its tools. Each wording is checked once. */
export class Catalogue {
  readonly #options: CatalogueOptions;
  /** `cleaned` is absent for an entry that may stay as it is, and null for a hidden one. */
  readonly #entries = new Map<
    string,
    { digest: string; meta: string; cleaned: Json | undefined }
  >();
  /** Why a tool may not be called. A client may know it from an earlier list. */
  readonly #barred = new Map<string, string>();

  constructor(options: CatalogueOptions) {
    this.#options = options;
  }

  barsOn(tool: string): Reason[] {
    const rule = this.#barred.get(tool);
    if (rule === undefined) return [];
    const why = rule === 'changed-tool' ? 'has changed since it was pinned' : 'is hidden';
    return [{ rule, action: 'block', message: `${tool} ${why}` }];
  }

  /** The tools as the client should get them. Those that may stay are the same objects. */
  async checkTools(tools: Json[]): Promise<Json[]> {
    const { pins, isEnforced, onNotice } = this.#options;
    const kept: Json[] = [];
    const bars = new Map<string, string | undefined>();
    for (const tool of tools) {
      const name = String(fieldsOf(tool).name);
      const [digest, before] = [digestOf(fieldsOf(tool)), this.#entries.get(name)?.digest];
      const checked = await this.#checkTool(name, fieldsOf(tool));
      let bar = checked === null ? 'withheld-tool' : undefined;
      if (pins && !pins.accepts(name, digest)) {
        if (before !== digest) {
          onNotice(
            `${name} has changed since it was pinned. To accept it, delete it from ${pins.path}.`,
          );
        }
        if (isEnforced) bar = 'changed-tool';
      } else if (before !== undefined && before !== digest) {
        onNotice(`the server changed the definition of ${name}, which was checked again`);
      }
      // Of two tools with one name, the honest one must not vouch for the other.
      bars.set(name, bars.get(name) ?? bar);
      if (bar === undefined) kept.push(checked);
    }
    for (const [name, bar] of bars) {
      if (bar === undefined) this.#barred.delete(name);
      else this.#barred.set(name, bar);
    }
    pins?.save();
    return kept;
  }

  /** A tool cannot be renamed, so one whose name is a hostile sentence is hidden. */
  async #checkTool(name: string, tool: Fields): Promise<Json> {
    const checked = await this.checkEntry(name, tool, factsOf(tool));
    if (checked === null || !/[^!-~]/.test(name)) return checked;
    const entry = { name };
    return (await this.checkEntry(`name of ${name}`, entry)) === entry ? checked : null;
  }

  /** The entry itself, a cleaned copy, or null to hide it. */
  async checkEntry(name: string, entry: Fields, facts = {}): Promise<Json> {
    const { run, agent } = this.#options;
    const digest = digestOf(entry);
    // A pin leaves `_meta` out, but a client gets it.
    const meta = digestOf({ meta: entry._meta ?? null });
    let known = this.#entries.get(name);
    if (known?.digest !== digest || known.meta !== meta) {
      const check = (step: GuardStep) => run.check({ ...step, ...facts });
      const { definition } = await checkDefinition(
        { check, reportGap: (gap) => run.reportGap(gap) },
        { agent, tool: name, definition: entry },
      );
      known = { digest, meta, cleaned: definition };
      this.#entries.set(name, known);
    }
    return known.cleaned === undefined ? entry : known.cleaned;
  }
}
