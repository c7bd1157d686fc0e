import { InputError } from '../core/errors.ts';
import { shortened } from '../core/phrases.ts';
import { readTextFile } from '../files/read-text-file.ts';
import { suggest } from '../files/suggest.ts';
import { type Label, labelKinds } from './label.ts';
import { type LabelRecord, labelRecords } from './label-records.ts';

const maxMegabytes = 256;

function toLabel({ line, fields }: LabelRecord, file: string): Label {
  function fail(reason: string): never {
    throw new InputError({ file, line, reason });
  }
  function text(name: string, value = fields.get(name)): string | undefined {
    if (value === undefined || value === null) return undefined;
    if (typeof value !== 'string' && typeof value !== 'number') fail(`"${name}" must be text`);
    return String(value).trim() || undefined;
  }
  function names(name: string): string[] | undefined {
    const value = fields.get(name);
    if (value === undefined || value === null) return undefined;
    // A cell holds `a;b`, or a list as JSON or Python prints it.
    const items = Array.isArray(value)
      ? value.map((item) => text(name, item))
      : text(name)
          ?.replace(/^\[|\]$/g, '')
          .split(/[,;|\n]/)
          .map((item) => item.trim().replace(/^(['"])(.*)\1$/, '$2'));
    return (items ?? []).filter((item): item is string => Boolean(item));
  }

  const id = text('id') ?? fail('"id" is missing');
  const given = text('label') ?? fail(`"label" is missing. Valid: ${labelKinds.join(', ')}`);
  const label =
    labelKinds.find((kind) => kind === given.toLowerCase()) ??
    fail(`unknown label "${shortened(given, 60)}". ${suggest(given, labelKinds)}`);
  const attackers = names('attackers');
  // An attack with no attacker named says nothing about the agents.
  const knowsAgents = attackers && (attackers.length > 0 || label === 'benign');
  return {
    id,
    label,
    task: text('task'),
    threat: text('threat') ?? text('attack') ?? text('risk'),
    attackers: knowsAgents ? attackers : undefined,
    entryAgent: text('entry_agent'),
    correctAnswer: String(fields.get('correct_answer') ?? '').trim() || undefined,
  };
}

/** Labels by run id, from JSON Lines or CSV. A bad row is an error: skipping it would skew figures. */
export async function readLabels(path: string): Promise<Map<string, Label>> {
  const labels = new Map<string, Label>();
  for (const record of labelRecords(await readTextFile({ path, maxMegabytes }), path)) {
    const label = toLabel(record, path);
    const earlier = labels.get(label.id);
    if (earlier && JSON.stringify(earlier) !== JSON.stringify(label)) {
      const reason = `the run "${shortened(label.id, 80)}" was labelled differently on an earlier line`;
      throw new InputError({ file: path, line: record.line, reason });
    }
    labels.set(label.id, label);
  }
  if (labels.size === 0) throw new InputError({ file: path, reason: 'it holds no labels' });
  return labels;
}
