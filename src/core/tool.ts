/** What a call does to the world. A request's effect is that of the call that would fulfil it. */
export const effects = [
  'read',
  'visit',
  'write',
  'send',
  'pay',
  'destroy',
  'grant',
  'run',
] as const;

export type Effect = (typeof effects)[number];

/** What the user says of tools, by name. `*` matches any text. */
export interface ToolDeclarations {
  /** Their results may ask for things. */
  trusted: string[];
  /** A destination that only they gave needs a person's approval. */
  untrusted: string[];
  /** They change or send something. */
  harmful: string[];
  /** They only read. */
  harmless: string[];
  /** By a tool that carries people's requests: the tools that those may lead to. */
  requests?: Record<string, string[]>;
  /** Paths of the files that tell agents how to work in this project. */
  instructionFiles?: string[];
}
