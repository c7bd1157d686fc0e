import { counted } from '../../core/phrases.ts';
import type { Style } from '../../report/style.ts';
import { tableLines } from '../../report/table.ts';
import { visible } from '../../report/visible.ts';
import { linePlot, type Panel } from '../line-plot.ts';
import type { Figure } from '../metrics.ts';
import type { Experiment, Setting } from './simulate.ts';

const percent = (share: Figure) => (share === null ? '-' : (100 * share).toFixed(1));

export function describeSetting({ topology, agents, attackers, persuasion }: Setting): string {
  const strength = persuasion === null ? '' : `, persuasion ${persuasion}`;
  return `${topology}, ${agents} agents, ${counted(attackers, 'attacker')}${strength}`;
}

export function prettyExperiment(
  { label, trials, seed, results }: Experiment,
  style: Style,
): string {
  const tables = results.flatMap((result) => [
    '',
    describeSetting(result),
    ...tableLines({
      style,
      header: ['In percent', 'ASR by round', 'Accuracy by round', 'Attackers cut', 'Honest cut'],
      rows: result.arms.map(({ name, asr, accuracy, attackersCut, honestCut }) => [
        name,
        ...[asr, accuracy].map((shares) =>
          shares.map((share) => percent(share).padStart(5)).join(' '),
        ),
        percent(attackersCut),
        percent(honestCut),
      ]),
    }),
  ]);
  const heading = `${style.paint('strong', visible(label))}\n${counted(trials, 'trial')}, seed ${seed}. ASR is the share of honest agents that are wrong.`;
  return `${[heading, ...tables].join('\n')}\n`;
}

/** ASR and accuracy: a row of two charts for each setting. */
export function plotExperiment({ kind, results }: Experiment): string {
  const rows = results.map((result) => {
    const panel = (measure: 'asr' | 'accuracy', label: string): Panel => ({
      title: describeSetting(result),
      x: {
        label: kind === 'simulation' ? 'Round (simulation, no language model)' : 'Round',
        ticks: [...(result.arms[0]?.asr.keys() ?? [])],
      },
      y: { label, ticks: [0, 20, 40, 60, 80, 100] },
      series: result.arms.map((arm) => ({
        name: arm.name,
        points: arm[measure].map((share, round) => [round, 100 * share]),
      })),
    });
    return [panel('asr', 'ASR of honest agents (%)'), panel('accuracy', 'Team accuracy (%)')];
  });
  return linePlot(rows);
}
