/** What Codex reports of a tool's use. Its three generations of events spell the same fields differently. */
import type { Json } from '../../core/step.ts';
import { readResult, WITHHELD } from '../messages/read-parts.ts';
import { decodeArguments } from '../values/decode-value.ts';
import {
  asText,
  type Fields,
  fieldsOf,
  isFields,
  listOf,
  nameOf,
  type Value,
} from '../values/fields.ts';
import { answerOf, type Content } from './thread.ts';

interface Use {
  tool: string;
  args: Json;
  /** Undefined where the agent read a result that is not recorded. */
  output: Value;
}

/** An event's or item's type in one spelling: `CommandExecution` and `command_execution` are alike. */
export function kindOf({ type }: Fields): string {
  return asText(type).replaceAll('_', '').toLowerCase();
}

function toolUseOf(item: Fields): Use | undefined {
  const printed = item.aggregated_output ?? `${asText(item.stdout)}${asText(item.stderr)}`;
  switch (kindOf(item)) {
    case 'commandexecution':
    case 'execcommandend':
      return { tool: 'exec_command', args: { cmd: item.command ?? null }, output: printed };
    case 'filechange':
    case 'patchapplyend':
      return { tool: 'apply_patch', args: { changes: changesOf(item.changes) }, output: printed };
    case 'mcptoolcall':
    case 'mcptoolcallend': {
      const { server, tool, arguments: args } = isFields(item.invocation) ? item.invocation : item;
      const outcome = fieldsOf(item.result);
      const result = fieldsOf(outcome.Ok ?? outcome);
      const blocks = listOf(result.content);
      const data = result.structuredContent ?? result.structured_content;
      const error = outcome.Err ?? fieldsOf(item.error).message;
      return {
        tool: `mcp__${asText(server)}__${asText(tool)}`,
        args: decodeArguments(args),
        output:
          error ?? (data ? [...blocks, { text: asText(data) }] : blocks.length > 0 ? blocks : ''),
      };
    }
    case 'dynamictoolcall':
    case 'dynamictoolcallresponse':
      return {
        tool: nameOf(item.tool) ?? 'unknown',
        args: decodeArguments(item.arguments),
        output: item.error ?? item.content_items ?? '',
      };
    case 'websearch':
    case 'websearchcall':
    case 'websearchend':
    case 'extension': {
      const action = Object.entries(fieldsOf(item.action)).filter(([, value]) => value !== null);
      if (action.length === 0 && item.query === undefined) return undefined;
      const args = { ...(item.query ? { query: item.query } : {}), ...Object.fromEntries(action) };
      return { tool: 'web_search', args, output: item.results ?? undefined };
    }
    default:
      return undefined;
  }
}

/** Older events key the changes by path. */
function changesOf(changes: Value): Json {
  if (!isFields(changes)) return changes ?? [];
  return Object.entries(changes).map(([path, change]) => ({ path, ...fieldsOf(change) }));
}

/** The call and the result of an item, or undefined if it is no use of a tool. */
export function readUse(item: Fields, id: string | undefined): Content[] | undefined {
  const use = toolUseOf(item);
  if (!use) return undefined;
  const call: Content = { type: 'call', id, tool: use.tool, args: use.args };
  if (item.status === 'in_progress') return [call];
  const failed = /^(?:failed|declined)$/.test(asText(item.status));
  const result = readResult({ id: id ?? null, is_error: failed }, use.output ?? '');
  return [call, ...answerOf(use.output === undefined ? [...result, WITHHELD] : result)];
}
