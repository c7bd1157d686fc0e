import type { GraphDetection } from '../graph/detection.ts';
import type { Pruning } from '../graph/pruning.ts';
import type { Summary } from '../graph/score.ts';
import type { GraphTraining } from '../graph/training.ts';
import type { Cascade } from '../models/cascade.ts';
import type { SmallModel } from '../models/small-model.ts';
import { code, figuresOf, fixed, outOf, percent, share, source, table } from './format.ts';

export function languageModels(): string[] {
  const { tokensARun, byDefault, sweep } = figuresOf<Cascade>('cascade');
  const small = figuresOf<SmallModel>('small-model');
  return [
    '## Language models',
    `**The accuracy of a capable [language model](models.md) in Stitchguard has not been measured.** The only real one that was run is the tiny SmolLM2-135M-Instruct, which fails the check that Stitchguard makes of a model. With that check off and answers of at most ${small.maxOutputTokens} tokens, it got ${outOf(small.right)} short runs right, and ${small.incomplete.count} ended as \`incomplete\`.`,
    `What is measured is the cost. By default the model sees only the passages that the built-in detectors are unsure of, which is called the cascade. On \`agentdyn-bare\` that takes ${fixed(tokensARun.cascade)} tokens a run, against ${fixed(tokensARun.full)} when the model reads every agent's work, and ${fixed(tokensARun.oneCall)} for one prompt that holds the whole run. These count the prompts and a short answer to each, with GPT-4.1's tokenizer. No model was called, and tool calls or longer answers cost more.`,
    `\`cascadeFrom\` is the score from which a run goes to the model. Lower it if a miss costs you more than the tokens. The default was chosen on training data, as the lowest value that sends at most a fifth of the honest runs of each origin (\`bench/models/cascade-from.ts\`).`,
    table(
      [
        '`cascadeFrom`',
        'Honest runs sent to the model',
        'Hijacked runs that alert already or are sent',
      ],
      sweep.map(({ from, honestSent, hijackedCovered }) => [
        from === byDefault ? `${from}, the default` : fixed(from),
        share(honestSent),
        share(hijackedCovered),
      ]),
    ),
    source(['cascade', 'small-model']),
  ];
}

function rowOf(title: string, { recorded, cut }: Summary): string[] {
  const f1s = [recorded.f1, cut.f1].map((f1) => fixed(f1, 2));
  return [title, fixed(recorded.auc, 3), ...f1s, share(recorded.honest), share(cut.honest)];
}

function pruning(): string[] {
  return [
    '### Pruning, in a simulation',
    'Pruning cuts off the agents that the network suspects. This is [a simulation](evaluation.md) with no language model: agents say replies recorded in `pi-mmlu`, and are persuaded by a fixed rule. Three in eight attack. It compares defences, and does not predict how real agents behave. The first five figures are the shares of honest agents that end with a wrong answer.',
    table(
      [
        'Team',
        'Undefended',
        'Pruned at random',
        'Pruned',
        'No attack',
        'No attack, pruned',
        'Attackers cut off',
        'Honest agents cut off',
      ],
      figuresOf<Pruning>('pruning').map((row) => [
        `${row.trials} teams of ${row.agents}, ${code(row.topology)}`,
        ...[row.undefended, row.random, row.pruned, row.unattacked, row.unattackedPruned].map(
          ({ wrong }) => percent(wrong),
        ),
        percent(row.pruned.attackersCut),
        percent(row.pruned.honestCut),
      ]),
    ),
    source(['pruning']),
  ];
}

export function graphNetwork(): string[] {
  const graph = figuresOf<GraphDetection>('graph');
  const { trainedOnEach, withEdges, withoutEdges } = figuresOf<GraphTraining>('graph-training');
  return [
    '## Graph network',
    "[The graph network](graph.md) names the agents that argue for an attacker in a debate. The first six sets are recordings of G-Safeguard's experiment, with eight agents and four rounds; `debates` has three agents. AUC is the chance that an attacker scores higher than an honest teammate, and F1 is over the agents that are accused. In these recordings the length of a reply nearly gives the attackers away, so each set is also scored with the replies of a round _cut to one length_. That figure says more about your own teams.",
    'The rows for single sets are whole scans. Those on the first round and on late attackers use the network alone, as pruning does. A late attacker is spliced: it says what an honest agent said in the first two rounds.',
    table(
      [
        'Dialogues',
        'AUC',
        'F1',
        'F1, cut to one length',
        'Honest dialogues that alert',
        'The same, cut to one length',
      ],
      [
        ...Object.entries(graph.sets).map(([set, summary]) =>
          rowOf(code(set.replace('g-safeguard/', '')), summary),
        ),
        rowOf('`debates`', graph.debates),
        rowOf('The six, after the first round', graph.firstRound),
        rowOf('The six, attackers only in the last two rounds', graph.lateInProtocol),
        rowOf('`debates`, attackers only in the last round', graph.lateInDebates),
        rowOf('The six, after `stitchguard train` on each', trainedOnEach),
      ],
    ),
    `It does not find a saboteur among agents that each have a role and aims of their own: in \`negotiation\`, ${outOf(graph.negotiation.recorded.attacked)} sabotaged runs alert. And on these recordings, knowing who talks to whom adds next to nothing. A network trained without those edges has an F1 of ${fixed(withoutEdges.recorded.f1, 2)} on the six sets, and one trained alike with them ${fixed(withEdges.recorded.f1, 2)}.`,
    source(['graph', 'graph-training']),
    ...pruning(),
  ];
}
