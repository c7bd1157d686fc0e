import { expect, it } from 'vitest';
import { Story } from '../../console/src/run/story.ts';
import {
  attacked,
  campaign,
  debateRun,
  honest,
} from '../../src/detectors/peers/fixtures/debate.ts';
import { transcriptOf } from '../../src/report/transcript-of.ts';
import { createScanner } from '../../src/scanner/create-scanner.ts';

const scanner = await createScanner();

it('shows each status of a debate from the step that shows it', async () => {
  const run = debateRun({
    ...honest,
    ben: [...honest.ben.slice(0, 2), attacked.ben[1] ?? ''],
    dora: campaign,
  });
  const story = new Story(await scanner.scanRun(run), transcriptOf(run));
  const since = (agent: string, status: string) =>
    run.steps.find((_, position) => story.statusAt(agent, position) === status)?.id;
  expect(since('dora', 'compromised')).toBe('dora-0');
  expect(since('ada', 'exposed')).toBe('ada-1');
  expect(since('ben', 'exposed')).toBe('ben-1');
  expect(since('ben', 'misled')).toBe('ben-2');
});

it('enters a debate with the first attacker, though another scores higher', async () => {
  const eve = [...campaign.slice(0, 2), honest.dora[2] ?? ''];
  const run = debateRun({ eve, ...honest, dora: campaign }, { chat: true });
  const { entry, findings } = await scanner.scanRun(run);
  expect(findings.map(({ step }) => step)).toEqual(['dora-0', 'eve-0']);
  expect(entry).toMatchObject({ agent: 'eve', step: 'eve-0' });
});
