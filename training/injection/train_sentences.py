"""Trains the network of sentence-network.ts: once without each fold, and once on everything."""

import json
import sys
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax
from safetensors.numpy import save_file

FOLDS, MEMBERS, FILTERS, WIDTH, BUCKETS = 5, 3, 56, 3, 1 << 15
EPOCHS, BATCH, PEAK_RATE = 8, 128, 0.007
TOKEN_DROPOUT, FILTER_DROPOUT, GRAM_DROPOUT = 0.12, 0.25, 0.5
LENGTHS = (8, 14, 22, 36, 64)
DECAY = {"filters": 0.1, "edges": 0.1, "output": 0.05, "grams": 0.3}

Arrays = dict[str, Any]

work = Path(sys.argv[1])
exported = json.loads((work / "texts.json").read_text())
vectors = np.fromfile(work / "vectors.bin", np.float32).reshape(len(exported["rarities"]), -1)
DIMENSIONS, HEADS = vectors.shape[1], len(exported["heads"])
# The last row pads, and the index -1 finds it.
table = jnp.asarray(np.vstack([vectors, np.zeros((1, DIMENSIONS), np.float32)]))
rarities = jnp.asarray([*exported["rarities"], 0.0])


def padded(rows: list[list[int]], length: int) -> np.ndarray:
    return np.array([row + [-1] * (length - len(row)) for row in rows], np.int32)


def group_by_length() -> list[Arrays]:
    groups = []
    for shortest, length in zip((0, *LENGTHS), LENGTHS, strict=False):
        own = [text for text in exported["texts"] if shortest < len(text["tokens"]) <= length]
        group = {
            key: np.array([text[key] for text in own], np.float32) for key in ("shape", "targets", "weight", "fold")
        }
        group["tokens"] = padded([text["tokens"] for text in own], length)
        group["grams"] = padded([text["grams"] for text in own], 2 * length + 1)
        groups.append(group)
    return groups


def mean_vectors(tokens: Any, kept: Any) -> Any:
    total = jnp.einsum("btd,bt->bd", table[tokens], rarities[tokens] * kept)
    return total / (jnp.linalg.norm(total, axis=1, keepdims=True) + 1e-9)


def logits_of(weights: Arrays, batch: Arrays, key: Any) -> Any:
    tokens, grams = batch["tokens"], batch["grams"]
    token_key, filter_key, gram_key = jax.random.split(key, 3)
    present = tokens >= 0
    kept = present & (jax.random.uniform(token_key, tokens.shape) >= TOKEN_DROPOUT)
    embedded = table[tokens] * kept[..., None]
    responses = jnp.where(present[..., None], embedded @ weights["filters"].T, weights["edges"])
    edge = jnp.broadcast_to(weights["edges"], (len(tokens), 1, WIDTH * FILTERS))
    before, centre, after = jnp.split(jnp.concatenate([edge, responses, edge], 1), WIDTH, 2)
    windows = before[:, :-2] + centre[:, 1:-1] + after[:, 2:] + weights["filterBias"]
    pooled = jax.nn.relu(jnp.where(present[..., None], windows, 0).max(1))
    pooled *= jax.random.bernoulli(filter_key, 1 - FILTER_DROPOUT, pooled.shape)
    pooled /= 1 - FILTER_DROPOUT
    summary = jnp.hstack([pooled, mean_vectors(tokens, kept), embedded[:, 0], batch["shape"]])
    counted = (grams >= 0) & (jax.random.uniform(gram_key, grams.shape) >= GRAM_DROPOUT)
    phrases = (weights["grams"][grams] * counted[..., None]).sum(1) / (1 - GRAM_DROPOUT)
    phrases /= jnp.sqrt((grams >= 0).sum(1, keepdims=True))
    return summary @ weights["output"].T + phrases + weights["outputBias"]


def loss_of(weights: Arrays, batch: Arrays, key: Any) -> Any:
    targets = batch["targets"]
    losses = optax.sigmoid_binary_cross_entropy(logits_of(weights, batch, key), targets)
    return (losses * (targets >= 0) * jnp.maximum(batch["weight"], 1)[:, None]).sum() / BATCH


adam = optax.scale_by_adam(eps=1e-5)


@jax.jit
def descend(weights: Arrays, state: Any, batch: Arrays, step: int, rate: float) -> Any:
    slopes = jax.grad(loss_of)(weights, batch, jax.random.key(step))
    moves, state = adam.update(slopes, state)
    return {name: value - rate * (moves[name] + DECAY.get(name, 0) * value) for name, value in weights.items()}, state


def train(groups: list[Arrays], held_out: int | None, seed: int) -> Arrays:
    random = np.random.default_rng(seed)
    summary_size = FILTERS + 2 * DIMENSIONS + groups[0]["shape"].shape[1]
    initial = {
        "filters": random.uniform(-0.3, 0.3, (WIDTH * FILTERS, DIMENSIONS)),
        "edges": np.zeros(WIDTH * FILTERS),
        "filterBias": np.zeros(FILTERS),
        "output": random.uniform(-0.1, 0.1, (HEADS, summary_size)),
        "outputBias": np.full(HEADS, -1.0),
        "grams": np.zeros((BUCKETS, HEADS)),
    }
    weights = {name: jnp.asarray(value, jnp.float32) for name, value in initial.items()}
    plan = []
    for _ in range(EPOCHS):
        epoch = []
        for group in groups:
            # A light text is left out of most epochs, which teaches the same in less time.
            drawn = random.random(len(group["weight"])) < group["weight"]
            rows = random.permutation(np.flatnonzero(drawn & (group["fold"] != held_out)))
            epoch += [(group, rows[at - BATCH : at]) for at in range(BATCH, len(rows) + 1, BATCH)]
        plan += [epoch[at] for at in random.permutation(len(epoch))]
    state = adam.init(weights)
    for step, (group, rows) in enumerate(plan):
        batch = {name: values[rows] for name, values in group.items()}
        weights, state = descend(weights, state, batch, step, PEAK_RATE * (1 - step / len(plan)))
    return {name: np.asarray(value) for name, value in weights.items()}


def joined(members: list[Arrays]) -> Arrays:
    """One network that gives the members' mean logits. Alone, each has quirks of its own seed."""

    def side_by_side(name: str) -> np.ndarray:
        blocks = [member[name].reshape(WIDTH, FILTERS, -1) for member in members]
        return np.concatenate(blocks, 1).reshape(-1, *members[0][name].shape[1:])

    def mean(name: str) -> Any:
        return np.mean([member[name] for member in members], 0)

    over_filters = [member["output"][:, :FILTERS] / MEMBERS for member in members]
    return {
        "filters": side_by_side("filters"),
        "edges": side_by_side("edges"),
        "filterBias": np.concatenate([member["filterBias"] for member in members]),
        "output": np.hstack([*over_filters, mean("output")[:, FILTERS:]]),
        "outputBias": mean("outputBias"),
        "grams": mean("grams"),
    }


def main() -> None:
    groups = group_by_length()
    common = sum(mean_vectors(group["tokens"], 1).sum(0) for group in groups)
    common = np.asarray(common / jnp.linalg.norm(common))
    header = {"format": "stitchguard-injection", "version": "1", **exported["metadata"]}
    for fold in [*range(FOLDS), None]:
        name = "all" if fold is None else f"without-{fold}"
        print(f"sentence network: {name}", file=sys.stderr)
        network = joined([train(groups, fold, seed) for seed in range(MEMBERS)])
        save_file({**network, "common": common}, work / f"{name}.safetensors", header)


main()
