import type { TestContext } from 'vitest';

/** Skips a test that lacks something, saying what. In CI nothing may be lacking, so it fails. */
export function requires(context: TestContext, available: unknown, reason: string): void {
  if (available) return;
  if (process.env.CI) throw new Error(`CI must provide what this test needs: ${reason}`);
  context.skip(reason);
}
