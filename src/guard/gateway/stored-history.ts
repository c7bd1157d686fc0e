/**
 * With the Responses API the provider may hold the history, and in it the reply as the model gave
 * it. After we changed that reply, the client's next request must be made to fit it again.
 */
import { asText, type Fields, fieldsOf, nameOf } from '../../ingest/values/fields.ts';
import { isCall, plainText, typeOf } from './items.ts';
import { ownIdPrefix } from './responses.ts';

/** The id of the stored response or conversation that a request continues. */
export function storedIdOf({ previous_response_id, conversation }: Fields): string | undefined {
  return nameOf(previous_response_id, conversation, fieldsOf(conversation).id);
}

/** The provider refuses to go on until each call that it holds has a result. */
export function resultFor(call: Fields, refusal: string): Fields {
  const [type, call_id] = [typeOf(call), call.call_id ?? null];
  if (type === 'mcp_approval_request') {
    const approval_request_id = call.id ?? null;
    return { type: 'mcp_approval_response', approval_request_id, approve: false, reason: refusal };
  }
  const result = { type: `${type}_output`, call_id, output: refusal };
  if (type === 'apply_patch_call') return { ...result, status: 'failed' };
  if (type !== 'shell_call') return result;
  return {
    ...result,
    output: [{ stdout: '', stderr: refusal, outcome: { type: 'exit', exit_code: 1 } }],
  };
}

const isOurs = (item: Fields | undefined): boolean => asText(item?.id).startsWith(ownIdPrefix);

/**
 * The provider knows no message of ours by its id, and refuses a reasoning item without the item
 * that followed it, and the other way round. Items without ids are not held to that.
 */
export function withoutOwnIds(items: Fields[], written: Map<string, string>): Fields[] {
  if (!items.some(isOurs)) return items;
  let isAfterOurs = false;
  return items.flatMap((item, at): Fields[] => {
    const { id, ...unnamed } = item;
    isAfterOurs = isOurs(item) || (isAfterOurs && isCall(item));
    if (isOurs(item)) {
      const content = plainText(item.content) || written.get(asText(id));
      return content ? [{ role: 'assistant', content }] : [];
    }
    if (isAfterOurs && item.call_id) return [unnamed];
    const isReasoning = item.type === 'reasoning' || asText(id).startsWith('rs_');
    return isReasoning && isOurs(items[at + 1]) ? [] : [item];
  });
}
