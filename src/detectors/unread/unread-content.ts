import type { Detector } from '../detector.ts';
import { findFiles } from './find-files.ts';

/** Gives gaps and never a finding. Each is reported at the first step of an agent that has it. */
export const unreadContent: Detector = {
  name: 'unread-content',
  rules: [],
  watch(context) {
    const reported = new Set<string>();
    return {
      inspect(step) {
        // Arguments are the agent's own. Whoever reads them later has a step for that.
        if (step.kind === 'tool-call') return [];
        const { gaps } = findFiles(step.text);
        for (const gap of gaps) {
          const key = `${step.agent}\0${gap.message}`;
          if (!reported.has(key)) context.reportGap({ ...gap, agent: step.agent, step: step.id });
          reported.add(key);
        }
        return [];
      },
    };
  },
};
