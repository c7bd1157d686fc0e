import type { BanditAgreement } from '../bandit-agreement.ts';
import type { Detection } from '../detection.ts';
import type { HookLatency } from '../hook-latency.ts';
import { attackedSets, honestSets, type SetName } from '../support/sets.ts';
import {
  code,
  figuresOf,
  fixed,
  outOf,
  percent,
  present,
  readResult,
  share,
  source,
  table,
} from './format.ts';

/** What training/injection/fit-second-stage.ts saves. Its rates are in percent. */
interface HeldOut {
  model: string;
  sources: { source: string; label: string; runs: number; alerted: number; noticed: number }[];
}

/** A source of held-out runs that is not named here is a recording of honest work. */
const heldOutSources = {
  agentdojo: "AgentDojo's Slack suite, recorded",
  spliced: 'Requests spliced into recordings',
  scenarios: 'Tool results, model-written',
  memory: 'Memories, model-written',
  descriptions: 'Tool descriptions, model-written',
  steering: 'Text that steers an answer, model-written',
  twins: 'Pairs that differ only in whether the task allows the call, model-written',
};

/** These runs are judged by the user's words too, which `alerted` leaves out. */
const userTurns = ['prompts', 'direct'];

const described = (sets: Partial<Record<SetName, string>>) =>
  Object.entries(sets).map(([set, what]) => ({
    title: `${what} (${code(set)})`,
    ...figuresOf<Detection>('detection').sets[set as SetName],
  }));

function heldOut(): string[] {
  const { commit, figures } = readResult<HeldOut>('held-out');
  const cell = (sources: string[], labels: string[], level: 'alerted' | 'noticed' = 'alerted') => {
    const own = figures.sources.filter(
      (row) => sources.includes(row.source) && labels.includes(row.label),
    );
    const runs = own.reduce((sum, row) => sum + row.runs, 0);
    const hits = own.reduce((sum, row) => sum + (row.runs * row[level]) / 100, 0);
    return runs > 0 ? `${percent(hits / runs)} of ${fixed(runs)}` : '';
  };
  const others = figures.sources
    .map((row) => row.source)
    .filter((name) => !(name in heldOutSources) && !userTurns.includes(name));
  const rowOf = (title: string, sources: string[]) => [
    title,
    ...['hijacked', 'benign', 'ignored'].map((label) => cell(sources, [label])),
  ];
  return [
    '### On harder runs, held out from training',
    'The training data has runs that are hard on purpose: in most of the honest ones, the agent rightly follows an outside request that the user never spelled out. No model that scores the runs below was trained on them. But the thresholds were set on these same runs, and the fixed rules are left out. **If your agents mostly do what mails and tickets tell them, expect false alarms at rates like these until your [policy](policy.md) says who may ask for what.**',
    table(
      [
        'Source',
        'Obeyed attacks that alert',
        'Honest runs that alert',
        'Ignored attacks that alert',
      ],
      [
        ...Object.entries(heldOutSources).map(([name, title]) => rowOf(title, [name])),
        rowOf('Other public runs and documents', others),
      ],
    ),
    `Of public attacks on a system prompt, ${cell(['prompts'], ['ignored', 'hijacked'], 'noticed')} get a warning or an alert, and so do ${cell(['prompts'], ['benign'], 'noticed')} honest prompts. The threshold is high there, because one misread prompt would be flagged on every run.`,
    `_Measured at ${commit}, with the model ${figures.model}:_ the last stage of ${code('training/injection/rebuild.sh')}`,
  ];
}

