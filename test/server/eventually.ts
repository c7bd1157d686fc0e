import { setTimeout } from 'node:timers/promises';

/** The first answer that is neither false nor undefined. */
export async function eventually<T>(
  ask: () => T | false | undefined | Promise<T | false | undefined>,
  patienceMs = 90_000,
): Promise<T> {
  const deadline = Date.now() + patienceMs;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer !== false && answer !== undefined) return answer;
    await setTimeout(25);
  }
  throw new Error(`gave up waiting for ${ask}`);
}
