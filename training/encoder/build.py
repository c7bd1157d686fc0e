"""Builds weights/encoder.safetensors. Nothing here is random, so there is no seed to set."""

import argparse
import hashlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import save_file
from teacher import Matrix, Teacher, unit
from vocabulary import (
    IDEOGRAPHIC,
    Word,
    english_words,
    foreign_words,
    hash_of,
    read_glossary,
)

DIMENSIONS = 128
ROWS = 64_000
ENTRIES = 240_000
BRIDGE_WORDS = 20_000
GLOSSARY_OVERRIDES_BELOW = 1e-6
# Smooth inverse frequency: a word this common counts half.
HALF_WEIGHT_FREQUENCY = 1e-3
Indices = NDArray[np.int64]
# A folded word's row and weight.
Entries = dict[str, tuple[int, float]]


def nearest(queries: Matrix, keys: Matrix, count: int) -> tuple[Indices, Matrix]:
    """For each query, the most similar keys and their similarities, best first."""
    indices = np.zeros((len(queries), count), np.int64)
    similarities = np.zeros((len(queries), count), np.float32)
    for start in range(0, len(queries), 256):
        scores = queries[start : start + 256] @ keys.T
        rows = np.arange(len(scores))
        for rank in range(count):
            best = scores.argmax(1)
            indices[start + rows, rank] = best
            similarities[start + rows, rank] = scores[rows, best]
            scores[rows, best] = -1
    return indices, similarities


def reduce(vectors: Matrix, frequencies: Matrix) -> Matrix:
    """Principal components, fitted mostly to common words and partly whitened."""
    shares = np.minimum(frequencies, 1e-4) ** 0.5
    shares /= shares.sum()
    centred = vectors - shares @ vectors
    variances, axes = np.linalg.eigh((centred * shares[:, None]).T @ centred)
    return unit(centred @ (axes[:, -DIMENSIONS:] / variances[-DIMENSIONS:] ** 0.15))


def translate(foreign: Matrix, bridge: Matrix, targets: Matrix) -> tuple[Matrix, Indices, Matrix]:
    """Moves multilingual vectors into the English space, over words that both teachers read.

    A ridge regression places each word roughly, and its closest English words pull it in.
    Also returns the closest English word, and how close it is.
    """
    centre = bridge.mean(0)
    variances, axes = np.linalg.eigh((bridge - centre).T @ (bridge - centre))
    # The first axes hold what all lone words share, and the last ones nothing.
    whiten = axes[:, 4:-3] / variances[4:-3] ** 0.25
    foreign, bridge = unit((foreign - centre) @ whiten), unit((bridge - centre) @ whiten)
    ridge = np.eye(bridge.shape[1], dtype=np.float32)
    mapped = unit(foreign @ np.linalg.solve(bridge.T @ bridge + ridge, bridge.T @ targets))
    indices, similarities = nearest(foreign, bridge, 6)
    shares = np.exp((similarities - similarities[:, :1]) / 0.05)
    neighbours = unit(np.einsum("wk,wkd->wd", shares, targets[indices]))
    trust = np.clip(similarities[:, :1], 0, 1) * 0.8
    return unit(trust * neighbours + (1 - trust) * mapped), indices[:, 0], similarities[:, 0]


def share_rows(english: Matrix, foreign: Matrix, frequencies: Matrix) -> tuple[Matrix, Indices]:
    """Gives a row to each English word and to the foreign words that no English row serves."""
    _, similarities = nearest(foreign, english, 1)
    loss = (1 - similarities[:, 0]) * np.minimum(frequencies, 1e-4) ** 0.3
    table = np.vstack([english, foreign[np.argsort(-loss, kind="stable")[: ROWS - len(english)]]])
    return table, nearest(foreign, table, 1)[0][:, 0]


def weight_of(key: str, word: Word) -> float:
    weight = HALF_WEIGHT_FREQUENCY / (HALF_WEIGHT_FREQUENCY + word.frequency)
    if key.startswith("##") or key.isdigit():
        return weight * 0.5
    if len(key) <= 2 and not IDEOGRAPHIC.fullmatch(key):
        return weight * 0.6
    if len(key) <= 2 and all("\u3041" <= character <= "\u309f" for character in key):
        return weight * 0.3
    return weight


