import { useDeferredValue, useEffect, useMemo, useState } from 'react';
import { type Step, textOf } from '../../../src/core/step.ts';
import { findMatches, type Match, searchPatterns } from '../../../src/report/find-matches.ts';
import { changeQuery, useRoute } from '../ui/route.ts';

const addressDelayMs = 300;

/** The matches in each step that holds the search, by position. A match in its names has no place. */
function searchSteps(steps: Step[], search: string): Map<number, Match[]> | undefined {
  let found: Map<number, Match[]> | undefined;
  for (const pattern of searchPatterns(search)) {
    found = new Map();
    for (const [position, step] of steps.entries()) {
      const matches = findMatches(textOf(step), pattern);
      const names = [step.id, step.agent, 'tool' in step ? step.tool : ''];
      if (matches.length > 0 || names.some((name) => name.search(pattern) >= 0))
        found.set(position, matches);
    }
    if (found.size > 0) break;
  }
  return found;
}

/** The transcript's search. It starts with that of the address, which the list of runs passes on. */
export function useStepSearch(steps: Step[]) {
  const linked = useRoute().query.get('q') ?? '';
  const [text, setText] = useState(linked);
  const settled = useDeferredValue(text);
  const found = useMemo(() => searchSteps(steps, settled), [steps, settled]);
  useEffect(() => {
    const timer = setTimeout(() => changeQuery({ q: text }), addressDelayMs);
    return () => clearTimeout(timer);
  }, [text]);
  return { text, setText, settled, found };
}
