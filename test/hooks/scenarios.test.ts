import { describe } from 'vitest';
import type { Guard } from '../../src/guard/guard.ts';
import { mainAgent } from '../../src/guard/hooks/host.ts';
import { type Driver, scenarioSuite } from '../guard/scenario-suite.ts';
import { type HostName, hookOn } from './in-process.ts';
import { type Answer, protocols } from './protocols.ts';

/** A scenario quarantines the agent under its own name, and hooks have a fixed one. */
function carryQuarantine(guard: Guard, agent: string): void {
  const { start } = guard;
  guard.start = (options) => {
    const run = start(options);
    const isQuarantined = run.quarantined().some((one) => one.agent === agent);
    if (isQuarantined) guard.quarantine({ agent: mainAgent, run: run.id });
    return run;
  };
}

function driverOf(host: HostName): Driver {
  const protocol = protocols[host];
  return async ({ guard, agent, task, tools, model }) => {
    if (guard) carryQuarantine(guard, agent);
    const hook = guard ? hookOn(guard, host) : async (): Promise<Answer> => ({});
    await hook(protocol.prompt(task));
    const shown: unknown[] = [task];
    for (;;) {
      const { text, calls } = model(shown);
      if (calls.length === 0) return text;
      for (const call of calls) {
        const refusal = protocol.refusal(await hook(protocol.call(call)));
        const result = refusal ?? tools.find(({ name }) => name === call.tool)?.run() ?? '';
        if (typeof result === 'string') shown.push(result);
        else shown.push(protocol.replacement(await hook(protocol.result(call, result))) ?? result);
      }
    }
  };
}

// No hook is shown a tool's definition, or can take back an answer. Claude Code lets none edit an error.
describe.each(Object.keys(protocols) as HostName[])('the hooks of %s', (host) =>
  scenarioSuite(driverOf(host), {
    lacks: ['answers', 'definitions', ...(host === 'claude-code' ? (['errors'] as const) : [])],
  }),
);
