/**
 * Whose text it is, which decides what it may ask for. `requester` is a source that agents were
 * told to serve. `data` is any other tool result, document, memory or tool description.
 */
export type Trust = 'user' | 'operator' | 'requester' | 'agent' | 'data';

/** Whom a value may reach. Whatever is not found to be secret or private is public. */
export type Sensitivity = 'secret' | 'private';

/** The user and the operator may ask for anything, and vouch for the values that they give. */
export function isPrincipal(trust: Trust): boolean {
  return trust === 'user' || trust === 'operator';
}

/** Text that came from outside the system, whether or not it may make requests. */
export function isOutside(trust: Trust): boolean {
  return trust === 'data' || trust === 'requester';
}
