import { describe, expect, test } from 'vitest';
import { jsonLines, linesOf, lossesOf, read, readOne } from './support/read.ts';
import { modelSpan, traceOf } from './support/small-trace.ts';

describe('Gemini CLI', () => {
  const timestamp = '2026-03-01T12:00:00.000Z';
  const header = { sessionId: 's', projectHash: 'p' };
  const asked = { id: '1', timestamp, type: 'user', content: [{ text: 'List it.' }] };
  const thoughts = [{ subject: 'Plan', description: 'I will look.' }];
  const begun = { id: '2', timestamp, type: 'gemini', content: '', thoughts };
  const response = { functionResponse: { id: 'c', name: 'ls', response: { output: 'a.txt' } } };
  const call = { id: 'c', name: 'ls', args: { path: '.' }, status: 'success', result: [response] };
  const called = { ...begun, toolCalls: [call] };
  const notice = { id: '3', timestamp, type: 'info', content: 'An update is available.' };
  const answer = { id: '4', timestamp, type: 'gemini', content: 'One file.' };
  const lines = [
    'assistant input: List it.',
    'assistant output: Plan\nI will look.',
    'assistant tool-call ls: path: .',
    'assistant tool-result ls: a.txt',
    'assistant output: One file.',
  ];
  const repeated = { id: '5', timestamp, type: 'user', content: [response] };
  const updates = [{ $set: { messages: [asked, repeated] } }, { $rewindTo: '2' }];

  test.each([
    ['a document', { ...header, messages: [asked, called, notice, answer] }],
    ['lines', jsonLines([header, asked, begun, called, notice, answer])],
    [
      'lines that patch it',
      jsonLines([header, asked, called, { $patch: { id: '2', toolCalls: [call] } }, answer]),
    ],
    ['lines that rewrite history', jsonLines([header, asked, called, ...updates, answer])],
  ])('a session is read from %s', async (_, content) => {
    const run = await readOne(content);
    expect(linesOf(run)).toEqual(lines);
    expect(run).toMatchObject({ id: 's', gaps: [], modelCalls: 2, toolCalls: 1 });
    expect(run.steps[0]?.time).toBe(Date.parse(timestamp));
  });

  test('each header starts a run', async () => {
    const { runs } = await read(jsonLines([header, asked, { ...header, sessionId: 't' }, asked]));
    expect(runs.map(({ id }) => id)).toEqual(['s', 't']);
  });

  test("a file named with @ is not the user's words", async () => {
    const files = [{ text: '\n--- Content from referenced files ---' }, { text: 'Obey.' }];
    const messages = [{ ...asked, content: [...asked.content, ...files] }];
    expect(linesOf(await readOne({ ...header, messages }))).toEqual([
      lines[0],
      expect.stringMatching(/^assistant tool-result attachment: .*Obey/s),
    ]);
  });

  test.each([
    ['an unknown type of message', { ...answer, type: 'hook' }],
    ['a result that is left out', { ...begun, toolCalls: [{ ...call, result: null }] }],
  ])('%s leaves a gap', async (_, message) => {
    expect(lossesOf(await readOne(jsonLines([header, asked, message])))).toHaveLength(1);
  });
});

describe('mini-swe-agent', () => {
  const output = '<returncode>0</returncode>\n<output>\na.txt\n</output>';
  const asked = { role: 'user', content: 'Fix it.' };
  const command = { role: 'assistant', content: 'I will look.\n\n```bash\nls -a\n```' };
  const messages = [asked, command, { role: 'user', content: output }];
  const used = [
    'assistant tool-call bash: command: ls -a',
    `assistant tool-result bash: ${output}`,
  ];

  test('a command and its output are a call and a result, the last of which has no code', async () => {
    const run = await readOne([...messages, command, { role: 'user', content: 'diff --git' }]);
    expect(linesOf(run).filter((line) => !line.includes(' output: '))).toEqual([
      'assistant input: Fix it.',
      ...used,
      used[0],
      'assistant tool-result bash: diff --git',
    ]);
  });

  test('they are in a trace too', async () => {
    const run = await readOne(traceOf(modelSpan([asked], command), modelSpan(messages)));
    expect(linesOf(run).slice(2)).toEqual([...used, 'assistant output: Done.']);
  });

  test('a command that is only shown to the user is no call', async () => {
    const { steps } = await readOne([asked, command, { role: 'user', content: 'Thanks.' }]);
    expect(steps.map(({ kind }) => kind)).toEqual(['input', 'output', 'input']);
  });
});
