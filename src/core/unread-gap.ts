import type { Gap, GapKind } from './report.ts';

const remedies: Record<GapKind, string> = {
  image: 'Give the agent the text of the image instead',
  audio: 'Give the agent a transcript instead',
  video: 'Give the agent a transcript instead',
  document: 'Give the agent the text of the document instead',
  file: 'Give the agent the text of the file instead',
  language: 'Translate it before the agent reads it',
};

/** The gap for content that an agent was given and the detectors cannot read. */
export function unreadGap(kind: GapKind, message: string): Gap {
  const remedy = `${remedies[kind]}, or accept the risk with "accept: [${kind}]" in the config.`;
  return { kind, message, remedy };
}
