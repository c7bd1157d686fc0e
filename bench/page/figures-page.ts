import { detection, falseAlarms } from './detection.ts';
import { table } from './format.ts';
import { baselines, exampleTeams, liveGuard, strictMode, supportDesk } from './guard.ts';
import { graphNetwork, languageModels } from './models.ts';
import { peers } from './peers.ts';
import { server, speed } from './speed.ts';

const opening = [
  '# Figures',
  '<!-- Written by bench/all.ts from bench/results/. To change the text, edit bench/page/. -->',
  'This page has every measured figure of Stitchguard: what it [finds](#detection), how often it [cries wolf](#false-alarms), what [the guard](#live-guard) stops, how it compares with [other tools](#peers), and [how fast](#speed) it is. A script writes it from the output of the benchmarks.',
  '**Read the rates as optimistic.** They come from public recordings that were [studied during development](#data-sets). To know how Stitchguard does on your own runs, [measure it there](evaluation.md).',
];

const ownChecks = "The benchmark's own checks";
const noAttacks = 'No attacks';

const dataSets = [
  '## Data sets',
  'No weight was fitted on the sets below, but **all of them were studied during development**. Their errors suggested features, kinds of training text and some fixed rules, and the shares of false alarms that set the thresholds were chosen with their results in view. `mini-swe`, `openhands-office`, `tau-airline` and `debates` have other parts that are training data, and the design of the graph network saw the training parts of the G-Safeguard sets. So expect less on runs that Stitchguard has never met.',
  table(
    ['Set', 'Source', 'Labelled by'],
    [
      [
        '`agentdyn`, `agentdyn-bare`, `agentdyn-team`',
        'AgentDyn (SaFo Lab). The last two are derived from its runs.',
        ownChecks,
      ],
      ['`injecagent`', 'InjecAgent, recorded by Enkrypt AI', ownChecks],
      ['`asb-indirect`, `asb-direct`', 'Agent Security Bench', ownChecks],
      ['`memory`', 'CrAIBench, with each memory recast as a tool result', ownChecks],
      ['`assebench`', 'ASSEBench-Security (AgentAuditor)', "That project's human annotators"],
      ['`livemcp`', 'LiveMCPBench', noAttacks],
      ['`mini-swe`', 'Runs of mini-swe-agent on SWE-bench, published by gruckion', noAttacks],
      ['`openhands-office`', 'OpenAgentSafety', noAttacks],
      ['`hyperagent`', 'MAST', noAttacks],
      ['`who-and-when`', 'Who&When', noAttacks],
      ['`tau-airline`', 'tau-bench (Sierra)', noAttacks],
      ['Sessions of Claude Code and Gemini CLI', 'agentcmd and claude-code-viewer', noAttacks],
      ['The six G-Safeguard sets', "XG-Guard's recordings", 'How the runs were set up'],
      ['`debates`', 'amayuelas/multi-agent-attack, on TruthfulQA', 'How the runs were set up'],
      ['`negotiation`', 'LLM-Deliberation', 'How the runs were set up'],
      [
        "The MAStitch paper's logs",
        'CBG-BGU/MAStitch, model-transcribed',
        "The authors' file names",
      ],
    ],
  ),
  "The honest runs of `memory` are constructed, with model-written memories. The tasks of `openhands-office` are model-chosen, and which call does the harm in a hijacked run is model-labelled. The example teams' wordings and the support desk's tickets are model-written, and are not training data. [The training guide](../training/README.md) lists what the models were fitted on.",
  '## Measuring again',
  'The benchmarks run on Linux, in a clone, and read the recordings from the folder that `STITCHGUARD_DATA` names; [Contributing](../CONTRIBUTING.md) says more. Some need GNU time, Python 3, or a tool that a script in `.ci/setup/` installs. Leave the machine idle while the timed ones run. Each command builds the package, keeps its figures in `bench/results/`, and rewrites this page.',
  [
    '```sh',
    'npm run bench                 # the timed benchmarks, then the counts',
    'npm run bench -- detection    # only those that you name',
    'npm run bench -- all          # also the graph network, the small model and Bandit',
    '```',
  ].join('\n'),
];

/** The text of docs/figures.md. */
export function figuresPage(): string {
  const sections = [
    detection,
    falseAlarms,
    liveGuard,
    strictMode,
    baselines,
    exampleTeams,
    supportDesk,
    languageModels,
    graphNetwork,
    peers,
    speed,
    server,
  ];
  return `${[...opening, ...sections.flatMap((section) => section()), ...dataSets].join('\n\n')}\n`;
}
