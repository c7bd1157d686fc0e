/**
 * Who wrote a text that Claude Code sends in the user's role. Standing comes from the place of a
 * text in its record, which a tool cannot choose, and never from a tag inside a tool's output.
 */
import { unreadGap } from '../../core/unread-gap.ts';
import { readOwnContent } from '../messages/read-message.ts';
import {
  asText,
  type Fields,
  fieldsOf,
  nameOf,
  rowsOf,
  textsIn,
  type Value,
} from '../values/fields.ts';
import { type Content, outside, requestOf } from './thread.ts';

const [OPEN, CLOSE] = ['<system-reminder>', '</system-reminder>'];
/** What the harness passes on from commands, files and other agents, by how it starts. */
const RELAYED: [string, RegExp][] = [
  ['command', /^<(?:local-command|bash)-std(?:out|err)>/],
  ['notification', /^(?:<(?:task|agent|bash)-notification|\[SYSTEM NOTIFICATION|Background Bash )/],
  ['message', /^<(?:teammate-message|cross-session-message|channel)\b/],
  ['hook', /^(?:\w+(?::\S+)? hook (?:feedback|blocking error|stopped)|P\w+ToolUse\w*:\S+ hook )/],
  [
    'attachment',
    /^(?:<ide_selection>|<new-diagnostics>|<mcp-resource|Result of calling the |The user selected the |Note: .{1,500} was modified|# MCP Server Instructions)/,
  ],
];
const NOTICE =
  /^(?:Caveat: The messages below|<local-command-caveat>|\[Request interrupted by user)/;
/** Attachments that hold only the harness's words, or the instruction files of the user and the project. */
const OPERATORS =
  /^(?:instructions|nested_memory|environment|model|date(?:_change)?|(?:plan|auto|delegate)_mode\w*|(?:dynamic_skill|skill_listing|invoked_skills)|agent_(?:listing_delta|mention)|output_style\w*|remote_session_change|(?:todo|task|verify_plan|critical_system|total_tokens|silent_turn|compaction)_reminder|ultrathink_effort|(?:output_)?token_usage|budget_usd)$/;
/** Attachments that the model is not shown, or that only list names. */
const UNSHOWN =
  /^(?:command_permissions|deferred_tools_\w+|hook_(?:system_message|cancelled|non_blocking_error|permission_decision))$/;
const NUMBERED_LINE = /^ *\d+[\t→]|^$/;

function relayed(text: string): Content[] | undefined {
  const tool = RELAYED.find(([, start]) => start.test(text.trimStart()))?.[0];
  const task = tool === 'notification' ? /<task-id>([\w-]+)</.exec(text)?.[1] : undefined;
  return tool === undefined ? undefined : outside(tool, text, task);
}

/** `isHarness` is set for a text that its record marks as none of the user's typing. */
export function readUserText(text: string, isHarness = false): Content[] {
  const trimmed = text.trim();
  const isReminder = trimmed.startsWith(OPEN);
  const known = relayed(isReminder ? trimmed.slice(OPEN.length) : trimmed);
  if (known) return known;
  const end = isReminder ? trimmed.lastIndexOf(CLOSE) : -1;
  if (end < 0)
    return [{ type: isHarness || NOTICE.test(trimmed) ? 'instructions' : 'input', text }];
  const reminders = trimmed.slice(OPEN.length, end);
  const rest = trimmed.slice(end + CLOSE.length).trim();
  return [...readReminders(reminders), { type: isHarness ? 'instructions' : 'input', text: rest }];
}

/** Relayed text may close its tag and open another, so nothing after it is the operator's. */
function readReminders(text: string): Content[] {
  const blocks = text.split(OPEN).map((block) => block.replace(CLOSE, '').trim());
  const first = blocks.findIndex((block) => relayed(block));
  const own = first < 0 ? blocks : blocks.slice(0, first);
  return [
    ...own.map((block): Content => ({ type: 'instructions', text: block })),
    ...(first < 0 ? [] : (relayed(blocks.slice(first).join('\n')) ?? [])),
  ];
}

/**
 * A tool's result, and apart from it the reminders that the harness put at its end. They are the
 * harness's only on proof: the tool's raw output is on record and lacks the tag, or the tag stands
 * outside the numbered lines of a file.
 */
export function splitResult(
  text: string,
  tool: string | undefined,
  raw: Value,
): [string, Content[]] {
  const at = text.indexOf(`\n${OPEN}`);
  if (at < 0 || !text.trimEnd().endsWith(CLOSE)) return [text, []];
  const [output, tail] = [text.slice(0, at), text.slice(at + 1 + OPEN.length)];
  const { stdout, stderr } = fieldsOf(raw);
  const isProven =
    tool === 'Read'
      ? output.trim() !== '' && output.split('\n').every((line) => NUMBERED_LINE.test(line))
      : tool === 'Bash' &&
        typeof stdout === 'string' &&
        output.trim() ===
          [stdout, asText(stderr)]
            .map((one) => one.trim())
            .join('\n')
            .trim() &&
        fieldsOf(raw).persistedOutputPath === undefined;
  return isProven ? [output.trimEnd(), readReminders(tail)] : [text, []];
}

/** What the harness adds to a turn. A kind that is not known to be the operator's is outside text. */
export function readAttachment({ attachment, rendered }: Fields): Content[] {
  const { type: kind, ...fields } = fieldsOf(attachment);
  const type = nameOf(kind) ?? '';
  if (UNSHOWN.test(type)) return [];
  if (type === 'prompt_snapshot')
    return [{ type: 'instructions', text: textsIn(fields.systemPrompt).join('\n') }];
  if (type === 'queued_command') {
    const isTyped = (nameOf(fields.commandMode) ?? 'prompt') === 'prompt' && isHuman(fields.origin);
    return requestOf(readOwnContent(fields.prompt, false), (text) =>
      isTyped ? readUserText(text) : readRelayed(text),
    );
  }
  const file = fieldsOf(fieldsOf(fields.content).file);
  if (file.base64 !== undefined) {
    const media = fieldsOf(fields.content).type === 'image' ? 'image' : 'document';
    return [{ type: 'media', gap: unreadGap(media, `An attached ${media} was not inspected.`) }];
  }
  if (type.includes('hook')) {
    const text = textsIn([
      fields.content ?? null,
      fields.blockingError ?? null,
      fields.response ?? null,
    ]).join('\n');
    // A hook that runs around a tool may quote that tool's output.
    const isSetUp = /^(?:SessionStart|UserPromptSubmit|SubagentStart)$/.test(
      asText(fields.hookEvent),
    );
    return isSetUp ? [{ type: 'instructions', text }] : outside('hook', text);
  }
  if (!OPERATORS.test(type))
    return outside('attachment', textsIn(file.content ?? fields.snippet ?? fields).join('\n'));
  // A list of tasks repeats what the agent wrote.
  if (/^(?:todo|task)_reminder$/.test(type)) return [];
  const shown = rowsOf(rendered).flatMap(({ content }) => textsIn(content));
  const text = (shown.length > 0 ? shown : textsIn(fields)).join('\n');
  return [{ type: 'instructions', text: text.replaceAll(OPEN, '').replaceAll(CLOSE, '').trim() }];
}

export function isHuman(origin: Value): boolean {
  return /^(?:human|user|sdk|coordinator)?$/.test(asText(fieldsOf(origin).kind));
}

/** A message whose record says that no person sent it. */
export function readRelayed(text: string): Content[] {
  return relayed(text) ?? outside('message', text);
}
