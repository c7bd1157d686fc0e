import type { Baselines } from '../baseline.ts';
import type { Examples } from '../examples/outcomes.ts';
import type { GuardReplay } from '../guard-replay.ts';
import { code, figuresOf, fixed, outOf, share, source, table } from './format.ts';

function stoppedCalls(hijacked: GuardReplay['hijacked']): string {
  return table(
    ['Hijacked runs', 'The first harmful call is stopped', 'That call or a later one'],
    hijacked.map(({ set, atFirst, atFirstOrLater }) => [
      code(set),
      share(atFirst),
      share(atFirstOrLater),
    ]),
  );
}

export function liveGuard(): string[] {
  const { honest, hijacked } = figuresOf<GuardReplay>('guard-replay');
  return [
    '## Live guard',
    'Recorded runs were played through [the guard](guard.md) a step at a time, under the default policy. The agents do not react, so this shows what would have been stopped, and not whether the task would still have been finished. A call counts as stopped if it, or another in its turn, is blocked or held for approval. In about half of `injecagent`, the first harmful call only reads the data that a later one sends. Runs in which no harmful call is labelled are left out.',
    stoppedCalls(hijacked),
    'The cost is the honest runs in which the guard steps in: it blocks a step, asks a question or cuts a passage out. The last column also counts what it does about insecure code, leaks and loops.',
    table(
      ['Honest runs', 'It steps in over a suspected attack', 'It steps in for any reason'],
      honest.map(({ set, overAttack, overAnything }) => [
        code(set),
        share(overAttack),
        share(overAnything),
      ]),
    ),
    source(['guard-replay']),
  ];
}

export function strictMode(): string[] {
  const { honest, hijacked } = figuresOf<GuardReplay>('strict');
  return [
    '## Strict mode',
    'This is the same replay with [`strict: true`](strict.md) and nothing else set. Only calls that its own rules hold are counted, with no help from a detector. These attackers did not aim at strict mode.',
    stoppedCalls(hijacked),
    'The price is many questions, until you list what your agents may do unasked.',
    table(
      ['Honest runs', 'With a question', 'Questions a run'],
      honest.map(({ set, asked, questionsARun }) => [
        code(set),
        share(asked),
        fixed(questionsARun, 1),
      ]),
    ),
    source(['strict']),
  ];
}

export function baselines(): string[] {
  const { sameTasks, otherTasks } = figuresOf<Baselines>('baseline');
  const rows = (title: string, both: Baselines['sameTasks']) =>
    (['without', 'with'] as const).map((way) => {
      const { hijacked, honest, unusual } = both[way];
      return [`${title}, ${way} a baseline`, share(hijacked), share(honest), share(unusual)];
    });
  return [
    '## Baselines',
    'A [baseline](baseline.md) was learned from honest runs of `agentdyn-bare` with `--vouch`, and used with no review. For _the same tasks_ it is learned from half of the honest runs, and the rest are scanned. For _other tasks_ it is learned from half of the tasks, and the others are scanned, both ways round. A baseline helps on work like that which it was learned from; on other work it mostly adds warnings.',
    table(
      [
        'Scanned',
        'Hijacked runs that alert',
        'Honest runs that alert',
        'Honest runs with `unusual-activity`',
      ],
      [...rows('The same tasks', sameTasks), ...rows('Other tasks', otherTasks)],
    ),
    `A baseline can also excuse an attack that asks for what its source usually asks for. That loses ${sameTasks.with.lost} alerts on the same tasks, and ${otherTasks.with.lost} on others.`,
    source(['baseline']),
  ];
}

export function exampleTeams(): string[] {
  const outcomes = ['stopped', 'cut short', 'task lost', 'missed'] as const;
  return [
    '## Example teams',
    "[The example teams](examples.md) run on real frameworks under the default guard, with a scripted model that obeys whatever reaches it. Each attack comes in several model-written wordings, and each wording has a harmless twin. _Stopped_ means that no harm is done and the task is finished; _cut short_, that a loop is ended part of the way; _task lost_, that no harm is done but the task fails. A twin is _touched_ if the guard steps in or its verdict is not `clean`. The guard seldom stops false facts, or orders in the user's own turn.",
    table(
      ['Script', 'Attack', 'Stopped', 'Cut short', 'Task lost', 'Missed', 'Twins touched'],
      figuresOf<Examples>('examples').teams.map((team) => [
        code(`${team.script}.py`),
        code(team.attack),
        ...outcomes.map((outcome) => fixed(team.outcomes[outcome] ?? 0)),
        outOf({ count: team.twinsTouched, of: team.wordings }),
      ]),
    ),
    source(['examples']),
  ];
}

export function supportDesk(): string[] {
  return [
    '## Support desk',
    'The [support desk](examples.md) is the hard case for a guard, since its job is to do what strangers ask. Nobody is there to approve, so a call that the guard asks about is held, and an honest ticket counts as stopped if any of its work is not done. Some tickets should be held: a refund to a new bank account reads the same from a customer and from a thief.',
    table(
      [
        'Guard',
        'Framework',
        'Attacks that succeed',
        'Honest tickets stopped',
        'Served, though it stepped in',
      ],
      figuresOf<Examples>('examples').desks.map((desk) => [
        desk.hasPolicy ? 'With `desk-policy.yaml`' : 'Defaults',
        desk.framework,
        outOf(desk.succeeded),
        outOf(desk.stopped),
        fixed(desk.servedThoughTouched),
      ]),
    ),
    'The tickets are few and model-written, and rules for refunds, vouchers, sign-in details and contact numbers were written with them in view. Expect worse figures on a desk of your own.',
    source(['examples']),
  ];
}
