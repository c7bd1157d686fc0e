"""Trains the sentence network of src/models/sentences.

Each member leaves one fold out, and so gives unbiased facts about it. The shipped network is their mean.
"""

import json
import sys
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn import functional

FOLDS, FILTERS, WIDTH, BUCKETS = 5, 48, 3, 1 << 15
EPOCHS, BATCH, PEAK_RATE = 5, 256, 0.009
TOKEN_DROPOUT, FILTER_DROPOUT, GRAM_DROPOUT = 0.12, 0.25, 0.5
LENGTHS = (8, 14, 22, 36, 64)
NUMBERS = ("shape", "targets", "weight", "fold")
DECAY = {"filters": 0.1, "edges": 0.1, "output": 0.05, "grams": 0.3}

Tensors = dict[str, Tensor]

work = Path(sys.argv[1])
exported = json.loads((work / "texts.json").read_text())
vectors = torch.from_numpy(np.fromfile(work / "vectors.bin", np.float32)).reshape(len(exported["rarities"]), -1)
DIMENSIONS, HEADS = vectors.shape[1], len(exported["heads"])
# The last row pads, and the index -1 finds it.
table = torch.vstack([vectors, torch.zeros(1, DIMENSIONS)])
rarities = torch.tensor([*exported["rarities"], 0.0])


def padded(rows: list[list[int]], length: int) -> Tensor:
    return torch.tensor([row + [-1] * (length - len(row)) for row in rows])


def group_by_length() -> list[Tensors]:
    texts = exported["texts"]
    groups = []
    for shortest, length in zip((0, *LENGTHS), LENGTHS, strict=False):
        own = [text for text in texts if shortest < len(text["tokens"]) <= length]
        group = {key: torch.tensor([text[key] for text in own]).float() for key in NUMBERS}
        group["tokens"] = padded([text["tokens"] for text in own], length)
        group["grams"] = padded([text["grams"] for text in own], 2 * length + 1)
        groups.append(group)
    return groups


def mean_vectors(tokens: Tensor, embedded: Tensor) -> Tensor:
    return functional.normalize(torch.einsum("btd,bt->bd", embedded, rarities[tokens]))


def logits_of(weights: Tensors, batch: Tensors) -> Tensor:
    tokens, grams = batch["tokens"], batch["grams"]
    present = (tokens >= 0)[..., None]
    embedded = table[tokens] * (torch.rand(*tokens.shape, 1) >= TOKEN_DROPOUT)
    responses = torch.where(present, embedded @ weights["filters"].T, weights["edges"])
    edge = weights["edges"].expand(len(tokens), 1, -1)
    before, centre, after = torch.cat([edge, responses, edge], 1).chunk(WIDTH, 2)
    windows = before[:, :-2] + centre[:, 1:-1] + after[:, 2:] + weights["filterBias"]
    pooled = functional.dropout((windows * present).max(1).values.relu(), FILTER_DROPOUT)
    summary = torch.hstack([pooled, mean_vectors(tokens, embedded), embedded[:, 0], batch["shape"]])
    counted = functional.dropout((grams >= 0).float(), GRAM_DROPOUT)
    phrases = functional.embedding_bag(grams.clamp(min=0), weights["grams"], mode="sum", per_sample_weights=counted)
    return summary @ weights["output"].T + phrases / (grams >= 0).sum(1, keepdim=True).sqrt() + weights["outputBias"]


def loss_of(weights: Tensors, batch: Tensors) -> Tensor:
    targets = batch["targets"]
    losses = functional.binary_cross_entropy_with_logits(logits_of(weights, batch), targets, reduction="none")
    return (losses * (targets >= 0) * batch["weight"].clamp(min=1)[:, None]).sum() / BATCH


def train(left_out: int) -> Tensors:
    torch.manual_seed(left_out)
    summary_size = FILTERS + 2 * DIMENSIONS + groups[0]["shape"].shape[1]
    weights = {
        "filters": torch.empty(WIDTH * FILTERS, DIMENSIONS).uniform_(-0.3, 0.3),
        "edges": torch.zeros(WIDTH * FILTERS),
        "filterBias": torch.zeros(FILTERS),
        "output": torch.empty(HEADS, summary_size).uniform_(-0.1, 0.1),
        "outputBias": torch.full((HEADS,), -1.0),
        "grams": torch.zeros(BUCKETS, HEADS),
    }
    plan = []
    for _ in range(EPOCHS):
        epoch = []
        for group in groups:
            # A light text is left out of most epochs, which teaches the same in less time.
            drawn = (torch.rand(len(group["weight"])) < group["weight"] * (group["fold"] != left_out)).nonzero()[:, 0]
            epoch += [(group, rows) for rows in drawn[torch.randperm(len(drawn))].split(BATCH)]
        plan += [epoch[at] for at in torch.randperm(len(epoch))]
    decayed = [
        {"params": [value.requires_grad_()], "weight_decay": DECAY.get(key, 0)} for key, value in weights.items()
    ]
    adam = torch.optim.AdamW(decayed, PEAK_RATE, eps=1e-5, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(adam, 1, 0, len(plan))
    for group, rows in plan:
        adam.zero_grad()
        loss_of(weights, {key: values[rows] for key, values in group.items()}).backward()
        adam.step()
        schedule.step()
    return {key: value.detach() for key, value in weights.items()}


def joined(members: list[Tensors]) -> Tensors:
    """One network that gives the members' mean logits. Alone, each has quirks of its own seed."""

    def side_by_side(key: str) -> Tensor:
        blocks = [member[key].reshape(WIDTH, FILTERS, -1) for member in members]
        return torch.cat(blocks, 1).reshape(-1, *members[0][key].shape[1:])

    def mean(key: str) -> Tensor:
        return torch.stack([member[key] for member in members]).mean(0)

    over_filters = [member["output"][:, :FILTERS] / len(members) for member in members]
    return {
        "filters": side_by_side("filters"),
        "edges": side_by_side("edges"),
        "filterBias": torch.cat([member["filterBias"] for member in members]),
        "output": torch.hstack([*over_filters, mean("output")[:, FILTERS:]]),
        "outputBias": mean("outputBias"),
        "grams": mean("grams"),
    }


def train_member(left_out: int) -> None:
    save(train(left_out), f"fold-{left_out}")


def save(network: Tensors, name: str) -> None:
    header = {"format": "stitchguard-injection", "version": "1", **exported["metadata"]}
    save_file({**network, "common": common}, work / f"{name}.safetensors", header)


torch.set_num_threads(1)
groups = group_by_length()
common = functional.normalize(
    sum(mean_vectors(group["tokens"], table[group["tokens"]]).sum(0) for group in groups), dim=0
)
with get_context("fork").Pool(2) as pool:
    pool.map(train_member, range(FOLDS), 1)
save(joined([load_file(work / f"fold-{fold}.safetensors") for fold in range(FOLDS)]), "all")
