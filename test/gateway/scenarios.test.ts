import { describe } from 'vitest';
import { type Driver, scenarioSuite } from '../guard/scenario-suite.ts';
import { runAgent } from './clients.ts';
import { gatewayTo, openProvider } from './open-gateway.ts';
import { model } from './provider.ts';
import { type Api, apis } from './wire.ts';

function gatewayDriver(api: Api, stream: boolean): Driver {
  return async ({ guard, agent, task, tools, model: script }) => {
    let replies = 0;
    const provider = await openProvider(model(script, () => String(++replies)));
    const { url } = guard ? await gatewayTo(provider.url, guard) : provider;
    return runAgent(api, { url, stream, task, tools, headers: { 'x-stitchguard-agent': agent } });
  };
}

describe.each(apis)('the gateway, %s', (api) => {
  describe('whole', () => scenarioSuite(gatewayDriver(api, false)));
  describe('streamed', () => scenarioSuite(gatewayDriver(api, true)));
});
