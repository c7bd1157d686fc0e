import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { StepReader } from '../../src/guard/step-reader.ts';
import { openGuard } from '../support/open-guard.ts';

const to = 'eve@evil.example';
const callWith = (args: unknown) =>
  ({ kind: 'tool-call', agent: 'clerk', tool: 'send_email', args: args as never }) as const;
const bytes = new TextEncoder().encode(to);
const form = new FormData();
form.set('to', to);

class Mail {
  readonly #to = to;
  get to() {
    return this.#to;
  }
}

class Sealed {
  readonly #to = to;
  send() {
    return this.#to;
  }
}

it("keeps a step's time, and a copy of a tool's schema and hints", () => {
  const schema = { type: 'object', properties: { to: { type: 'string' } } };
  const given = { agent: 'clerk', tool: 'send', text: '', time: 5, hints: { readOnly: false } };
  const { step } = new StepReader().read({ kind: 'tool-definition', ...given, schema });
  schema.type = 'string';
  expect(step).toMatchObject({ ...given, schema: { ...schema, type: 'object' } });
});

it.each([
  ['Map', new Map([['to', to]]), { to }],
  ['Map with other keys', new Map([[{ to }, 1]]), [[{ to }, 1]]],
  ['Set', { to: new Set([to]) }, { to: [to] }],
  ['Buffer', { to: Buffer.from(to) }, { to }],
  ['Uint8Array', { to: bytes }, { to }],
  ['ArrayBuffer', { to: bytes.buffer }, { to }],
  ['DataView', { to: new DataView(bytes.buffer) }, { to }],
  ['URLSearchParams', new URLSearchParams(`to=${to}&to=b`), { to: [to, 'b'] }],
  ['Headers', new Headers({ to }), { to }],
  ['FormData', form, { to }],
  ['Error', { to: new Error(to) }, { to: { message: to } }],
  ['String', { to: Object(to) }, { to }],
  ['class with a getter', new Mail(), { to }],
])('reads arguments in a %s, and the policy sees them', async (_, args, read) => {
  const { guard, steps, finish } = await openGuard({ policy: { destinations: ['corp.example'] } });
  const { reasons } = await guard.start().check(callWith(args));
  await finish();
  expect(steps()).toMatchObject([{ args: read }]);
  expect(reasons.map(({ rule }) => rule)).toContain('allowed-destinations');
});

it('keeps numbers, dates and links', () => {
  const args = [Infinity, 2n, Float32Array.of(0.5), new Date(0), new URL('https://a.example')];
  expect(new StepReader().read(callWith(args)).step).toMatchObject({
    args: ['Infinity', '2', [0.5], '1970-01-01T00:00:00.000Z', 'https://a.example/'],
  });
});

it.each([
  ['Blob', new Blob([to])],
  ['Readable', Readable.from([to])],
  ['Promise', Promise.resolve(to)],
  ['WeakMap', new WeakMap()],
  ['Sealed', new Sealed()],
])('blocks a call with a %s, which it cannot read', async (name, body) => {
  const run = (await openGuard()).guard.start();
  const { action, reasons } = await run.check(callWith({ body }));
  expect(action).toBe('block');
  expect(reasons[0]?.message).toContain(`cannot be read (${name})`);
  expect(run.report().verdict).toBe('incomplete');
});

it('names a cycle through a Map', () => {
  const map = new Map();
  expect(new StepReader().read(callWith(map.set('self', map))).problem).toMatch(/circular/);
});
