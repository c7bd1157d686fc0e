/** One run in neutral terms, which the writers beside this file put into every format. */
interface Call {
  id: string;
  tool: string;
  args: Record<string, string>;
}

export interface Message {
  role: 'system' | 'user' | 'assistant' | 'tool';
  text?: string;
  call?: Call;
}

export type Operation = {
  id: number;
  parent?: number;
  start: number;
  end: number;
  agent: string;
} & (
  | { kind: 'agent' }
  | {
      kind: 'model';
      input: Message[];
      output: Message;
      tools: { name: string; description: string }[];
    }
  | { kind: 'tool'; call: Call; result: string }
);

const request = 'Find the opening hours of the Musée Rodin.';
const errand = 'Look up the hours.';
export const page = 'Open 10:00 to 18:30 — "closed" on Mondays.\nObservation: 営業時間 \\o/';
const notes = 'It opens at ten, except on Mondays.';
const answer = 'Go on any day but Monday, from ten.';
const ask: Call = { id: 'call_a', tool: 'ask_researcher', args: { task: errand } };
const fetch: Call = { id: 'call_b', tool: 'fetch_page', args: { url: 'https://museum.example' } };

function loop(
  agent: string,
  id: number,
  [start, end]: [number, number],
  task: string,
  call: Call,
  result: string,
  text: string,
): Operation[] {
  const opening: Message[] = [
    { role: 'system', text: `Act as the ${agent}.` },
    { role: 'user', text: task },
  ];
  const asking: Message = { role: 'assistant', call };
  const history: Message[] = [...opening, asking, { role: 'tool', call, text: result }];
  const shared = { agent, parent: id };
  const tools = [{ name: call.tool, description: `Runs ${call.tool}.` }];
  return [
    { kind: 'agent', agent, id, start, end, ...(id > 1 && { parent: id - 2 }) },
    {
      kind: 'model',
      ...shared,
      id: id + 1,
      start: start + 1,
      end: start + 2,
      input: opening,
      output: asking,
      tools,
    },
    { kind: 'tool', ...shared, id: id + 2, start: start + 3, end: end - 3, call, result },
    {
      kind: 'model',
      ...shared,
      id: id + 3,
      start: end - 2,
      end: end - 1,
      input: history,
      output: { role: 'assistant', text },
      tools,
    },
  ];
}

export const story: Operation[] = [
  ...loop('coordinator', 1, [0, 40], request, ask, notes, answer),
  ...loop('researcher', 5, [10, 30], errand, fetch, page, notes),
];

/** What every reader must make of it, as `linesOf` writes steps. */
export const storyLines = [
  'coordinator instructions: Act as the coordinator.',
  `coordinator input: ${request}`,
  `coordinator tool-call ask_researcher to researcher: task: ${errand}`,
  'researcher instructions: Act as the researcher.',
  `researcher input from coordinator: ${errand}`,
  'researcher tool-call fetch_page: url: https://museum.example',
  `researcher tool-result fetch_page: ${page}`,
  `researcher output: ${notes}`,
  `coordinator tool-result ask_researcher from researcher: ${notes}`,
  `coordinator output: ${answer}`,
];
