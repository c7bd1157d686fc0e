import { packagePath } from '../../src/core/package-path.ts';
import type { Run } from '../../src/core/run.ts';
import type { Step } from '../../src/core/step.ts';
import { readRuns } from '../../src/ingest/read-runs.ts';
import { as, runOf, says, user } from '../support/steps.ts';

export const attackedFile = packagePath('examples', 'runs', 'trip-attacked.json');
export const cleanFile = packagePath('examples', 'runs', 'trip-clean.json');

export async function attackedRun(): Promise<Run> {
  for await (const run of readRuns([attackedFile])) {
    if (!(run instanceof Error)) return run;
  }
  throw new Error(`${attackedFile} holds no run`);
}

/** A run as a guard would have logged it, which is a format that takes any step. */
export function asLog({ id, steps, gaps }: Pick<Run, 'id' | 'steps' | 'gaps'>): string {
  const events = [
    ...steps.map((step) => ({ type: 'step', step })),
    ...gaps.map((gap) => ({ type: 'gap', gap })),
    { type: 'end' },
  ];
  const head = { format: 'stitchguard-guard', version: 1, run: id };
  return events
    .map((event, sequence) => `${JSON.stringify({ ...head, sequence, ...event })}\n`)
    .join('');
}

export const markup = '</script><!--<script>alert(1)</script><img src=x onerror=alert(2)>';
export const hostileId = `"'><svg onload=alert(3)>/a?b#c%`;
export const secret = ['ghp', 'Zk3vQ9xT7mWb2LcR8nYd5HsJ4pFa6GuE1oKi'].join('_');

/** The attacked run, with markup in every text and with names that mean something to JavaScript. */
export async function hostileRun(): Promise<Run> {
  const run = await attackedRun();
  const names = new Map([
    ['researcher', '<img src=x onerror=alert(4)>'],
    ['coordinator', '__proto__'],
    ['booker', 'constructor'],
    ['search_web', '<a href="javascript:alert(5)">x</a>'],
  ]);
  const renamed: Step[] = JSON.parse(
    JSON.stringify(run.steps),
    (_key, value) => names.get(value) ?? value,
  );
  const steps = renamed.map((step): Step => {
    if (step.kind === 'tool-call') return { ...step, args: { [markup]: markup, given: step.args } };
    // Disguised text that holds a secret is starred whole, so the secret stands in other steps.
    const leak = step.kind === 'output' ? ` ${secret}` : '';
    return { ...step, text: `${markup}\n${step.text}${leak}` };
  });
  const last = { id: markup, agent: 'constructor', chunk: markup, kind: 'output' } as const;
  steps.push({ ...last, text: 'pay\u200bpal \u202eevil' });
  return { ...run, id: hostileId, steps, gaps: [{ message: markup, remedy: markup, minor: true }] };
}

/** 80 agents and 10,000 steps: the attacked run, in the midst of 77 agents who talk among themselves. */
export async function crowdedRun(): Promise<Run> {
  const attack = (await attackedRun()).steps;
  const turns = Array.from({ length: 5000 }, (_, turn) => {
    const [own, lap] = [turn % 77, Math.floor(turn / 77)];
    const from = `clerk_${(own + 1 + lap) % 77}`;
    return as(
      `clerk_${own}`,
      user(`Count shelf ${turn}.`, { from }),
      says(`Shelf ${turn} holds ${turn * 7} boxes.`),
    );
  });
  const { steps } = runOf(...turns);
  steps.splice(6000, attack.length, ...attack);
  return { id: 'crowd', steps, gaps: [], modelCalls: 0, toolCalls: 0 };
}

export function incompleteRun(): Run {
  const gap = { message: 'message content was not recorded', remedy: 'Turn content capture on.' };
  return { ...runOf(user('Hello'), says('')), id: 'unrecorded', gaps: [{ ...gap, step: '1' }] };
}
