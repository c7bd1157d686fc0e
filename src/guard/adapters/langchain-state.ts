import { BaseMessage, coerceMessageLikeToMessage } from '@langchain/core/messages';
import { isCommand } from '@langchain/langgraph';
import { mapInOrder } from './map-in-order.ts';

export interface Visitor {
  message(message: BaseMessage): Promise<BaseMessage>;
  text(text: string): Promise<string>;
}

function isMessageLike(value: object): boolean {
  return 'role' in value && 'content' in value;
}

/** Plain data, and LangChain's documents, commands and sends. Other objects are left alone. */
function keysOf(value: object): string[] {
  if (isCommand(value)) return ['update', 'goto'];
  if ('lg_name' in value && value.lg_name === 'Send') return ['args'];
  const isPlain = [Object.prototype, null].includes(Object.getPrototypeOf(value));
  return isPlain || 'pageContent' in value ? Object.keys(value) : [];
}

/**
 * Shows the visitor every message and piece of prose in a state or an update. Whatever it leaves
 * unchanged stays the same object.
 */
export async function mapState(
  value: unknown,
  visitor: Visitor,
  seen = new Map<object, unknown>(),
): Promise<unknown> {
  // A single word is an id, a route or a flag.
  if (typeof value === 'string')
    return /\S\s+\S|\P{ASCII}{8}/u.test(value) ? visitor.text(value) : value;
  if (typeof value !== 'object' || value === null) return value;
  // While an object is being mapped it stands for itself, which ends a cycle.
  if (!seen.has(value)) {
    seen.set(value, value);
    seen.set(value, await mapObject(value, visitor, (item) => mapState(item, visitor, seen)));
  }
  return seen.get(value);
}

async function mapObject(
  value: object,
  visitor: Visitor,
  descend: (item: unknown) => Promise<unknown>,
): Promise<unknown> {
  if (BaseMessage.isInstance(value)) return visitor.message(value);
  if (Array.isArray(value) || value instanceof Set || value instanceof Map) {
    const before = [...value];
    const items = await mapInOrder(before, descend);
    if (items.every((item, index) => item === before[index])) return value;
    return Array.isArray(value) ? items : Reflect.construct(value.constructor, [items]);
  }
  if (
    isMessageLike(value) &&
    /^(?:user|human|assistant|ai|system|tool)$/.test(Reflect.get(value, 'role'))
  ) {
    const message = coerceMessageLikeToMessage(value as never);
    const checked = await visitor.message(message);
    return checked === message ? value : { ...value, content: checked.content };
  }
  const changes: [string, PropertyDescriptor][] = [];
  for (const key of keysOf(value)) {
    const [before, after] = [Reflect.get(value, key), await descend(Reflect.get(value, key))];
    if (!Object.is(after, before))
      changes.push([key, { value: after, enumerable: true, writable: true, configurable: true }]);
  }
  if (changes.length === 0) return value;
  const members = { ...Object.getOwnPropertyDescriptors(value), ...Object.fromEntries(changes) };
  return Object.create(Object.getPrototypeOf(value), members);
}
