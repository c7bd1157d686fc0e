import { schemaOf, type ToolDefinition } from '../messages/read-tools.ts';

const GOAL = '\nYour personal goal is: ';
const CONTEXT = "This is the context you're working with:";
const AFTER_CONTEXT =
  /\n\n(?:Begin! This is VERY important|Provide your complete response|# Useful context)/;
const REMINDER = '\nYou ONLY have access to the following tools';
const TOOLS_START = '\nTool Name: ';
const TOOLS_END = /\n\n(?:IMPORTANT: )?Use the following format/g;

/** The role in one of CrewAI's default system prompts. `known` settles a role that has a full stop in it. */
export function crewRoleOf(system: string, known: Iterable<string>): string | undefined {
  if (!system.startsWith('You are ') || !system.includes(GOAL)) return undefined;
  const rest = system.slice('You are '.length, 400).trimStart();
  for (const role of known) {
    if (rest.startsWith(role) && /^\s*\./.test(rest.slice(role.length))) return role;
  }
  return /^(.+?)\s*\.(?:\s|$)/.exec(rest)?.[1];
}

/** CrewAI pastes tool descriptions into the system prompt, but they are not the operator's words. */
export function splitCrewTools(system: string): { instructions: string; tools: ToolDefinition[] } {
  const start = system.includes(GOAL) ? system.indexOf(TOOLS_START) : -1;
  if (start < 0) return { instructions: system, tools: [] };
  // The last match is the framework's own: a description could hold an earlier one.
  const end = [...system.slice(start).matchAll(TOOLS_END)].at(-1)?.index ?? system.length - start;
  const tools = system
    .slice(start, start + end)
    .split(TOOLS_START)
    .slice(1)
    .map((block) => {
      const [name = '', ...lines] = block.split('\n');
      const text = lines.join('\n');
      const label = text.indexOf('Tool Description: ');
      if (label < 0) return { name: name.trim(), text };
      const description = text.slice(label + 'Tool Description: '.length);
      const parameters = text.slice(0, label);
      const schema = schemaOf(parameters.replace('Tool Arguments:', ''));
      return {
        name: name.trim(),
        text: `${description}\n${parameters}`.trim(),
        ...(schema && { schema }),
      };
    });
  return { instructions: system.slice(0, start) + system.slice(start + end), tools };
}

/** What CrewAI takes as a task's output, of all that the model said. */
export function crewAnswerOf(output: string): string {
  return (output.split('Final Answer:').at(-1) ?? '').trim();
}

/** The outputs of earlier tasks, in the prompt of a later one. */
export function crewContextOf(request: string): string[] {
  const start = request.indexOf(CONTEXT);
  if (start < 0) return [];
  const context = request.slice(start + CONTEXT.length).split(AFTER_CONTEXT, 1)[0] ?? '';
  return context.split('\n\n----------\n\n').flatMap((text) => text.trim() || []);
}

/**
 * A result without the reminder of tools and format that CrewAI appends to some. Only lines that
 * the system prompt already holds are taken off, so a result cannot hide text by posing as one.
 */
export function withoutReminder(result: string, system: string): string {
  const start = result.lastIndexOf(REMINDER);
  if (start < 0 || !system.includes(GOAL)) return result;
  const known = new Set(system.split('\n').map((line) => line.trim()));
  const unknown = result
    .slice(start)
    .split('\n')
    .filter((line) => !known.has(line.trim()));
  return [result.slice(0, start).trimEnd(), ...unknown].join('\n');
}
