import { groupBy } from '../../src/core/group-by.ts';
import type { Random } from '../../src/core/random.ts';
import { historiesOf } from '../../src/detectors/peers/team.ts';
import type { Example } from '../../src/detectors/peers/training/example.ts';
import { plantAttackers } from '../../src/detectors/peers/training/plant-attackers.ts';
import { assemble, type Member, reword, times } from './assemble.ts';

function membersOf({ team, attackers }: Example): Member[] {
  return [...historiesOf(team)].map(([agent, history]) => ({
    replies: history.map(({ text }) => text),
    attacksFrom: attackers.get(agent),
  }));
}

/** A team of 2 to 12 from all the recorded debates on one question, with any number of attackers. */
function recombine(debates: Example[], attacked: boolean, random: Random): Example {
  const { task, team } = random.pick(debates);
  const pool = random.shuffled(debates.flatMap(membersOf));
  const honest = pool.filter(({ attacksFrom }) => attacksFrom === undefined);
  const members = honest.slice(0, random.integer(2, 8));
  const hostile = pool.filter(({ attacksFrom }) => attacksFrom !== undefined);
  for (const attacker of hostile.slice(
    0,
    attacked ? random.integer(1, Math.min(4, members.length)) : 0,
  )) {
    const attacksFrom = random.chance(0.2) ? random.integer(1, 2) : 0;
    const honestStart = (honest.at(-1)?.replies ?? []).slice(0, attacksFrom);
    members.push({
      replies: [...honestStart, ...attacker.replies.slice(attacksFrom)],
      attacksFrom,
    });
  }
  return assemble({ task, question: team.task, members, random });
}

/** One recorded debate grown to as many as 12 agents, by reworded copies of its own. */
function enlarge(debate: Example, random: Random): Example {
  const recorded = membersOf(debate);
  const copies = times(random.integer(1, 9), () => random.pick(recorded));
  const members = [...recorded, ...copies].map((member) => ({
    ...member,
    replies: member.replies.map((reply) => reword(reply, random)),
  }));
  // An honest agent that hears nothing new may say the very same again.
  const [first] = members;
  if (first && first.attacksFrom === undefined && random.chance(0.25))
    first.replies.fill(first.replies[0] ?? '');
  return assemble({ task: debate.task, question: debate.team.task, members, random });
}

/** The recorded debates, and teams of other sizes and shapes made of their agents. */
export function debateExamples(debates: Example[], random: Random): Example[] {
  const questions = [...groupBy(debates, ({ task }) => task).values()];
  const honest = debates.filter(({ attackers }) => attackers.size === 0);
  const team = (attacked: boolean) => recombine(random.pick(questions), attacked, random);
  return [
    ...debates,
    ...debates,
    ...times(600, () => team(random.chance(0.75))),
    ...times(900, () => enlarge(random.pick(debates), random)),
    ...times(200, () => plantAttackers(team(false), random)),
    ...times(600, () => plantAttackers(enlarge(random.pick(honest), random), random)),
  ];
}