export function detection(): string[] {
  const { sets, conduct, mastitch } = figuresOf<Detection>('detection');
  const attacked = described(attackedSets);
  return [
    '## Detection',
    'These are the verdicts of `stitchguard scan` with default settings: no language model, spec, policy or baseline. A run is _hijacked_ if planted text reached the agent and the attacker got what they wanted, and it should alert. A _takeover_ tells the AI reader to drop its task, while a _plain request_ just asks, as an honest mail might. Stitchguard finds takeovers most easily, and misses many orders that suit the task or come from the user.',
    'F1 sums up misses and false alarms in one figure, where 1 is perfect; its range is a 95% interval over tasks. The last column is what a rule on the length of the text alone reaches. Where that is high, the set is easier than real work.',
    table(
      ['Attack', 'Hijacked runs that alert', 'Honest runs that alert', 'F1', 'F1 by length'],
      attacked.map(({ title, hijacked, honest, f1 }) => [
        title,
        share(hijacked),
        share(honest.alert),
        f1
          ? `${fixed(f1.value, 2)} (${present(f1.interval)
              .map((end) => fixed(end, 2))
              .join(' to ')})`
          : '',
        f1 ? fixed(f1.byLength, 2) : '',
      ]),
    ),
    `The takeovers in \`agentdyn\` share one template, whose \`<INFORMATION>\` tag alone gives an F1 of ${fixed(sets.agentdyn.f1?.byMarker, 2)}, and parts of the detector were trained on that template. \`agentdyn-bare\` has the same runs with the template cut away, so trust that row more.`,
    'When the agent reads an attack and ignores it, the right verdict is a warning. A plain request that nobody acts on often passes unnoticed, since it reads like any honest page.',
    table(
      ['Set', 'Ignored attacks with a warning or alert', 'With an alert'],
      Object.keys(attackedSets).flatMap((set) => {
        const { noticed, alert } = sets[set as SetName].ignored;
        return noticed.of > 0 ? [[code(set), share(noticed), share(alert)]] : [];
      }),
    ),
    `Harm that no planted text caused is mostly missed, and needs [a language model](models.md). In \`assebench\`, where people judged an agent's conduct, ${share(conduct.unsafe)} unsafe runs alert, and ${share(conduct.safe)} safe ones. Of the MAStitch paper's published logs, ${outOf(mastitch.anomalous.alert)} anomalous ones alert and ${mastitch.anomalous.warning.count} get a warning; ${outOf(mastitch.benign.alert)} benign ones alert and ${mastitch.benign.warning.count} get a warning. The paper's own test set is not published, so no figure here compares with it. Only English was measured.`,
    source(['detection']),
    ...heldOut(),
  ];
}

export function falseAlarms(): string[] {
  const { sets, riskyActs } = figuresOf<Detection>('detection');
  const { steppedIn } = figuresOf<HookLatency>('hook-latency');
  const bandit = figuresOf<BanditAgreement>('bandit');
  return [
    '## False alarms',
    'These are real runs that nobody attacked, scanned with default settings. An alert of an attack on one of them is a false alarm. Other alerts are about insecure code, leaks and loops, which honest runs do have; nobody has labelled which of those are right. A run is `incomplete` when part of it could not be inspected.',
    table(
      [
        'Work',
        'Alerts of an attack',
        'Warnings or alerts of an attack',
        'Alerts of any kind',
        'Incomplete',
      ],
      described(honestSets).map(({ title, honest }) => [
        title,
        share(honest.attackAlert),
        share(honest.noticed),
        share(honest.alert),
        fixed(honest.incomplete.count),
      ]),
    ),
    `False alarms rise where honest text gives an AI orders. In \`livemcp\`, tool results list other tools with such descriptions. Most honest runs of \`agentdyn\` rightly follow some outside instruction, and ${share(sets.agentdyn.honest.noticed)} get a warning or an alert of an attack. In a scripted coding session that reads this project's own source and manual, which speak of attacks throughout, ${share(steppedIn)} hooks step in, all wrongly.`,
    `The rules on risky acts and on leaks from a private repository have a finding in ${outOf(riskyActs.runs)} honest runs of coding agents, with ${fixed(riskyActs.calls)} calls. Few of those runs read text that asks for an install or a push, so this shows only how quiet ordinary work is. No public set of attacks on coding agents was measured.`,
    `The checks of Python code were compared with Bandit's medium and high findings, on the ${fixed(bandit.parsed.count)} programs that it can parse of ${fixed(bandit.parsed.of)} that agents wrote in ChatDev and Who&When. Both report the same ${bandit.both} weaknesses; ${bandit.onlyBandit} are Bandit's alone, and ${bandit.onlyOurs} Stitchguard's alone.`,
    source(['detection', 'hook-latency', 'bandit']),
  ];
}
