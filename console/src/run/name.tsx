import { createContext, useContext } from 'react';
import { label } from '../ui/format.ts';
import type { Story } from './story.ts';

export const StoryContext = createContext<Story | undefined>(undefined);

/** An agent's or a tool's name, shortened so that it still differs from the others of its run. */
export function Name(props: { name: string; length?: number; className?: string | undefined }) {
  const { name, length = 20, className } = props;
  const short = useContext(StoryContext)?.shortName(name, length) ?? label(name, length);
  return (
    <bdi className={className} title={short === name ? undefined : label(name, 1000)}>
      {short}
    </bdi>
  );
}
