/** What a webhook can be told of. */
export const topics = [
  'alert',
  'incident',
  'approval',
  'block',
  'hold',
  'cut',
  'quarantine',
] as const;

export type Topic = (typeof topics)[number];

/** A cut leaves the agent at work, and needs nobody. */
export const defaultTopics = topics.filter((topic) => topic !== 'cut');
