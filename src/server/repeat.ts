export interface Repeater {
  /** Runs the work now, or again as soon as it ends. */
  wake(): void;
  stop(): Promise<void>;
}

/** Does the work at once and then after every pause, never twice at a time. */
export function repeat(options: {
  pauseMs: number;
  work(): Promise<unknown>;
  onError(error: unknown): void;
}): Repeater {
  let isStopped = false;
  let isWoken = false;
  let endPause = (): void => {};
  const running = (async () => {
    while (!isStopped) {
      isWoken = false;
      let pauseMs = options.pauseMs;
      try {
        await options.work();
        if (isWoken) pauseMs = 0;
      } catch (error) {
        options.onError(error);
        pauseMs = Math.max(pauseMs, 1000);
      }
      if (isStopped) return;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, pauseMs);
        endPause = () => {
          clearTimeout(timer);
          setImmediate(resolve);
        };
      });
    }
  })();
  return {
    wake() {
      isWoken = true;
      endPause();
    },
    stop() {
      isStopped = true;
      endPause();
      return running;
    },
  };
}
