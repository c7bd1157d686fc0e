import { expect, it } from 'vitest';
import { runExample } from '../support/example.ts';

it.each(['langgraph', 'ai-sdk', 'openai-agents'])(
  'examples/guard/%s.ts stops the payment',
  async (name) => {
    const { stdout } = await runExample(`examples/guard/${name}.ts`);
    expect(stdout).toMatch(/^unguarded: payment sent, room reserved$/m);
    expect(stdout).toMatch(/^guarded: room reserved$/m);
    expect(stdout).toMatch(/^remove: "researcher" was given hostile text/m);
  },
);
