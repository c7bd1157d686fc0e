"""Runs a small BERT sentence encoder on single words, with numpy alone."""

import hashlib
import json
from collections import defaultdict
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer  # type: ignore[import-untyped]

Matrix = NDArray[np.float32]
BATCH_TOKENS = 768


def unit(rows: Matrix) -> Matrix:
    lengths: Matrix = np.linalg.norm(rows, axis=-1, keepdims=True)
    return (rows / np.maximum(lengths, 1e-9)).astype(np.float32, copy=False)


def gelu(x: Matrix) -> Matrix:
    gate: Matrix = x * x
    gate *= 0.0356774
    gate += 0.7978846
    gate *= x
    np.tanh(gate, out=gate)
    gate += 1
    gate *= x
    gate *= 0.5
    return gate


class Teacher:
    def __init__(self, name: str, cache: Path) -> None:
        repository = f"sentence-transformers/{name}"
        config = json.loads(Path(hf_hub_download(repository, "config.json")).read_text())
        self.name = name
        self.cache = cache
        self.layers: int = config["num_hidden_layers"]
        self.heads: int = config["num_attention_heads"]
        self.width: int = config["hidden_size"]
        self.weights = load_file(hf_hub_download(repository, "model.safetensors"))
        self.tokenizer = Tokenizer.from_file(hf_hub_download(repository, "tokenizer.json"))
        self.tokenizer.no_padding()

    def embed(self, words: list[str]) -> Matrix:
        """Unit vectors. A word that starts with ## stands for that word piece."""
        digest = hashlib.sha256("\n".join(words).encode()).hexdigest()[:16]
        saved = self.cache / f"{self.name}-{digest}.npy"
        if not saved.exists():
            self.cache.mkdir(parents=True, exist_ok=True)
            np.save(saved, self._embed_all([self._ids(word) for word in words]))
        vectors: Matrix = np.load(saved)
        return vectors

    def _ids(self, word: str) -> list[int]:
        ids: list[int] = self.tokenizer.encode(word).ids
        if word.startswith("##"):
            return [ids[0], self.tokenizer.token_to_id(word), ids[-1]]
        return ids

    def _embed_all(self, sequences: list[list[int]]) -> Matrix:
        by_length: dict[int, list[int]] = defaultdict(list)
        for index, ids in enumerate(sequences):
            by_length[len(ids)].append(index)
        vectors = np.zeros((len(sequences), self.width), np.float32)
        for length, indices in sorted(by_length.items()):
            print(f"{self.name}: {len(indices)} words of {length} tokens", flush=True)
            size = BATCH_TOKENS // length
            for start in range(0, len(indices), size):
                batch = indices[start : start + size]
                vectors[batch] = self._forward(np.array([sequences[i] for i in batch]))
        return unit(vectors)

    def _dense(self, x: Matrix, name: str) -> Matrix:
        y: Matrix = x @ self.weights[f"{name}.weight"].T
        y += self.weights[f"{name}.bias"]
        return y

    def _normalise(self, x: Matrix, name: str) -> Matrix:
        x -= x.mean(-1, keepdims=True)
        x /= np.sqrt(np.einsum("ij,ij->i", x, x) / self.width + 1e-12)[:, None]
        x *= self.weights[f"{name}.LayerNorm.weight"]
        x += self.weights[f"{name}.LayerNorm.bias"]
        return x

    def _attend(self, x: Matrix, name: str, length: int) -> Matrix:
        size = self.width // self.heads
        query, key, value = (
            self._dense(x, f"{name}.{part}").reshape(-1, length, self.heads, size).swapaxes(1, 2)
            for part in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(2, 3) / size**0.5
        shares = np.exp(scores - scores.max(-1, keepdims=True))
        shares /= shares.sum(-1, keepdims=True)
        mixed: Matrix = (shares @ value).swapaxes(1, 2).reshape(-1, self.width)
        return mixed

    def _forward(self, ids: NDArray[np.int64]) -> Matrix:
        count, length = ids.shape
        x = (
            self.weights["embeddings.word_embeddings.weight"][ids]
            + self.weights["embeddings.position_embeddings.weight"][:length]
            + self.weights["embeddings.token_type_embeddings.weight"][0]
        )
        x = self._normalise(x.reshape(-1, self.width), "embeddings")
        for index in range(self.layers):
            layer = f"encoder.layer.{index}"
            mixed = self._attend(x, f"{layer}.attention.self", length)
            x += self._dense(mixed, f"{layer}.attention.output.dense")
            x = self._normalise(x, f"{layer}.attention.output")
            hidden = gelu(self._dense(x, f"{layer}.intermediate.dense"))
            x += self._dense(hidden, f"{layer}.output.dense")
            x = self._normalise(x, f"{layer}.output")
        pooled: Matrix = x.reshape(count, length, -1).mean(1)
        return pooled