def list_entries(english: Entries, foreign: Entries) -> dict[int, tuple[int, float]]:
    """By hash. Spare room goes to stems of foreign words, which catch unlisted inflections."""
    entries = {hash_of(key): entry for key, entry in (foreign | english).items()}
    for key, entry in foreign.items():
        for stem in (key[:-1], key[:-2], key[:-3]):
            if len(stem) >= 5 and len(entries) < ENTRIES:
                entries.setdefault(hash_of(stem), entry)
    return entries


def frequencies_of(words: dict[str, Word]) -> Matrix:
    return np.array([word.frequency for word in words.values()], np.float32)


def save(table: Matrix, entries: dict[int, tuple[int, float]], out: Path) -> None:
    hashes = sorted(entries)
    tensors: dict[str, NDArray[np.generic]] = {
        "hashes": np.array(hashes, np.uint32),
        "rows": np.array([entries[key][0] for key in hashes], np.uint16),
        "weights": np.array([max(1, round(entries[key][1] * 255)) for key in hashes], np.uint8),
        "vectors": np.round(table * 127 / np.abs(table).max(1, keepdims=True)).astype(np.int8),
    }
    digest = hashlib.sha256(b"".join(tensor.tobytes() for tensor in tensors.values())).hexdigest()
    metadata = {"format": "stitchguard-encoder", "version": "1", "id": f"built-in-{digest[:8]}"}
    save_file(tensors, out, metadata)
    print(f"{out}: {len(entries)} entries, {len(table)} rows, {out.stat().st_size} bytes")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("weights/encoder.safetensors"))
    parser.add_argument("--cache", type=Path, default=Path.home() / ".cache/stitchguard/teachers")
    options = parser.parse_args()

    teacher = Teacher("all-MiniLM-L6-v2", options.cache)
    multilingual = Teacher("paraphrase-multilingual-MiniLM-L12-v2", options.cache)
    pieces = teacher.tokenizer.get_vocab()
    english = english_words(sorted(pieces, key=pieces.__getitem__))
    foreign = foreign_words(english)
    spellings = [word.spelling for word in english.values()]

    english_vectors = reduce(teacher.embed(spellings), frequencies_of(english))
    # This teacher, trained on sentences, reads a word far better when it is said twice.
    twice = [f"{word.spelling.capitalize()} {word.spelling}" for word in foreign.values()]
    once = [word.spelling for word in foreign.values()]
    foreign_vectors, closest, closeness = translate(
        0.7 * multilingual.embed(twice) + 0.3 * multilingual.embed(once),
        multilingual.embed(spellings[:BRIDGE_WORDS]),
        english_vectors[:BRIDGE_WORDS],
    )
    kept = {key: word for key, word in english.items() if key not in foreign}
    kept_vectors = english_vectors[[key in kept for key in english]]
    table, rows = share_rows(kept_vectors, foreign_vectors, frequencies_of(foreign))

    own = {key: (row, weight_of(key, word)) for row, (key, word) in enumerate(kept.items())}
    english_weights = [weight_of(key, word) for key, word in english.items()]
    others: Entries = {}
    for at, (key, word) in sorted(enumerate(foreign.items()), key=lambda x: -x[1][1].frequency):
        # A form of "my" is as empty as "my", and a word with no close English one was misread.
        weight = min(weight_of(key, word), english_weights[closest[at]] + 0.1)
        others[key] = (int(rows[at]), weight * float(np.clip(closeness[at] * 2.5 - 0.75, 0.3, 1)))
    for form, meaning in read_glossary():
        if form not in kept or kept[form].frequency < GLOSSARY_OVERRIDES_BELOW:
            own.pop(form, None)
            others[form] = own[meaning]
    save(table, list_entries(own, others), options.out)


if __name__ == "__main__":
    main()
