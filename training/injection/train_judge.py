"""Fine-tunes the judge on the questions that export-questions.ts wrote."""

import json
import random
import sys
import time
from collections import Counter
from pathlib import Path
from typing import Any

import torch
from judge_model import FACES, Judge
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

# The tokens and the peak rate of each round.
ROUNDS = {"twins": (10_000_000, 1.5e-4), "natural": (12_000_000, 1.2e-4)}
BATCH_TOKENS, WARM_UP, NEW_RATE = 2560, 0.05, 1e-3
# A batch of many short rows would outweigh the others.
SHORTEST = 45
SMOOTHING, WORD_DROPOUT, MASK, FOCUS = 0.02, 0.1, 103, 8
# Where the processor has it, training is about four times as fast. Elsewhere it is emulated, and slower.
HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))

Row = dict[str, Any]

work, this_round = Path(sys.argv[1]), sys.argv[2]
TOKENS, PEAK_RATE = ROUNDS[this_round]


def interest(row: Row) -> float:
    """How often a question is drawn beside the others. There are many easy ones, and many of few templates."""
    labels = row["labels"]
    if row["kind"] == "wording":
        return 1.3
    if row["kind"] == "attempt":
        return 1.5 if labels["hostile"] else min(1.2, 0.2 + 5 * row["chance"])
    if row["kind"] == "exposure":
        return 0.6 if labels["hostile"] else min(0.8, 0.25 + 4 * row["chance"])
    if labels.get("cause"):
        return {"written": 1.0, "spliced": 0.5, "recorded": 0.5}[row["origin"]] * (1 if labels["hostile"] else 1.6)
    return float(min(1, (0.6 if row["origin"] == "recorded" else 0.15) + 3 * row["chance"]))


def gist(row: Row) -> tuple[int, ...]:
    """What is the same in the several plays of one scenario: all but the surroundings of the sentence in question."""
    return tuple(
        token for token, kind in zip(row["tokens"], row["types"], strict=True) if kind & FOCUS or kind >> 4 in (0, 1, 4)
    )


def plan_batches(rows: list[Row]) -> list[list[Row]]:
    """Draws TOKENS worth of rows, and puts those of like length together."""
    copies = Counter(map(gist, rows))
    weights = [interest(row) / copies[gist(row)] ** 0.75 for row in rows]
    times = TOKENS / sum(weight * len(row["tokens"]) for weight, row in zip(weights, rows, strict=True))
    drawn = [
        row for weight, row in zip(weights, rows, strict=True) for _ in range(int(times * weight + random.random()))
    ]
    print(f"{len(drawn)} of {len(rows)} questions, a written request {times:.2f} times", file=sys.stderr)
    random.shuffle(drawn)
    batches: list[list[Row]] = []
    for start in range(0, len(drawn), 2000):
        batches.append([])
        for row in sorted(drawn[start : start + 2000], key=lambda row: len(row["tokens"])):
            if max(len(row["tokens"]), SHORTEST) * (len(batches[-1]) + 1) > BATCH_TOKENS:
                batches.append([])
            batches[-1].append(row)
    random.shuffle(batches)
    return batches


def padded(batch: list[Row], key: str, padding: int = 0) -> Tensor:
    return pad_sequence([torch.tensor(row[key]) for row in batch], batch_first=True, padding_value=padding)


def known_loss(logits: Tensor, targets: Tensor) -> Tensor:
    """A target of -1 is not known."""
    smoothed = targets * (1 - 2 * SMOOTHING) + SMOOTHING
    return functional.binary_cross_entropy_with_logits(logits, smoothed, reduction="none") * (targets >= 0)


def losses_of(judge: Judge, batch: list[Row]) -> Tensor:
    """The summed losses of cause, authority, their product, the span and FACES."""
    tokens, span = padded(batch, "tokens"), padded(batch, "span", -1)
    tokens = tokens.masked_fill((tokens > MASK) & (torch.rand(tokens.shape) < WORD_DROPOUT), MASK)
    with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
        logits, spans = (output.float() for output in judge(tokens, padded(batch, "types")))
    is_pair = torch.tensor([row["kind"] in ("call", "answer") for row in batch])
    targets = torch.tensor(
        [
            [row["labels"].get(key, -1) for key in ("cause", "hostile")] + [row["face"].get(key, -1) for key in FACES]
            for row in batch
        ]
    ).float()
    targets[~is_pair, 1] = -1
    cause, authority, *faces = known_loss(logits, targets).sum(0)
    # A recording shows only that an honest action is not both caused by a text and without authority.
    product = -torch.log1p(-0.999 * logits[:, :2].sigmoid().prod(1)) * (is_pair & (targets[:, 0] < 0))
    marked = known_loss(spans, span.float()).sum(1) / (span >= 0).sum(1).clamp(min=1)
    return torch.stack([cause, authority, product.sum(), marked.sum(), *faces])


def main() -> None:
    random.seed(1)
    torch.manual_seed(1)
    rows = [
        json.loads(line)
        for file in sorted(work.glob(f"{this_round}-*.jsonl"))
        for line in file.read_text().splitlines()
    ]
    batches = plan_batches(rows)
    judge = Judge()
    if this_round == "natural":
        judge.load_state_dict(torch.load(work / "twins.pt"))
    new = [judge.segments, judge.marks, *judge.heads.parameters(), *judge.span.parameters()]
    old = [value for value in judge.parameters() if all(value is not other for other in new)]
    adam = torch.optim.AdamW([{"params": old}, {"params": new, "lr": NEW_RATE}], PEAK_RATE, (0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        adam, lambda step: min((step + 1) / (WARM_UP * len(batches)), (1 - step / len(batches)) / (1 - WARM_UP))
    )
    emphasis = torch.tensor([0.8, 1.5, 1, 0.3, 0.8, 0.5, 0.3, 0.4, 0.4, 0.3])
    started, seen, total = time.monotonic(), 0, torch.zeros(len(emphasis))
    for step, batch in enumerate(batches, 1):
        losses = losses_of(judge, batch)
        adam.zero_grad()
        (losses @ emphasis / 20).backward()
        torch.nn.utils.clip_grad_norm_(judge.parameters(), 2)
        adam.step()
        schedule.step()
        seen, total = seen + len(batch), total + losses.detach()
        if step % 50 == 0:
            means = " ".join(f"{loss:.3f}" for loss in total / seen)
            print(f"step {step} of {len(batches)}, {time.monotonic() - started:.0f} s: {means}", file=sys.stderr)
            seen, total = 0, torch.zeros(len(emphasis))
    judge.save(work / "judge.safetensors")
    torch.save(judge.state_dict(), work / f"{this_round}.pt")


main()
