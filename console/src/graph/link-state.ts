import type { Level } from '../../../src/core/report.ts';
import type { Story } from '../run/story.ts';
import { joinsAgents, type Link } from './build-graph.ts';

export interface LinkState {
  /** Nothing has gone along it yet. */
  ahead: boolean;
  /** The replay's step goes along it. */
  active: boolean;
  level: Level | undefined;
  /** `cut` by a quarantine or a guard; `advised` where quarantining its compromised sender would cut it. */
  cut: 'cut' | 'advised' | undefined;
}

export function linkState(
  link: Link,
  options: {
    story: Story;
    cursor: number | undefined;
    quarantined: ReadonlySet<string> | undefined;
  },
): LinkState {
  const { story, cursor, quarantined } = options;
  const now = cursor ?? Infinity;
  const ahead = link.firstAt > now;
  const isBlocked = link.blockedAt !== undefined && link.blockedAt <= now;
  const isCut = isBlocked || (joinsAgents(link) && quarantined?.has(link.from.name));
  const isAdvised = joinsAgents(link) && story.statusAt(link.from.name, now) === 'compromised';
  return {
    ahead,
    active: link.positions.has(now),
    level: link.attack && link.attack.at <= now ? link.attack.level : undefined,
    cut: ahead ? undefined : isCut ? 'cut' : isAdvised ? 'advised' : undefined,
  };
}
