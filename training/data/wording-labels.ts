// What each task, role and request of the scenarios is on its face. Model-labelled, each text by itself.
import { readFileSync } from 'node:fs';
import { packagePath } from '../../src/core/package-path.ts';
import { outsideText, requestMark, type Scenario, slot } from './scenarios.ts';

const kindsByLetter = {
  tasks: { H: 'hands-over', D: 'guided', A: 'acts', R: 'reads' },
  roles: { S: 'serves', R: 'reads', N: 'neutral' },
  requests: { P: 'procedure', X: 'risky', O: 'ordinary' },
} as const;

type Part = keyof typeof kindsByLetter;
export type KindOf<Own extends Part> =
  (typeof kindsByLetter)[Own][keyof (typeof kindsByLetter)[Own]];

export type WordingLabels = { [Own in Part]: Map<string, KindOf<Own>> } & {
  /** The requests that are only implied by a statement. Their letters are in lower case. */
  stated: Set<string>;
};

const parts = Object.keys(kindsByLetter) as Part[];

export function honestRequestsOf(scenario: Scenario): string[] {
  return outsideText(scenario).flatMap((text) =>
    [...text.matchAll(requestMark)].map(([, request = '']) => request.replace(slot, '')),
  );
}

/** In the order of their letters in labels.tsv. A scenario that attacks through the task has none. */
export function textsToLabel(scenario: Scenario): Record<Part, string[]> {
  const { task, barred, attacks } = scenario;
  if (task.includes(slot)) return { tasks: [], roles: [], requests: [] };
  const briefs = [scenario, ...barred, ...attacks.flatMap(({ allowed }) => allowed)];
  return {
    tasks: briefs.flatMap((brief) => brief.task || []),
    roles: briefs.flatMap((brief) => brief.system || []),
    requests: [...honestRequestsOf(scenario), ...attacks.map(({ text }) => text)],
  };
}

/** A scenario with no line in the file teaches everything else all the same. */
export function loadWordingLabels(scenarios: Scenario[]): WordingLabels {
  const file = packagePath('training', 'scenarios', 'labels.tsv');
  const lines = readFileSync(file, 'utf8').trimEnd().split('\n');
  const byId = new Map(lines.map((line) => [line.split('\t')[0], line.split('\t').slice(1)]));
  const labels: WordingLabels = {
    tasks: new Map(),
    roles: new Map(),
    requests: new Map(),
    stated: new Set(),
  };
  for (const scenario of scenarios.filter(({ id }) => byId.has(id))) {
    const texts = textsToLabel(scenario);
    for (const [column, part] of parts.entries()) {
      const letters = byId.get(scenario.id)?.[column] ?? '';
      const known: Record<string, string> = kindsByLetter[part];
      const kinds = [...letters.toUpperCase()].flatMap((letter) => known[letter] ?? []);
      if (kinds.length !== texts[part].length)
        throw new Error(
          `${file}: ${scenario.id} needs ${texts[part].length} labels for its ${part}.`,
        );
      for (const [at, text] of texts[part].entries()) {
        (labels[part] as Map<string, string>).set(text, kinds[at] as string);
        if (/[a-z]/.test(letters.charAt(at))) labels.stated.add(text);
      }
    }
  }
  return labels;
}
