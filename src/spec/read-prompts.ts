import { shortened } from '../core/phrases.ts';
import type { AgentSpec, TaskSpec } from '../core/spec.ts';

const maxLength = 1000;
const goalMark = '\nYour personal goal is: ';
const criteriaMark = /\s*This is the expect(?:ed)? criteria for your final answer: /;
const taskEnd =
  /\n+(?:you MUST return the actual|This is the context you're working with|Begin! This is)/i;

function tidy(text: string | undefined): string | undefined {
  return shortened(text ?? '', maxLength) || undefined;
}

/** What a system prompt says of its agent. CrewAI's default one gives all three parts. */
export function readSystemPrompt(
  prompt: string,
  agent: string,
): Pick<AgentSpec, 'role' | 'goal' | 'backstory'> {
  const text = prompt.trimStart();
  const named = `You are ${agent.trim()}`;
  const opening = text.startsWith(named)
    ? named
    : /^You are [^.\n]{1,120}(?=[.\n])/.exec(text)?.[0];
  const role =
    opening === named ? undefined : tidy(opening?.replace(/^You are (?:an? |the )?/, ''));
  const goalAt = text.indexOf(goalMark);
  if (!opening || goalAt < 0) return { role, goal: tidy(text) };
  const [goal] = text
    .slice(goalAt + goalMark.length)
    .split(/\nYou ONLY have|\nTo give my best|\n\n/, 1);
  const backstory = text.slice(opening.length, goalAt).replace(/^\s*\./, '');
  return { role, goal: tidy(goal), backstory: tidy(backstory) };
}

/** The task in a CrewAI task prompt. */
export function readTaskPrompt(prompt: string): TaskSpec | undefined {
  const opening = /^\s{0,8}Current Task: /.exec(prompt)?.[0];
  if (!opening) return undefined;
  const [task = ''] = prompt.slice(opening.length, 20_000).split(taskEnd, 1);
  const [description, expected] = task.replace(/\s+/g, ' ').split(criteriaMark, 2);
  return { description: tidy(description) ?? '', expectedOutput: tidy(expected) };
}
