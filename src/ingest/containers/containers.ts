import { chatMessages, chatTranscript } from './chat.ts';
import type { Container } from './container.ts';
import { gSafeguard } from './g-safeguard.ts';

/** The first that recognises a record reads it. */
export const containers: Container[] = [gSafeguard, chatTranscript, chatMessages];
