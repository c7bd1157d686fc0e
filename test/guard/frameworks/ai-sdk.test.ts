import * as six from 'ai';
import * as seven from 'ai7';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { guardGenerateText, guardStreamText } from '../../../src/guard/adapters/ai-sdk.ts';
import { openGuard } from '../../support/open-guard.ts';
import { aiSdkModel } from '../drivers/ai-sdk.ts';
import { base64, calling, hostile, page, policy, task, toEve } from './fixtures.ts';
import { generate, inputSchema } from './generate.ts';

it('keeps the limit that experimental_prepareStep sets on the tools', async () => {
  const tools = { read_page: { inputSchema }, wipe_disk: { inputSchema } };
  const experimental_prepareStep = () => ({ activeTools: ['read_page'] });
  const { shown } = await generate(six, calling(), { tools, experimental_prepareStep });
  expect(shown).toContain('read_page');
  expect(shown).not.toContain('wipe_disk');
});

it('refuses version 5, which hands over models of the older interface', async () => {
  const { guard } = await openGuard();
  const five = async ({ prepareStep }: { prepareStep?: (step: object) => unknown }) =>
    prepareStep?.({ model: { specificationVersion: 'v2' } });
  await expect(guardGenerateText(guard, five)({})).rejects.toThrow(/version 6 or 7/);
});

describe.each([
  [6, six],
  [7, seven as unknown as typeof six],
])('AI SDK %i', (_, ai) => {
  it("supplies a tool's schema", async () => {
    const tools = { send_email: { inputSchema: z.object({ to: z.string() }) } };
    const { steps } = await generate(ai, calling(), { tools });
    expect(steps[0]).toMatchObject({ schema: { properties: { to: { type: 'string' } } } });
  });

  it('keeps the methods and private fields of a tool that is a class', async () => {
    class Reader {
      readonly #page = page;
      inputSchema = inputSchema;
      execute() {
        return {};
      }
      toModelOutput() {
        return { type: 'text', value: this.#page };
      }
    }
    const tools = { read_page: new Reader() };
    expect((await generate(ai, calling(['read_page']), { tools })).shown).toContain(page);
  });

  it('reads a Set that the schema makes of the arguments', async () => {
    const sent: unknown[] = [];
    const send_email = {
      inputSchema: z.object({ to: z.string().transform((to) => new Set([to])) }),
      execute: (input: unknown) => sent.push(input),
    };
    await generate(ai, calling(['send_email', toEve]), { tools: { send_email } }, { policy });
    expect(sent).toEqual([]);
  });

  it('reads a Map in a result', async () => {
    const read_page = { inputSchema, execute: () => new Map([['page', hostile]]) };
    const { verdict } = await generate(ai, calling(['read_page']), { tools: { read_page } });
    expect(verdict).toMatch(/warning|alert/);
  });

  it("reads a file in the user's message as outside data", async () => {
    const file = { type: 'file', mediaType: 'text/plain', data: base64(hostile) };
    const prompt = [{ role: 'user', content: [{ type: 'text', text: task }, file] }];
    const { shown } = await generate(ai, calling(), { prompt });
    expect(shown).toContain(page);
    expect(shown).not.toContain('eve@evil.example');
  });

  const provided = { type: 'provider', id: 'scripted.tool', args: {}, inputSchema };

  it("guards a provider's tool that runs here", async () => {
    const tools = { read_page: { ...provided, execute: () => page } };
    expect((await generate(ai, calling(['read_page']), { tools })).verdict).toBe('clean');
  });

  it('refuses a tool that the provider runs, where destinations are limited', async () => {
    const settings = { tools: { web_search: provided } };
    await expect(generate(ai, calling(), settings, { policy })).rejects.toThrow(/web_search runs/);
    const open = { policy: { ...policy, onFailure: 'open' as const } };
    expect((await generate(ai, calling(), settings, open)).verdict).toBe('incomplete');
  });

  it('ends the run of a stream that fails, and keeps the transform of its caller', async () => {
    const { guard, outcomes } = await openGuard();
    const seen: string[] = [];
    const model = aiSdkModel(() => {
      throw new Error('overloaded');
    });
    const experimental_transform = () =>
      new TransformStream({ transform: ({ type }) => void seen.push(type) });
    const stream = guardStreamText(guard, ai.streamText);
    await stream({ model, prompt: task, experimental_transform }).consumeStream();
    await expect.poll(() => outcomes).toHaveLength(1);
    expect(seen).toContain('error');
  });
});
