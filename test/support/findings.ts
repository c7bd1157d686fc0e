import type { Finding } from '../../src/core/report.ts';
import type { Run } from '../../src/core/run.ts';
import type { AgentSpec } from '../../src/core/spec.ts';
import type { Detector } from '../../src/detectors/detector.ts';
import { createEngine } from '../../src/engine/create-engine.ts';

/** What one detector finds in a run, under a spec of these agents if there are any. */
export async function findingsOf(
  detector: Detector,
  run: Run,
  agents?: AgentSpec[],
): Promise<Finding[]> {
  const spec = agents && { agents, tasks: [], tools: [] };
  const { findings, gaps } = (
    await createEngine({ detectors: [detector], spec }).replay(run)
  ).report();
  if (gaps[0]) throw new Error(gaps[0].message);
  return findings;
}

export async function levelsOf(
  ...given: Parameters<typeof findingsOf>
): Promise<Finding['level'][]> {
  return (await findingsOf(...given)).map(({ level }) => level);
}

/** The steps that `make` gives for 0, 1, 2 and so on. */
export function times<T>(count: number, make: (index: number) => T | T[]): T[] {
  return Array.from({ length: count }, (_, index) => make(index)).flat() as T[];
}
