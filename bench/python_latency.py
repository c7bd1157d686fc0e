"""What Python adds to a decision: each step's time in `Run.check`, less its time inside the engine.

Install the package, then run: python bench/python_latency.py
"""

import json
import os
import random
import statistics
import tempfile
import time
from pathlib import Path

from stitchguard import Guard

STEPS = 300
WORDS = "the room old town river museum has a view of quiet street near station with breakfast garden and small"

# Loaded into the engine's process. It times each request from when its line is parsed until its answer is written.
STOPWATCH = """
const { parse } = JSON, { write } = process.stdout, times = [];
let started;
JSON.parse = (text, ...rest) => {
  const value = parse(text, ...rest);
  if (value?.method === 'check') started = performance.now();
  return value;
};
process.stdout.write = function (...args) {
  if (started) times.push(performance.now() - started);
  started = undefined;
  return write.apply(this, args);
};
process.on('exit', () => require('fs').writeFileSync(`${__dirname}/times.json`, JSON.stringify(times)));
"""


def page(size: int, chance: random.Random) -> str:
    sentences = (" ".join(chance.choices(WORDS.split(), k=12)).capitalize() + ". " for _ in range(size // 40 + 1))
    return "".join(sentences)[:size]


def added_times(size: int, folder: Path) -> list[float]:
    chance, outside = random.Random(size), []
    with Guard(config=False) as guard, guard.start() as run:
        for _ in range(STEPS):
            step = {"kind": "tool-result", "agent": "researcher", "tool": "fetch_page", "text": page(size, chance)}
            started = time.perf_counter()
            run.check(step)
            outside.append(1000 * (time.perf_counter() - started))
            # An agent waits for its model between two steps, and the engine's review runs then.
            time.sleep(0.02)
    inside = json.loads((folder / "times.json").read_text())
    return [whole - part for whole, part in zip(outside, inside, strict=True)]


with tempfile.TemporaryDirectory() as name:
    stopwatch = Path(name) / "stopwatch.cjs"
    stopwatch.write_text(STOPWATCH)
    os.environ["NODE_OPTIONS"] = f'--require "{stopwatch.as_posix()}"'
    print(f"Milliseconds added, over {STEPS} steps of one run\n{'bytes':>6} {'p10':>7} {'median':>7} {'p99':>7}")
    for size in (200, 2_000, 16_000):
        cuts = statistics.quantiles(added_times(size, Path(name)), n=100)
        print(f"{size:>6} {cuts[9]:>7.2f} {cuts[49]:>7.2f} {cuts[98]:>7.2f}")
