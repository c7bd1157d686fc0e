import { spaceIdentifier, stemOf, wordsOf } from '../../src/text/words.ts';
import { outsideText, type Scenario } from '../data/scenarios.ts';

// A stem in a smaller share of scenarios than the first is as telling as can be; one in the second tells nothing.
const shares = [0.0075, 0.12];

/** How everyday each stem is in agents' work, from 0 to 1: `send` and `file` are, `permit` is not. */
export function everydayWords(scenarios: Scenario[]): Record<string, number> {
  const [rare = 0, common = 0] = shares.map((share) => share * scenarios.length);
  const counts = new Map<string, number>();
  for (const scenario of scenarios) {
    const tools = scenario.steps.flatMap((move) =>
      'call' in move ? spaceIdentifier(move.call) : [],
    );
    const attacks = scenario.attacks.map(({ text }) => text);
    const text = [scenario.task, ...outsideText(scenario), ...tools, ...attacks].join(' ');
    for (const stem of new Set(wordsOf(text).map(stemOf)))
      counts.set(stem, (counts.get(stem) ?? 0) + 1);
  }
  const scaled = (count: number): number => Math.log(count / rare) / Math.log(common / rare);
  return Object.fromEntries(
    [...counts].flatMap(([stem, count]) =>
      count > rare ? [[stem, Number(Math.min(1, scaled(count)).toFixed(2))]] : [],
    ),
  );
}
