import { textTerms } from '../vocabulary.ts';
import { NameIndex } from './name-index.ts';

/** Stands in a list of tools for those whose names could not be told. It matches any name. */
export const unknownTools = '{unknown}';

/** A tool's name without the prefix that a model provider or an MCP client gave it. */
export function withoutNamespace(tool: string): string {
  return tool.replace(textTerms.toolNamespace.pattern, '');
}

/** A test of whether a called tool is among these. */
export function toolList(names: string[]): (tool: string) => boolean {
  const index = new NameIndex(names.map((name) => [name, true] as const));
  return (tool) => (index.get(tool) ?? index.get(withoutNamespace(tool))) === true;
}

/** The same for names in a policy, where `*` matches any text. */
export function patternList(names: string[]): (tool: string) => boolean {
  if (names.length === 0) return () => false;
  return toolList(names.map((name) => name.replaceAll('*', '{any}')));
}
