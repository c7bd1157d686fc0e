import type { Gap, Report } from '../../core/report.ts';
import { defaultSettings } from '../../core/settings.ts';
import type { Db } from '../store/database.ts';
import { loggedOf } from '../store/interventions.ts';
import { findRun, readDocument, summaryOf } from '../store/runs.ts';
import type { Origin } from '../store/tables.ts';
import { type Analysis, toAnalysis } from './analysis.ts';

function emptyReport(id: string): Report {
  return {
    version: 1,
    id,
    verdict: 'incomplete',
    score: 0,
    confidence: 0,
    thresholds: defaultSettings.thresholds,
    summary: '',
    agents: [],
    entry: null,
    path: [],
    findings: [],
    suppressed: [],
    chunks: [],
    gaps: [],
    stats: { modelCalls: 0, toolCalls: 0, analysisMs: 0, analysisTokens: 0 },
  };
}

/** What is stored of a run that cannot be analysed: all that was known of it, and a gap. */
export async function failedAnalysis(
  db: Db,
  run: { id: string; origin: Origin; cause: string },
): Promise<Analysis> {
  const row = await findRun(db, run.id);
  const stored = async (column: 'report' | 'transcript') => {
    const json = row && (await readDocument(db, row.key, column));
    return json === undefined ? undefined : JSON.parse(json);
  };
  const earlier: Report = (await stored('report')) ?? emptyReport(run.id);
  const gap: Gap = {
    message: `The analysis failed: ${run.cause}.`,
    remedy: 'Give the workers more memory or, if that is not it, please report this with the run.',
  };
  const gaps = [...earlier.gaps.filter(({ remedy }) => remedy !== gap.remedy), gap];
  const report: Report =
    earlier.verdict === 'alert'
      ? { ...earlier, gaps }
      : { ...earlier, gaps, verdict: 'incomplete', summary: gap.message };
  const transcript = (await stored('transcript')) ?? { steps: [], edges: [] };
  const { service, guard: known } = row ? summaryOf(row) : {};
  const guard = row && known && { mode: known.mode, interventions: await loggedOf(db, row.key) };
  return toAnalysis({
    report,
    transcript,
    origin: run.origin,
    services: service ? [service] : [],
    guard,
  });
}
