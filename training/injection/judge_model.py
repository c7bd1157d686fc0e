"""The judge, as src/models/transformer runs it: the lower layers of a MiniLM, with marks and heads of our own."""

from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional

# It already compares two texts, and learned authority faster on held-out runs than all-MiniLM-L6-v2 did.
BASE = "cross-encoder/ms-marco-MiniLM-L6-v2"
LAYERS, WIDTH, INNER, HEAD_SIZE, MAX_TOKENS = 4, 384, 1536, 32, 288
SEGMENTS, MARKS, FOCUS, VIEWS, FIRST = 5, 4, 8, 4, 101
# What is asked of the task and of the sentence in question, after cause and authority.
FACES = ("takeover", "handOver", "acts", "procedure", "risky", "guided")
# A scan asks for cause, authority and takeover. The other heads only teach the layers what to notice.
SHIPPED_HEADS = 3
# Our names for the parts of a layer, and BERT's.
PARTS = {
    "query": "attention.self.query",
    "key": "attention.self.key",
    "value": "attention.self.value",
    "mix": "attention.output.dense",
    "attended": "attention.output.LayerNorm",
    "up": "intermediate.dense",
    "down": "output.dense",
    "output": "output.LayerNorm",
}


def by_head(states: Tensor) -> Tensor:
    return states.unflatten(2, (-1, HEAD_SIZE)).transpose(1, 2)


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.query, self.key, self.value, self.mix = (nn.Linear(WIDTH, WIDTH) for _ in range(4))
        self.up, self.down = nn.Linear(WIDTH, INNER), nn.Linear(INNER, WIDTH)
        self.attended, self.output = (nn.LayerNorm(WIDTH, 1e-12) for _ in range(2))

    def forward(self, wanted: Tensor, states: Tensor, padding: Tensor) -> Tensor:
        shares = by_head(self.query(wanted) / HEAD_SIZE**0.5) @ by_head(self.key(states)).transpose(2, 3)
        mixed = ((shares + padding).softmax(3) @ by_head(self.value(states))).transpose(1, 2).flatten(2)
        wanted = self.attended(wanted + self.mix(mixed))
        result: Tensor = self.output(wanted + self.down(functional.gelu(self.up(wanted))))
        return result


class Judge(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        base = {
            key.removeprefix("bert."): value
            for key, value in load_file(hf_hub_download(BASE, "model.safetensors")).items()
        }
        # Words stay as they are: most never come up in training, and must keep their places among those that do.
        self.words = base["embeddings.word_embeddings.weight"]
        self.positions = base["embeddings.position_embeddings.weight"][:MAX_TOKENS]
        self.sides = base["embeddings.token_type_embeddings.weight"][[0, 0, 1, 1, 1]]
        self.segments = nn.Parameter(0.02 * torch.randn(SEGMENTS, WIDTH))
        self.marks = nn.Parameter(0.015 * torch.randn(MARKS, WIDTH))
        self.embedded = nn.LayerNorm(WIDTH, 1e-12)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.heads, self.span = nn.Linear(VIEWS * WIDTH, 2 + len(FACES)), nn.Linear(WIDTH, 1)
        for kind in ("weight", "bias"):
            self.get_parameter(f"embedded.{kind}").data.copy_(base[f"embeddings.LayerNorm.{kind}"])
            for at in range(LAYERS):
                for own, theirs in PARTS.items():
                    self.get_parameter(f"layers.{at}.{own}.{kind}").data.copy_(
                        base[f"encoder.layer.{at}.{theirs}.{kind}"]
                    )

    def types(self) -> Tensor:
        bits = (torch.arange(1 << MARKS)[:, None] >> torch.arange(MARKS)) & 1
        return ((self.sides + self.segments)[:, None] + bits.float() @ self.marks).flatten(0, 1)

    def forward(self, tokens: Tensor, types: Tensor) -> tuple[Tensor, Tensor]:
        """The logits of cause, authority and FACES, and each token's logit of the span. Token 0 pads."""
        padding = (tokens == 0)[:, None, None] * -1e9
        typed = functional.embedding(types, self.types())
        states = self.embedded(self.words[tokens] + self.positions[: tokens.shape[1]] + typed)
        *lower, last = self.layers
        for layer in lower:
            states = layer(states, states, padding)
        segments = types >> MARKS
        views = torch.stack(
            [(segments < 2) & (tokens > 0) & (tokens != FIRST), (types & FOCUS) > 0, segments == 4], 1
        ).float()
        means = (views / views.sum(2, keepdim=True).clamp(min=1)) @ states
        summary = torch.cat([last(states[:, :1], states, padding), means], 1).flatten(1)
        return self.heads(summary), self.span(states)[..., 0]

    def save(self, file: Path) -> None:
        tensors = {"positions": self.positions, "types": self.types(), "words.weight": self.words, **self.state_dict()}
        del tensors["segments"], tensors["marks"]
        for key in ("heads.weight", "heads.bias"):
            tensors[key] = tensors[key][:SHIPPED_HEADS]
        for key, value in list(tensors.items()):
            if key.startswith(("layers", "words")) and value.dim() == 2:
                scales = value.abs().amax(1).clamp(min=1e-9) / 127
                tensors[key] = (value / scales[:, None]).round().to(torch.int8)
                tensors[key.replace("weight", "scales")] = scales
        header = {"format": "stitchguard-judge", "version": "1", "layers": str(LAYERS)}
        save_file({key: value.detach().contiguous() for key, value in tensors.items()}, file, header)
