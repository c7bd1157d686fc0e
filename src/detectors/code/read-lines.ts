import type { Step } from '../../core/step.ts';

/** Without the line number, escapes and spacing that a tool may have added. */
function lineKey(line: string): string {
  return line.replace(/^\W{0,20}\d+/, '').replace(/\\t|\W/g, '');
}

/** The lines that agents were given. They are indexed only once a weakness asks for them. */
export class ReadLines {
  readonly #givers = new Map<string, 'user' | 'outside'>();
  #pending: Step[] = [];

  add(step: Step): void {
    this.#pending.push(step);
  }

  giverOf(line: string): 'user' | 'outside' | undefined {
    for (const step of this.#pending) {
      if (step.kind === 'tool-call' || step.kind === 'output') continue;
      if ('from' in step && step.from !== undefined) continue;
      const giver = step.kind === 'input' || step.kind === 'instructions' ? 'user' : 'outside';
      for (const part of step.text.split(/\n|\\n|`|": ?"/)) {
        const key = lineKey(part);
        if (key && !this.#givers.has(key)) this.#givers.set(key, giver);
      }
    }
    this.#pending = [];
    return this.#givers.get(lineKey(line.split('`', 1)[0] ?? ''));
  }
}
