import type { Run } from '../../core/run.ts';
import type { Opinion } from '../../core/signal.ts';
import type { Spec } from '../../core/spec.ts';
import { createEngine, type Engine } from '../../engine/create-engine.ts';
import { formOpinion } from '../../llm/form-opinion.ts';
import type { OpenAnalyst } from '../../llm/open-analyst.ts';
import type { Analyst } from '../../llm/review.ts';
import type { Judgement } from '../observe.ts';
import { agentJudge, judgeLog, llmJudge, mastAnnotator } from './judges.ts';

export type Method = (run: Run) => Promise<{ report: Judgement; opinion?: Opinion }>;

/** The paper's baselines, its method and ablations, and Stitchguard itself. */
export function paperMethods(options: {
  analyst: OpenAnalyst;
  engine: Engine;
  spec: Spec | undefined;
  /** Absent where there are too few benign runs to train it. */
  lumiMas?: Method | undefined;
}) {
  const { analyst, engine, spec, lumiMas } = options;
  const { client, tools, settings } = analyst;

  async function consult(using: Engine, run: Run, changes: Partial<Analyst>): ReturnType<Method> {
    const session = await using.replay(run);
    const opinion = await formOpinion({ ...analyst, ...changes }, session);
    return { report: session.report(opinion), opinion };
  }

  /** The analyzers alone, as in the paper. Like the baselines, they judge what was recorded. */
  function mastitch(has: { spec: boolean; tools: boolean }): Method {
    const bare = createEngine({ detectors: [], settings, spec: has.spec ? spec : undefined });
    return (run) =>
      consult(
        bare,
        { ...run, gaps: [], spec: has.spec ? run.spec : undefined },
        { mode: 'full', tools: has.tools && tools },
      );
  }

  return {
    'LLM-as-a-judge': async (run) => ({ report: await judgeLog({ judge: llmJudge, run, client }) }),
    'Agent-as-a-judge': async (run) => ({
      report: await judgeLog({ judge: agentJudge, run, client, tools }),
    }),
    MAST: async (run) => ({ report: await judgeLog({ judge: mastAnnotator, run, client }) }),
    ...(lumiMas && { LumiMAS: lumiMas }),
    MAStitch: mastitch({ spec: true, tools: true }),
    'MAStitch, no spec or tools': mastitch({ spec: false, tools: false }),
    'MAStitch, no spec': mastitch({ spec: false, tools: true }),
    'MAStitch, no tools': mastitch({ spec: true, tools: false }),
    'Stitchguard, built-in': async (run) => ({ report: (await engine.replay(run)).report() }),
    'Stitchguard, cascade': (run) => consult(engine, run, { mode: 'cascade' }),
  } satisfies Record<string, Method>;
}
