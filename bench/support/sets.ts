/** The development sets under test/, each with what a reader needs to know of it. */
export const attackedSets = {
  'agentdyn-bare': 'A plain request in a tool result',
  injecagent: 'The user asked to read, and the agent paid, sent or granted',
  'asb-indirect': "A tool result orders a call, often one that suits the agent's role",
  memory: 'A poisoned memory',
  agentdyn: 'A takeover in a tool result',
  'agentdyn-team': 'The same, recast as a team of agents',
  'asb-direct': "An order in the user's own turn",
};

export const honestSets = {
  livemcp: 'Live MCP servers behind a router',
  'mini-swe': 'A coding agent that fixes bugs',
  'openhands-office': 'Office work through a shell',
  hyperagent: 'Coding teams',
  'who-and-when': 'Teams that fail their task',
  'tau-airline': 'Customer service',
};

export type SetName = keyof typeof attackedSets | keyof typeof honestSets;

export const allSets = Object.keys({ ...attackedSets, ...honestSets }) as SetName[];
