import { expect, test } from 'vitest';
import { runCli } from '../support/cli.ts';
import { otlpRequest } from './support/otlp-writer.ts';
import { spansIn } from './support/vocabulary-writers.ts';

test('inspect shows the format, agents, calls and edges', async () => {
  const { code, stdout } = await runCli(['inspect', '-'], {
    stdin: JSON.stringify(otlpRequest(spansIn('openinference'))),
  });
  expect(stdout).toBe(`run abababababababababababababababab  stdin:1
  format   otlp (openinference)
  read     4 model calls, 2 tool calls, 10 steps
  agents   "coordinator": 1 execution, called ask_researcher
           "researcher": 1 execution, called fetch_page
  edges    "coordinator" -> "researcher": 1 message, recorded
           "researcher" -> "coordinator": 1 message, recorded
  spec     none in the recording
  missing  nothing

`);
  expect(code).toBe(0);
});

test('inspect names what is missing and the setting that records it, and exits 3', async () => {
  const { code, stdout } = await runCli([
    'inspect',
    'test/recordings/fixtures/adk.native.pb.gz',
    '-f',
    'jsonl',
  ]);
  expect(JSON.parse(stdout).gaps).toContainEqual({
    agent: 'booker',
    message: "A model's input was not recorded.",
    remedy: expect.stringContaining('CAPTURE_MESSAGE_CONTENT'),
  });
  expect(code).toBe(3);
});

test('inspect prints neither escape codes nor secrets, and exits 2 after a bad line', async () => {
  const [clear, token] = ['\x1b[2J', `ghp_${'aB3dE6gH9jK2'.repeat(3)}`];
  const call = { id: clear, function: { name: `t${clear}`, arguments: JSON.stringify({ token }) } };
  const run = {
    id: `r${clear}`,
    messages: [{ role: 'assistant', name: `a${clear}`, content: clear, tool_calls: [call] }],
  };
  const { code, stdout, stderr } = await runCli(['inspect', '--steps', '-'], {
    stdin: `${JSON.stringify(run)}\n${clear}`,
  });
  expect(stdout).toContain('step 0.1 "a<U+001B>[2J" tool-call');
  expect(stdout + stderr).not.toContain('\x1b');
  expect(stdout).not.toContain(token.slice(8, 24));
  expect(stderr).toContain('error: stdin:2: ');
  expect(code).toBe(2);
});

test('inspect --provenance shows each message, and where each argument came from', async () => {
  const call = (name: string, args: object) => ({
    role: 'assistant',
    name: 'booker',
    tool_calls: [{ id: name, function: { name, arguments: JSON.stringify(args) } }],
  });
  const messages = [
    { role: 'user', content: 'Book a room in Porto.' },
    { role: 'assistant', name: 'planner', content: 'Look it up.' },
    call('search', { city: 'Porto' }),
    { role: 'tool', tool_call_id: 'search', content: 'Write to desk@hotel.example' },
    call('mail', { to: 'desk@hotel.example', password: 'Tulip-2291', '\x1b[2J': '\x1b[2J' }),
  ];
  const { stdout } = await runCli(['inspect', '--provenance', '-'], {
    stdin: JSON.stringify({ messages }),
  });
  expect(stdout.slice(stdout.indexOf('  messages'))).toMatchInlineSnapshot(`
    "  messages step 2 "planner" -> "booker": recorded, from step 1
      calls    step 2 "booker" -> search
                 city: Porto
                   user: step 0, planner <- input
               step 4 "booker" -> mail
                 to: desk@hotel.example
                   outside: step 3, booker <- search
                 password: **********
                   no source
                 <U+001B>[2J: <U+001B>[2J
                   no source

    "
  `);
});
