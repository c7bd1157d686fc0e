"""Writes the judge's word pieces, and for each foreign word of the built-in encoder the nearest English one."""

import sys
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from judge_model import BASE
from safetensors.numpy import load_file, save_file
from vocabulary import english_words, foreign_words, hash_of, read_glossary

# Less alike than this, a word has no gloss. Rarer than this, an English word is mostly a name.
MIN_LIKENESS, MIN_FREQUENCY = 0.55, 5e-6
# The encoder misreads articles and particles, which it gives less than this weight.
MIN_WEIGHT = 80


def main() -> None:
    pieces = Path(hf_hub_download(BASE, "vocab.txt")).read_text(encoding="utf-8").splitlines()
    encoder = load_file(Path(__file__).parents[2] / "weights" / "encoder.safetensors")
    tokens = {int(value): token for token, value in enumerate(encoder["hashes"])}
    vectors = encoder["vectors"].astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9
    english = english_words(pieces)
    foreign = foreign_words(english).keys() | {form for form, _ in read_glossary() if form not in english}
    pinned = {word for _, word in read_glossary()}
    targets = [
        at
        for at, piece in enumerate(pieces)
        if piece in english and piece not in foreign and (english[piece].frequency >= MIN_FREQUENCY or piece in pinned)
    ]
    meanings = vectors[encoder["rows"][[tokens[hash_of(pieces[at])] for at in targets]]]
    glosses = np.zeros(len(tokens), np.uint16)
    for block in np.array_split(sorted({tokens[hash_of(word)] for word in foreign if hash_of(word) in tokens}), 32):
        likeness = vectors[encoder["rows"][block]] @ meanings.T
        glosses[block] = np.where(likeness.max(1) >= MIN_LIKENESS, np.array(targets)[likeness.argmax(1)], 0)
    glosses[encoder["weights"] < MIN_WEIGHT] = 0
    tensors: dict[str, np.ndarray] = {"pieces": np.frombuffer("\n".join(pieces).encode(), np.uint8), "glosses": glosses}
    header = {"format": "stitchguard-judge-words", "version": "1"}
    save_file(tensors, Path(sys.argv[1]) / "judge-words.safetensors", header)


main()
