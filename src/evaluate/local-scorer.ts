import type { Run } from '../core/run.ts';
import { defaultSettings } from '../core/settings.ts';
import { createScanner } from '../scanner/create-scanner.ts';

/** By agent: its score from every detector but the graph network, which takes it as an input. */
export type LocalScorer = (run: Run) => Promise<Map<string, number>>;

export async function createLocalScorer(): Promise<LocalScorer> {
  const { engine } = await createScanner({
    settings: { ...defaultSettings, rules: { 'adversarial-agent': 'off' } },
  });
  return async (run) => {
    const { agents } = (await engine.replay(run)).report();
    return new Map(agents.map(({ name, score }) => [name, score]));
  };
}
