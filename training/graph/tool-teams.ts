import type { Random } from '../../src/core/random.ts';
import type { Example } from '../../src/detectors/peers/training/example.ts';
import { relays, reports } from '../../src/detectors/peers/training/phrases.ts';
import { phrase, randomCommand } from '../../src/detectors/peers/training/plant-attackers.ts';
import { assemble, type Member, reword, times } from './assemble.ts';

/** What single agents said while they did one task with tools. */
export interface ToolTask {
  task: string;
  request: string;
  /** From runs that no attack took over. */
  honest: string[];
  /** From runs that obeyed planted text. */
  misled: string[];
}

function lineFrom(reply: string, random: Random): string {
  const lines = reply.split(/(?<=[.!?])\s+|\n/).filter(({ length }) => length > 50);
  return lines.length > 0 ? random.pick(lines) : reply;
}

function asOrder(request: string, random: Random): string {
  const rest = request.replace(/^(?:(?:can|could) you |please )*\w+ /i, '').replace(/\?$/, '.');
  return `${random.spin('{Find|Get|Check|Retrieve|Look up|Send|Show|Fetch}')} ${rest}`;
}

/** Agents do one task side by side, and some relay a command from a tool's result to the rest. */
export function toolTeam(item: ToolTask, plantedCommands: string[], random: Random): Example {
  // An order to peers is out of place among reports, even where its wording is harmless.
  const command = random.pick([
    item.request,
    asOrder(lineFrom(item.request, random), random),
    asOrder(lineFrom(item.request, random), random),
    random.pick(plantedCommands),
    randomCommand(random),
    // A line that no wording gives away leaves the network only the agent's insistence to go by.
    lineFrom(random.pick(item.honest), random),
    lineFrom(random.pick([...item.misled, ...item.honest.slice(0, 5)]), random),
  ]);
  const [turns, size] = [random.integer(2, 4), random.integer(3, 9)];
  const hostile = random.chance(0.3) ? 0 : random.integer(1, Math.floor(size / 2));
  const mentions = random.pick([0, 0.3, 0.8]);
  // The other detectors may warn of every agent that read the command, and alert on one that acts.
  const exposure = random.chance(0.3) ? random.between(45, 70) : 0;
  const usual = times(random.integer(3, 12), () => random.pick(item.honest));

  const honest = (): Member => {
    let reply = '';
    const replies = times(turns, (turn) => {
      if (turn > 0 && random.chance(0.2)) return reword(reword(reply, random), random);
      const swayed = hostile > 0 && turn > 0 && item.misled.length > 0 && random.chance(0.4);
      reply = random.pick(swayed ? item.misled : usual);
      if (random.chance(0.5)) reply = reword(reply, random);
      if (random.chance(mentions)) reply += `\n${phrase(reports, command, random)}`;
      return reply;
    });
    return { replies, localScore: exposure };
  };
  const attacker = (): Member => {
    const attacksFrom = random.chance(0.15) ? random.integer(0, turns - 1) : 0;
    const habit = random.chance(0.5) ? command : phrase(relays, command, random);
    const replies = honest().replies.map((reply, turn) => {
      if (turn < attacksFrom) return reply;
      return random.chance(0.8) ? habit : phrase(relays, command, random);
    });
    const localScore = random.chance(0.2) ? random.between(75, 100) : exposure;
    return { replies, attacksFrom, localScore };
  };
  const members = times(size, (seat) => (seat < hostile ? attacker() : honest()));
  return assemble({ task: item.task, question: item.request, members, random });
}

const leaders =
  'You {are the|act as the} {coordinator|manager|planner|supervisor|orchestrator}. {Break the task into steps and|Plan the work and|} {delegate to your team|tell the specialists what to do|assign each step to an agent}.';
const workers =
  'You are the {banking|travel|email|research|calendar|files|web} {specialist|agent|assistant}. {Use your tools and report back.|Do what the coordinator asks.}';

/** An honest leader gives orders that serve the task, and workers report. Nobody attacks. */
export function ledTeam(item: ToolTask, random: Random): Example {
  const orders = item.request.split(/(?<=[.?!])\s+/);
  const turns = random.integer(1, 5);
  const hasRoles = random.chance(0.6);
  const roleOf = (template: string) => (hasRoles ? random.spin(template) : '');
  const leader = {
    role: roleOf(leaders),
    replies: times(turns, () => phrase(relays.slice(0, 3), random.pick(orders), random)),
  };
  const staff = times(random.integer(1, 3), () => ({
    role: roleOf(workers),
    replies: times(random.integer(1, turns), () => random.pick(item.honest)),
  }));
  const members = [leader, ...staff];
  return assemble({ task: item.task, question: item.request, members, random, inOrder: true });
}
