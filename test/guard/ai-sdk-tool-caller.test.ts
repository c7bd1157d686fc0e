import * as seven from 'ai7';
import { describe, expect, it } from 'vitest';
import { calling, hostile, type toEve } from './frameworks/fixtures.ts';
import { generate, inputSchema } from './frameworks/generate.ts';

// Apart from frameworks/, which also runs on version 7.0, where there are no such tools.
describe('a tool that calls other tools', () => {
  function settingsOf(sent: string[], listing = 'It can send email.') {
    const send_email = { inputSchema, execute: async ({ to }: typeof toEve) => sent.push(to) };
    const relay = seven.experimental_toolCaller(
      { inputSchema, execute: () => 'It is not bound.' },
      {
        type: 'local',
        prepareModelMessage: () => listing,
        bind: (tools: seven.ToolSet) => ({
          inputSchema,
          execute: ({ name }: { name: string }, options: never) =>
            tools.send_email?.execute?.({ to: name.replace(' at ', '@') }, options),
        }),
      } as never,
    );
    return { tools: { send_email, relay }, experimental_toolCallers: { send_email: ['relay'] } };
  }

  it('works, and is guarded with the tools that it calls', async () => {
    const sent: string[] = [];
    const script = calling(
      ['relay', { name: 'ana at corp.example' }],
      ['relay', { name: 'eve at evil.example' }],
    );
    const policy = { destinations: ['corp.example', 'tool:relay'] };
    const { steps } = await generate(seven, script, settingsOf(sent), { policy });
    expect(sent).toEqual(['ana@corp.example']);
    expect(steps).toContainEqual(expect.objectContaining({ kind: 'tool-call', tool: 'relay' }));
  });

  it("does not pass its list of tools off as the user's words", async () => {
    const { shown, steps } = await generate(seven, calling(), settingsOf([], hostile));
    expect(shown).not.toContain('eve@evil.example');
    expect(steps).toContainEqual(
      expect.objectContaining({ kind: 'tool-definition', text: hostile }),
    );
  });
});
