import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { buildGraph } from '../graph/build-graph.ts';
import { changeQuery, useRoute } from '../ui/route.ts';
import type { Listed, Story } from './story.ts';

const stepMs = 650;
const addressDelayMs = 300;

interface Move {
  scroll?: boolean;
  focus?: boolean;
  /** Scrolls the page to the transcript too, where the panels stand one below another. */
  jump?: boolean;
}

/** What the reader is looking at. Every panel of a run follows it. */
export function useViewer(story: Story) {
  const linkedStep = useRoute().query.get('step') ?? undefined;
  // Steps and findings are held by id, since late spans move their positions.
  const [step, setStep] = useState(linkedStep);
  const inAddress = useRef(linkedStep);
  const [findingKey, setFindingKey] = useState(() => story.findingAt(linkedStep)?.key);
  const [agent, setAgent] = useState<string>();
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const [reveal, setReveal] = useState<(Move & { position: number }) | undefined>(() => {
    const position = story.positionOf(linkedStep);
    return position === undefined ? undefined : { position, jump: true };
  });
  const graph = useMemo(() => buildGraph(story), [story]);

  const finding = story.findings.find(({ key }) => key === findingKey) ?? story.findings[0];
  const trail = useMemo(() => story.trailOf(finding), [story, finding]);
  const cursor = story.positionOf(step);
  const last = story.steps.length - 1;

  function moveTo(wanted: number, { scroll = true, ...move }: Move = {}): void {
    const position = Math.max(0, Math.min(last, wanted));
    setStep(story.steps[position]?.id);
    if (scroll) setReveal({ position, ...move });
  }

  const advance = useEffectEvent((steps: number) => {
    const next = (cursor ?? -1) + steps;
    moveTo(next);
    if (next >= last) setPlaying(false);
  });
  useEffect(() => {
    if (!playing) return;
    const steps = Math.ceil(speed / 8);
    const timer = setInterval(() => advance(steps), (stepMs * steps) / speed);
    return () => clearInterval(timer);
  }, [playing, speed]);

  useEffect(() => {
    const timer = setTimeout(() => {
      inAddress.current = step;
      changeQuery({ step });
    }, addressDelayMs);
    return () => clearTimeout(timer);
  }, [step]);

  const followLink = useEffectEvent((linked: string | undefined) => {
    const position = story.positionOf(linked);
    if (linked === inAddress.current || position === undefined) return;
    setPlaying(false);
    setFindingKey(story.findingAt(linked)?.key ?? findingKey);
    moveTo(position, { jump: true });
  });
  useEffect(() => followLink(linkedStep), [linkedStep]);

  return {
    story,
    graph,
    finding,
    /** The positions of the chosen finding's evidence. */
    trail,
    /** The step that the replay has reached. Without one, the whole run is shown. */
    cursor,
    agent,
    playing,
    speed,
    /** The step that the transcript was last asked to show. */
    reveal,
    setAgent,
    setSpeed,
    goTo(position: number, options?: Move): void {
      setPlaying(false);
      moveTo(position, options);
    },
    choose(chosen: Listed, at?: number): void {
      setFindingKey(chosen.key);
      setPlaying(false);
      const position = at ?? story.positionOf(chosen.step) ?? story.trailOf(chosen)[0];
      if (position !== undefined) moveTo(position);
    },
    togglePlay(): void {
      if (!playing && (cursor ?? last) === last) moveTo(0);
      setPlaying(!playing && last > 0);
    },
    showWholeRun(): void {
      setPlaying(false);
      setStep(undefined);
      setAgent(undefined);
    },
  };
}

export type Viewer = ReturnType<typeof useViewer>;
