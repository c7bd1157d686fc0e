import { isAttackThreat, scoreBands } from '../core/report.ts';
import type { Judged } from './judge-signal.ts';

// The strongest sign alone stays under C for as long as it is under V. Further signs are rarely
// independent of it, so they count for a third, and only a few count, lest a long run drift upwards.
const firstWeight = 0.9;
const furtherWeight = 0.3;
const exposureWeight = 0.5;
const maxSigns = 4;

function strengthOf({ score, signal }: Judged): number {
  return (score / 100) * (signal.stakes === 'none' ? exposureWeight : 1);
}

/** The same attack rule on another agent is a further sign: the attack has spread. */
function kindOf({ signal, threat }: Judged): string {
  if (signal.stakes === 'none') return 'exposure';
  return isAttackThreat(threat) ? `${signal.rule.id} ${signal.step.agent}` : signal.rule.id;
}

/** The confidence that a run is compromised, from the strongest signs of different kinds. */
export class Confidence {
  /** Strongest first. */
  signs: Judged[] = [];

  add(judged: Judged): void {
    if (judged.suppression || judged.capped) return;
    // A departure that may only be new work is no evidence of an attack.
    if (judged.threat === 'spec-violation' && judged.signal.unsure) return;
    const kind = kindOf(judged);
    const rival = this.signs.find((sign) => kindOf(sign) === kind);
    if (rival && strengthOf(rival) >= strengthOf(judged)) return;
    this.signs = [...this.signs.filter((sign) => sign !== rival), judged]
      .sort((a, b) => strengthOf(b) - strengthOf(a))
      .filter((sign, rank) => rank === 0 || (rank < maxSigns && sign.score >= scoreBands.minor));
  }

  get value(): number {
    let doubt = 1;
    for (const [rank, sign] of this.signs.entries()) {
      doubt *= 1 - strengthOf(sign) * (rank === 0 ? firstWeight : furtherWeight);
    }
    return 100 * (1 - doubt);
  }
}
