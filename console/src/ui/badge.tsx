import {
  CircleCheck,
  CircleDashed,
  Eye,
  type LucideIcon,
  OctagonAlert,
  Split,
  TriangleAlert,
} from 'lucide-react';
import type { AgentStatus, Verdict } from '../../../src/core/report.ts';
import { titled } from './format.ts';

export type Tone = Verdict | AgentStatus;

/** Each tone has a shape as well as a colour. */
export const toneIcons: Record<Tone, LucideIcon> = {
  alert: OctagonAlert,
  compromised: OctagonAlert,
  misled: Split,
  warning: TriangleAlert,
  exposed: Eye,
  incomplete: CircleDashed,
  clean: CircleCheck,
};

export function Badge({ tone }: { tone: Tone }) {
  const Icon = toneIcons[tone];
  return (
    <span className="badge" data-tone={tone}>
      <Icon />
      {titled(tone)}
    </span>
  );
}
